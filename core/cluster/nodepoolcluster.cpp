// Follows hypershift: hypershift-operator/controllers/nodepool/config.go, which gathers a NodePool's config.
#include "cluster/nodepoolcluster.h"

#include "expand/nodepoolrouting.h"

#include <algorithm>

namespace slipway {
namespace {

ObjectPtr madeFrom(const Field &source, const char *apiVersion, const char *kind, const char *name, const Value &spec)
{
    const Value manifest = Value::map(
        {{"apiVersion", apiVersion}, {"kind", kind}, {"metadata", Value::map({{"name", name}})}, {"spec", spec}},
        source.position());
    return std::make_shared<const Object>(Object::madeFrom(source, manifest, Object::Origin::NodePool));
}

/// The node config that HyperShift makes from a HostedCluster for all its NodePools.
Objects coreConfigOf(const Object &hostedCluster)
{
    Objects objects;
    if (const Field fips = hostedCluster.spec()["fips"]; fips->toBool()) {
        objects.append(madeFrom(fips, "machineconfiguration.openshift.io/v1", "MachineConfig", "30-fips-worker",
                                Value::map({{"fips", fips.value()}})));
    }
    if (const Field mirrors = hostedCluster.spec()["imageContentSources"]; !mirrors->isZero()) {
        objects.append(madeFrom(mirrors, "config.openshift.io/v1", "ImageDigestMirrorSet", "image-content-sources",
                                Value::map({{"imageDigestMirrors", mirrors.value()}})));
    }
    return objects;
}

class NodePoolSplitter
{
public:
    explicit NodePoolSplitter(const Cluster &cluster)
        : m_cluster(cluster)
        , m_shared(cluster)
    {
        m_shared.index = {};
        m_shared.nodePools.clear();
        m_shared.findings.clear();
        Findings reportedAlready;
        for (const ObjectPtr &object : cluster.index.copies()) {
            if (isNodePoolConfig(object->type()) || isNodePoolTuning(object->type())) {
                if (isApplied(object))
                    m_loose.append({object, aimedAtWorkers(object)});
            } else if (!isStandaloneOnly(object->type()) && !object->is(kinds::hostedCluster)) {
                m_shared.index.add(object, reportedAlready);
            }
        }
    }

    NodePoolClusters split()
    {
        NodePoolClusters result;
        for (const NodePoolConfig &config : m_cluster.nodePools)
            result.each.append(seenBy(config));
        if (result.each.isEmpty())
            result.each.append(seenBy({.name = u"worker"_s}));
        for (const Loose &loose : std::as_const(m_loose)) {
            if (!loose.isRouted && loose.written->isOwn())
                result.unrouted.append(loose.written);
        }
        return result;
    }

private:
    /// Node config or tuning that is in no ConfigMap.
    struct Loose {
        ObjectPtr written;
        ObjectPtr aimed;
        bool isRouted = false;
    };

    bool isApplied(const ObjectPtr &object) const
    {
        return object->origin != Object::Origin::Fragment
            && (object->name.isEmpty() || m_cluster.find(object->id) == object);
    }

    ObjectPtr hostedClusterOf(const ObjectPtr &nodePool) const
    {
        return nodePool ? m_cluster.find(kinds::hostedCluster, nodePool->value["spec"]["clusterName"].toString(),
                                         nodePool->nameSpace)
                        : m_cluster.last(kinds::hostedCluster);
    }

    Objects route(const ObjectPtr &nodePool)
    {
        // An export leaves out the NodePools of other clusters.
        if (!hostedClusterOf(nodePool) && m_cluster.last(kinds::hostedCluster))
            return {};
        Objects routed;
        for (Loose &loose : m_loose) {
            if (nodePool ? reachesNodePool(*loose.written, *nodePool) : rolesOf(*loose.written).contains(u"worker")) {
                loose.isRouted = true;
                routed.append(loose.aimed);
            }
        }
        return routed;
    }

    QStringList missingConfigMapsOf(const Object &nodePool) const
    {
        QStringList names;
        for (const char *list : {"config", "tuningConfig"}) {
            for (const Value &reference : nodePool.value["spec"][list].items()) {
                if (const QString name = reference["name"].toString();
                    !m_cluster.find(kinds::configMap, name, nodePool.nameSpace))
                    names.append(name);
            }
        }
        names.sort();
        return names;
    }

    NodePoolClusters::One seenBy(const NodePoolConfig &config)
    {
        Cluster seen = m_shared;
        seen.nodePool = config.nodePool;
        const auto add = [&](const ObjectPtr &object) { seen.index.add(aimedAtWorkers(object), seen.findings); };
        if (const ObjectPtr hostedCluster = hostedClusterOf(config.nodePool)) {
            add(hostedCluster);
            std::ranges::for_each(coreConfigOf(*hostedCluster), add);
            for (const ObjectPtr &object : configurationOf(*hostedCluster)) {
                // An export folds the user's own into the HostedCluster. A dump's is only an earlier copy.
                if (const ObjectPtr written = m_cluster.singleton(object->type()); !written || !written->isOwn())
                    add(object);
            }
        }

        const Objects routed = route(config.nodePool);
        QSet<QString> replaced;
        for (const ObjectPtr &object : routed) {
            if (config.nodePool && object->isOwn())
                replaced.insert(configMapNameFor(*object, *config.nodePool));
            else
                seen.index.add(object, seen.findings);
        }
        for (const ObjectPtr &object : config.unwrapped) {
            if (!replaced.contains(object->parent.object.name()))
                seen.index.add(object, seen.findings);
        }
        for (const ObjectPtr &object : routed) {
            if (config.nodePool && object->isOwn())
                seen.index.add(object, seen.findings);
        }
        return {config.name, std::make_shared<const Cluster>(std::move(seen)),
                config.nodePool ? missingConfigMapsOf(*config.nodePool) : QStringList()};
    }

    const Cluster &m_cluster;
    Cluster m_shared; ///< What all NodePools see alike.
    QList<Loose> m_loose;
};

} // namespace

NodePoolClusters splitByNodePool(const Cluster &cluster)
{
    return NodePoolSplitter(cluster).split();
}

} // namespace slipway
