#pragma once

#include "admission/verdict.h"

// Why a pod got its SCC or none, and what would get it one.
namespace slipway {

struct SccAccess {
    const SccGrant *grant = nullptr; ///< Null if the SCC is not usable.
    bool isThroughAccount = false; ///< Else through the creator.
};

/// The two whose rights count for a pod: its service account and its creator.
class SccUsers
{
public:
    explicit SccUsers(const PodVerdict &verdict);

    SccAccess accessTo(const Scc &scc) const;

private:
    const PodVerdict &m_verdict;
    Requester m_account;
};

/// For a pod that no candidate took: what the closest one objects to, and the least powerful SCC that would take it.
Refusal sccRefusal(const PodVerdict &verdict);

/// The least powerful SCC that would admit a pod that SCC refused. Null for other pods, and if none would.
const Scc *advisedScc(const PodVerdict &verdict);

/// Whether `restricted` is a candidate that is not usable, and would admit the pod.
bool legacyRestrictedWouldAdmit(const PodVerdict &verdict);

/// What the SCC has against the pod as it reached that step, whether it was tried or not.
QList<Violation> objectionsOf(const Scc &scc, const PodVerdict &verdict);

} // namespace slipway
