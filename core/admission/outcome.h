#pragma once

#include <QString>

namespace slipway {

struct PodVerdict;

/// The result of a verdict in brief. Two verdicts with equal outcomes are described alike.
struct PodOutcome {
    QString refusedBy; ///< The step's short name. Empty if the pod is admitted.
    QString scc; ///< The SCC of an admitted pod.
    bool staysPending = false;

    bool isAllowed() const { return refusedBy.isEmpty(); }
    bool canRun() const { return isAllowed() && !staysPending; }
    /// "admitted under restricted-v2", "refused by PodSecurity", and so on.
    QString describeAdmission() const;
    /// Like `describeAdmission()`, and adds ", but no node fits" where that is so.
    QString describe() const;
    bool operator==(const PodOutcome &) const = default;
};

PodOutcome outcomeOf(const PodVerdict &verdict);

} // namespace slipway
