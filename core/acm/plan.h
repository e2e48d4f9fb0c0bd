#pragma once

#include "acm/merge.h"
#include "finding/finding.h"
#include "sources/object.h"

#include <QHash>

namespace slipway::acm {

/// What the controller does with an object once no template asks for it.
enum class Pruning { Never, IfCreated, Always };

/// One object that a policy enforces on the cluster.
struct ObjectTemplate {
    ObjectPtr object; ///< Filled in, and without its status. Its parent is the policy.
    Compliance compliance = Compliance::MustHave;
    Compliance metadataCompliance = Compliance::MustHave;
    Pruning pruning = Pruning::Never;
    std::optional<qint64> wave; ///< Set if the lifecycle manager enforces it, once and in this order.
};

/// What the policies of a workspace ask of one cluster.
struct PolicyPlan {
    /// Reports something that a policy may do and Slipway cannot work out. `content` is all that it depends on.
    void addUnknown(const Finding &finding, const Value &content);
    /// What was given for the finding at that place. Empty if there is none.
    Value::Items unknownAt(const Place &place) const;
    /// Whether one of the unknowns may be an object of that kind.
    bool mayHide(QByteArrayView kind) const { return hiddenKinds.contains(kind.toByteArray()); }

    QList<ObjectTemplate> templates; ///< In the order in which they act.
    Objects unapplied; ///< Templates that only inform, and fragments. Their fields are checked, and nothing more.
    QSet<ObjectId> watched; ///< What a policy names without enforcing it for certain.
    QHash<QString, Value::Items> unknowns; ///< By file and line.
    QSet<QByteArray> hiddenKinds;
    Findings findings;
};

/// The finding as it holds where the plan's unknowns may supply what it misses, such as a pool or a binding.
Finding inViewOf(const PolicyPlan &plan, const Finding &finding);

} // namespace slipway::acm
