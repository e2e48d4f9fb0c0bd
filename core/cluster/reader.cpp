#include "cluster/reader.h"

#include "cluster/nodepoolcluster.h"

#include <algorithm>

namespace slipway {
namespace {

template<typename Answer>
bool isSameAnswer(const Answer &one, const Answer &other)
{
    return one == other;
}

/// Results keep the places of what they read, so an equal value that has moved is another answer.
bool isSameAnswer(const Field &one, const Field &other)
{
    return one->isSharedWith(other.value());
}

} // namespace

bool Inputs::holdFor(const Cluster &cluster) const
{
    return std::ranges::all_of(m_checks, [&](const auto &check) { return check(cluster); });
}

QSet<ObjectId> Inputs::kinds() const
{
    QSet<ObjectId> kinds;
    for (const Lookup &lookup : m_checks.keys()) {
        for (const ObjectId &subject : lookup.subjects)
            kinds.insert({subject.kind(), {}});
    }
    return kinds;
}

/// `read` is kept, so it must own all that it captures.
template<typename Read>
auto ClusterReader::lookUp(const Inputs::Lookup &lookup, Read read) const
{
    auto answer = read(*m_cluster);
    if (m_log) {
        const QMutexLocker lock(&m_log->mutex);
        m_log->inputs.m_checks.insert(lookup, [read = std::move(read), answer](const Cluster &other) {
            return isSameAnswer(read(other), answer);
        });
    }
    return answer;
}

Objects ClusterReader::all(Kind kind) const
{
    const ObjectId id(kind, {});
    return lookUp({"all", {id}}, [id](const Cluster &cluster) { return cluster.all(id.kind()); });
}

Objects ClusterReader::dumped(Kind kind) const
{
    const ObjectId id(kind, {});
    return lookUp({"dumped", {id}}, [id](const Cluster &cluster) { return cluster.dumpIndex.appliedOf(id.kind()); });
}

ObjectPtr ClusterReader::find(Kind kind, const QString &name, const QString &nameSpace) const
{
    const ObjectId id(kind, name, nameSpace);
    return lookUp({"find", {id}}, [id](const Cluster &cluster) { return cluster.find(id); });
}

ObjectPtr ClusterReader::singleton(Kind kind) const
{
    const ObjectId id(kind, {});
    return lookUp({"singleton", {id}}, [id](const Cluster &cluster) { return cluster.singleton(id.kind()); });
}

ObjectPtr ClusterReader::dumpedSingleton(Kind kind) const
{
    const ObjectId id(kind, {});
    return lookUp({"dumped singleton", {id}},
                  [id](const Cluster &cluster) { return cluster.dumpIndex.singleton(id.kind()); });
}

ObjectPtr ClusterReader::last(Kind kind) const
{
    const ObjectId id(kind, {});
    return lookUp({"last", {id}}, [id](const Cluster &cluster) { return cluster.last(id.kind()); });
}

Objects ClusterReader::copiesOf(const QList<Kind> &kinds) const
{
    QList<ObjectId> ids;
    for (const Kind kind : kinds)
        ids.append({kind, {}});
    return lookUp({"copies", ids}, [ids](const Cluster &cluster) {
        QList<Kind> owned;
        std::ranges::transform(ids, std::back_inserter(owned), &ObjectId::kind);
        return cluster.index.copiesOf(owned);
    });
}

Topology ClusterReader::topology() const
{
    return lookUp({"topology"}, [](const Cluster &cluster) { return cluster.topology; });
}

Payload ClusterReader::payload() const
{
    return lookUp({"payload"}, [](const Cluster &cluster) { return cluster.payload; });
}

ObjectPtr ClusterReader::nodePool() const
{
    return lookUp({"nodePool"}, [](const Cluster &cluster) { return cluster.nodePool; });
}

NodePoolClusters ClusterReader::splitByNodePool() const
{
    if (m_log) {
        const QMutexLocker lock(&m_log->mutex);
        m_log->inputs.m_checks.insert({"splitByNodePool"}, [](const Cluster &) { return false; });
    }
    return slipway::splitByNodePool(*m_cluster);
}

Field ClusterReader::installConfig() const
{
    return lookUp({"installConfig"}, [](const Cluster &cluster) { return cluster.installConfig; });
}

Field ClusterReader::setting(const QByteArray &key) const
{
    return lookUp({"setting " + key}, [key](const Cluster &cluster) { return cluster.settings.document[key]; });
}

QString ClusterReader::clusterDns() const
{
    return lookUp({"clusterDns"}, [](const Cluster &cluster) { return cluster.settings.clusterDns; });
}

QString ClusterReader::requestedProcessor() const
{
    return lookUp({"requestedProcessor"}, [](const Cluster &cluster) { return cluster.sources->request.processor; });
}

Inputs ClusterReader::record(const std::function<void(const ClusterReader &)> &work) const
{
    Log log;
    ClusterReader reader(*m_cluster);
    reader.m_log = &log;
    work(reader);
    add(log.inputs);
    return log.inputs;
}

bool ClusterReader::canReuse(const Inputs &inputs) const
{
    if (!inputs.holdFor(*m_cluster))
        return false;
    add(inputs);
    return true;
}

void ClusterReader::add(const Inputs &inputs) const
{
    if (!m_log)
        return;
    const QMutexLocker lock(&m_log->mutex);
    m_log->inputs.m_checks.insert(inputs.m_checks);
}

} // namespace slipway
