#include "kubelet/nodepoolskew.h"

#include "expand/nodepoolrouting.h"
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

QStringList findNodePoolsBelow(const Minimum &minimum, const ClusterReader &cluster, const Release &release,
                               Findings &findings)
{
    if (!minimum.version)
        return {};
    const auto minorInFours = [](Version version) {
        return static_cast<int>(
            countedInFours({static_cast<quint64>(version.major), static_cast<quint64>(version.minor), 0}).minor);
    };
    const Version wanted{static_cast<int>(minimum.version->major), static_cast<int>(minimum.version->minor)};
    QStringList names;
    for (const ObjectPtr &nodePool : cluster.all(kinds::nodePool)) {
        if (!isNodePoolOf(*minimum.owner, *nodePool))
            continue;
        const Version own = leadingVersion(releaseTagOf(*nodePool)).value_or(release.version);
        // Each release has the next minor of Kubernetes.
        const Version kubernetes{release.kubernetes.major,
                                 release.kubernetes.minor + minorInFours(own) - minorInFours(release.version)};
        if (wanted <= kubernetes)
            continue;
        names.append(nodePool->name);
        // The cluster's own release has its warning already.
        if (own != release.version) {
            findings.append({Rule::KubeletMinimumAboveRelease, minimum.field.place(),
                             phrase(u"The NodePool %1 runs OpenShift %2 with Kubernetes %3, so none of its kubelets "
                                    u"meets %4. Upgrade the NodePool, or write %3.0 or lower.",
                                    nodePool->name, own.toString(), kubernetes.toString(), minimum.text())});
        }
    }
    names.sort();
    return names;
}

} // namespace slipway
