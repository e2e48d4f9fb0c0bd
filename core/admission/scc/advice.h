#pragma once

#include "admission/verdict.h"

// Explains why a pod got its SCC or none, and how it could get one.
namespace slipway {

struct SccAccess {
    const SccGrant *grant = nullptr; ///< Null if the SCC is not usable.
    bool isThroughAccount = false; ///< If false, the grant is to the pod's creator.
};

/// The two users whose permissions count for a pod: its service account and its creator.
class SccUsers
{
public:
    explicit SccUsers(const PodVerdict &verdict);

    SccAccess accessTo(const Scc &scc) const;

private:
    const PodVerdict &m_verdict;
    Requester m_account;
};

/// The refusal of a pod that no SCC admits. It gives the closest SCC's violations, and names the least powerful SCC
/// that would admit the pod.
Refusal sccRefusal(const PodVerdict &verdict);

/// The change to the workload that lets the closest usable SCC admit a refused pod. It may be null.
FixPtr sccFix(const PodVerdict &verdict);

/// The least powerful SCC that would admit a pod that SCC admission refused. Null for other pods, or if there is none.
const Scc *advisedScc(const PodVerdict &verdict);

/// Whether the old `restricted` SCC would admit the pod, if its users were allowed to use it.
bool legacyRestrictedWouldAdmit(const PodVerdict &verdict);

/// The SCC's violations for the pod as it reached SCC admission, whether or not this SCC was tried.
QList<Violation> objectionsOf(const Scc &scc, const PodVerdict &verdict);

} // namespace slipway
