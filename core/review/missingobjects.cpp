#include "review/missingobjects.h"

#include <algorithm>
#include <array>

namespace slipway {

Findings downgradedForMissingObjects(Findings findings, const Cluster &cluster)
{
    constexpr std::array aboutPools{Rule::KubeletConfigNoPool, Rule::RuntimeConfigNoPool, Rule::ProfileNoPool};
    const bool hasFailedBuild = std::ranges::contains(cluster.findings, Rule::KustomizeFailed, &Finding::rule);
    const bool hasPoolPatch = std::ranges::any_of(cluster.findings, [&](const Finding &finding) {
        return finding.rule == Rule::PatchNotApplied
            && cluster.sources->bytesOf(finding.place.file).contains("MachineConfigPool");
    });
    if (!hasFailedBuild && !hasPoolPatch)
        return findings;
    for (Finding &finding : findings) {
        if (finding.isError()
            && (std::ranges::contains(aboutPools, finding.rule) || (hasFailedBuild && finding.rule == Rule::PodDenied)))
            finding.severity = Severity::Warning;
    }
    return findings;
}

} // namespace slipway
