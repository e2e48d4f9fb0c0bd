#pragma once

#include "admission/trace.h"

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
    const SccGrant *grant = nullptr; ///< Null if the requester may not use the SCC.
    QString access; ///< Who may use it and through what, or that nobody may.
    QList<Violation> objections; ///< These are listed even if the chain did not try the SCC.
    bool isAdvised = false; ///< This is the least powerful SCC that would admit a refused pod.

    /// The reason for the outcome in a few words, or what would come of trying it.
    QString inBrief() const;
};

/// Explains each candidate SCC, in the order tried. It also tries the SCCs that the chain did not reach.
QList<SccExplanation> explainSccs(const PodTrace &trace);

} // namespace slipway
