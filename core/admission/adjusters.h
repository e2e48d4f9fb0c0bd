#pragma once

#include "admission/podrequest.h"
#include "cluster/reader.h"

// The rules of NodeSelectorAdjuster: those that a release ships, and those that the user drafts.
namespace slipway {

inline constexpr const char *draftAdjustersKey = "draftAdjusters";

/// "release", "initial" and "none", in the order of `AdjusterBase`.
QStringList adjusterBaseNames();

struct AdjusterRule {
    QString name;
    Topology topology = Topology::Standalone;
    QString nameSpace;
    Value labels; ///< The pod must have all these labels.
    /// The pod's selector must have exactly these keys, where "*" is any value. If absent, any selector matches.
    Value nodeSelector;
    Value taint; ///< If there is one, the pod must tolerate it.
    QStringList removed;
    Value added;
    Place place; ///< Where a draft rule is written. It is empty for a shipped rule.

    /// Whether the pod is the operator that the rule is about, by namespace and labels.
    bool isAbout(const Value &pod) const;
    /// Why the rule does not act on that operator's pod. It is empty if the rule acts.
    QString objectionTo(const Value &pod) const;
    Value applyTo(const Value &pod) const;
};

/// The rules for the workspace's topology, in order. A bad draft is reported and left out.
QList<AdjusterRule> adjusterRulesOf(const ClusterReader &cluster, Version release, AdjusterBase base,
                                    Findings &findings);

} // namespace slipway
