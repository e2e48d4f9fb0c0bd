#pragma once

#include "acm/managedcluster.h"
#include "sources/object.h"

#include <QHash>

namespace slipway::acm {

/// Whether a Policy gets to a cluster.
struct Reach {
    enum class Answer { No, Unknown, Yes };

    Answer answer = Answer::No;
    QString doubt; ///< Why the answer is unknown, as a sentence with its remedy.
    bool isForced = false; ///< A binding enforces the Policy, whatever its own action.
    Value::Items deciders; ///< The bindings and Placements that were asked.
};

/// The hub's bindings, Placements and sets, indexed by what they name.
class Placements
{
public:
    explicit Placements(const Objects &objects);

    /// Without a cluster, every Policy arrives.
    Reach reachOf(const Object &policy, const ManagedCluster *cluster) const;
    /// The Placements and PlacementRules that place the Policy.
    Objects placementsOf(const Object &policy) const;

private:
    Objects bindingsOf(const Object &policy) const;
    ObjectPtr placementOf(const Object &binding) const;
    Reach reachThrough(const Object &binding, const ManagedCluster &cluster) const;
    Reach reachOfSets(const Object &placement, const ManagedCluster &cluster) const;
    bool isInSet(const QString &set, const ManagedCluster &cluster) const;

    QHash<ObjectId, ObjectPtr> m_placements;
    QHash<ObjectId, Objects> m_bindings; ///< By subject.
    QHash<ObjectId, QList<ObjectId>> m_policySets; ///< By the Policy that they list.
    QHash<QString, ObjectPtr> m_clusterSets;
    QHash<QString, QStringList> m_boundSets; ///< By namespace.
};

/// The label selectors of a Placement or PlacementRule. A cluster must meet one, and there is at least one.
Value::Items labelSelectorsOf(const Object &placement);

} // namespace slipway::acm
