#include "kubelet/nodepoolskew.h"

#include "kubelet/skew.h"
#include "release/release.h"

namespace slipway {
namespace {

std::optional<SemanticVersion> taggedRelease(const Object &object)
{
    return parseStrictVersion(releaseTagOf(object).section(u'-', 0, 0));
}

/// HyperShift counts 5.0 as 4.23.
SemanticVersion countedInFours(SemanticVersion version)
{
    constexpr quint64 minorsBeforeFive = 23;
    return version.major == 5 ? SemanticVersion{4, version.minor + minorsBeforeFive, version.patch} : version;
}

QString faultOfNodePool(const SemanticVersion &poolRelease, const SemanticVersion &clusterRelease)
{
    const SemanticVersion pool = countedInFours(poolRelease);
    const SemanticVersion hostedCluster = countedInFours(clusterRelease);
    if (pool > hostedCluster)
        return u"A NodePool may not be newer than its control plane. Upgrade the HostedCluster first."_s;
    if (pool.major != hostedCluster.major || hostedCluster.minor - pool.minor > hostedKubeletLag)
        return phrase(u"A NodePool may be at most %1 minors behind. Upgrade the NodePool.", hostedKubeletLag);
    return {};
}

} // namespace

Findings checkNodePoolSkew(const ClusterReader &cluster)
{
    Findings findings;
    for (const ObjectPtr &nodePool : cluster.all(kinds::nodePool)) {
        const ObjectPtr hostedCluster =
            cluster.find(kinds::hostedCluster, nodePool->spec()["clusterName"]->toString(), nodePool->nameSpace);
        const auto poolRelease = taggedRelease(*nodePool);
        const auto clusterRelease = hostedCluster ? taggedRelease(*hostedCluster) : std::nullopt;
        if (!poolRelease || !clusterRelease)
            continue;
        if (const QString fault = faultOfNodePool(*poolRelease, *clusterRelease); !fault.isEmpty()) {
            findings.append({Rule::KubeletNodePoolSkew, nodePool->spec()["release"]["image"].place(),
                             phrase(u"%1 runs %2, and its HostedCluster %3. %4", nodePool->name,
                                    poolRelease->toString(), clusterRelease->toString(), fault)});
        }
    }
    return findings;
}

} // namespace slipway
