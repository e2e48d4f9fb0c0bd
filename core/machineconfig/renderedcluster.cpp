#include "machineconfig/renderedcluster.h"

#include "machineconfig/wrapped.h"

namespace slipway {

ReportedFindings RenderedCluster::findings() const
{
    return finishFindings(readingFindings(*cluster, release) + errorsOf(gates.findings) + rendering.findings, *cluster);
}

RenderedCluster renderedOf(const ClusterPtr &cluster, const RenderOptions &options, const Rendering *previous)
{
    RenderedCluster result{.cluster = cluster, .release = releaseOf(*cluster)};
    result.gates = resolveGates(*cluster, result.release);
    result.rendering = render(*cluster, result.release, result.gates, options, previous);
    return result;
}

Findings readingFindings(const Cluster &cluster, const Release &release)
{
    return cluster.findings + findWrappedObjects(cluster) + release.readingFindings;
}

} // namespace slipway
