#pragma once

#include "admission/verdict.h"

// A verdict in words, as both the command line and the studio show it.
namespace slipway {

/// "admitted under restricted-v2", "refused by PodSecurity", and so on.
QString describeVerdict(const PodVerdict &verdict);

/// "3 of 7 nodes"; empty for a refused pod, or without Nodes.
QString describeNodeCount(const PodVerdict &verdict);

/// An SCC's part in a verdict.
struct SccExplanation {
    const Scc *scc = nullptr;
    SccOutcome outcome = SccOutcome::NotTried;
    const SccGrant *grant = nullptr; ///< Null if it is not usable.
    QString access; ///< Who may use it and through what, or that nobody may.
    QList<Violation> objections; ///< Also of one that was not tried.
    bool isAdvised = false; ///< The least powerful one that would admit a refused pod.

    /// The reason for the outcome in a few words, or what would come of trying it.
    QString inBrief() const;
};

/// One for each candidate, in the order tried. It tries those that the chain did not.
QList<SccExplanation> explainSccs(const PodVerdict &verdict);

} // namespace slipway
