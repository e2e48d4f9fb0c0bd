#pragma once

#include "sources/object.h"

#include <QBitArray>
#include <QHash>
#include <QMap>
#include <QMutex>

namespace slipway {

inline constexpr const char *requiredAffinityKey = "requiredDuringSchedulingIgnoredDuringExecution";

/// One thing that a pod asks of a node, and the nodes that fail it.
struct NodeExclusion {
    QString reason; ///< Such as "no label disk=ssd".
    FieldPath field; ///< The field of the pod that asks for it.
    QBitArray nodes;
};

/// Where a pod can run. Each bit array has one bit for each of `allNodes`.
struct NodeFit {
    Value constraints; ///< What the pod asks of a node.
    QByteArray key; ///< The constraints as text.
    Objects allNodes; ///< Sorted by name.
    QBitArray fitting;
    qsizetype count = 0; ///< Of the fitting nodes.
    QList<NodeExclusion> exclusions; ///< A node can be in several exclusions.

    Objects nodesIn(const QBitArray &bits) const;
    QStringList namesIn(const QBitArray &bits) const;
};

using NodeFitPtr = std::shared_ptr<const NodeFit>;

/// The Nodes by label and by taint. Any thread may ask it.
class NodeIndex
{
public:
    /// `written` is in input order, and may have a name twice.
    explicit NodeIndex(const Objects &written);

    bool isMadeFrom(const Objects &written) const { return m_written == written; }
    const Objects &nodes() const { return m_nodes; }
    ObjectPtr find(const QByteArray &name) const;
    /// The nodes that fit a valid pod. Pods with the same constraints share one answer.
    NodeFitPtr fitOf(const Value &pod) const;
    /// Matches the constraints of `other` against this index's nodes.
    NodeFitPtr fitLike(const NodeFit &other) const;

private:
    using NodesByValue = QHash<QByteArray, QList<qsizetype>>;

    struct Tainted {
        Value taint;
        QBitArray nodes;
    };

    void addTaint(const Value &taint, qsizetype node);
    NodeFitPtr sharedFit(const QByteArray &key, const Value &constraints) const;
    NodeFit match(const QByteArray &key, const Value &constraints) const;
    QBitArray nodesWith(const NodesByValue &values, const QByteArray &value) const;
    QBitArray nodesMeeting(const Value &requirement, const NodesByValue &values) const;
    QBitArray nodesMatching(const Value &term) const;

    Objects m_written;
    Objects m_nodes;
    NodesByValue m_byName;
    QHash<QByteArray, NodesByValue> m_byLabel;
    QMap<QString, Tainted> m_taints;
    mutable QMutex m_fitsLock;
    mutable QHash<QByteArray, NodeFitPtr> m_fits;
};

} // namespace slipway
