#pragma once

#include "cluster/cluster.h"

#include <QMutex>

namespace slipway {

struct NodePoolClusters;

/// The lookups that led to a result, each with its answer. The result holds for any cluster that answers them alike.
class Inputs
{
public:
    bool holdFor(const Cluster &cluster) const;
    /// The kinds that were looked up, each as an id without a name.
    QSet<ObjectId> kinds() const;

private:
    friend class ClusterReader;

    struct Lookup {
        QByteArray method;
        QList<ObjectId> subjects; ///< An id without a name stands for its whole kind.

        bool operator==(const Lookup &) const = default;
        friend size_t qHash(const Lookup &lookup, size_t seed)
        {
            return qHashMulti(seed, lookup.method, lookup.subjects);
        }
    };

    QHash<Lookup, std::function<bool(const Cluster &)>> m_checks;
};

/// An engine's result together with its inputs.
template<typename T>
struct Recorded : T {
    Inputs inputs;
};

/// All that an engine can see of a cluster. Inside `record`, each lookup notes itself, from whichever thread.
/// So nobody keeps a list of what an engine reads, and no such list can go stale.
class ClusterReader
{
public:
    /// Implicit, so that a caller who keeps no result can pass the cluster itself.
    ClusterReader(const Cluster &cluster)
        : m_cluster(&cluster)
    {
    }

    // As in `Cluster`.
    Objects all(Kind kind) const;
    ObjectPtr find(Kind kind, const QString &name, const QString &nameSpace = {}) const;
    ObjectPtr singleton(Kind kind) const;
    /// As the dump has it, even if the workspace has one too.
    ObjectPtr dumpedSingleton(Kind kind) const;
    ObjectPtr last(Kind kind) const;
    /// Every copy of these kinds, in input order.
    Objects copiesOf(const QList<Kind> &kinds) const;
    /// The objects of a kind as the dump has them, whatever has taken their place.
    Objects dumped(Kind kind) const;

    Topology topology() const;
    Payload payload() const;
    ObjectPtr nodePool() const;
    /// The answer is made anew for each cluster, so a result that depends on it is never reused as a whole.
    NodePoolClusters splitByNodePool() const;
    Field installConfig() const;
    /// One key of `slipway.yaml`, as it is written.
    Field setting(const QByteArray &key) const;
    QString clusterDns() const;
    QString requestedProcessor() const;

    /// Runs `work` with a reader of its own, and gives the lookups that it made. They count for this reader too.
    Inputs record(const std::function<void(const ClusterReader &)> &work) const;
    /// Whether a result with these inputs still holds. If so, they count for this reader too.
    bool canReuse(const Inputs &inputs) const;

    /// Another engine's result. Whatever is made from it depends on its inputs too.
    template<typename T>
    const T &use(const Recorded<T> &result) const
    {
        add(result.inputs);
        return result;
    }

private:
    struct Log {
        QMutex mutex;
        Inputs inputs;
    };

    template<typename Read>
    auto lookUp(const Inputs::Lookup &lookup, Read read) const;
    void add(const Inputs &inputs) const;

    const Cluster *m_cluster;
    Log *m_log = nullptr;
};

/// `previous` if the cluster answers its lookups as before, and else what `engine` makes of the cluster now.
template<typename T, typename Engine>
Recorded<T> reuseOrRun(const Recorded<T> *previous, const ClusterReader &cluster, const Engine &engine)
{
    if (previous && cluster.canReuse(previous->inputs))
        return *previous;
    Recorded<T> result;
    result.inputs = cluster.record([&](const ClusterReader &reader) { static_cast<T &>(result) = engine(reader); });
    return result;
}

} // namespace slipway
