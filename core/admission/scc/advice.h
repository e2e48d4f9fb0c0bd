#pragma once

#include "admission/trace.h"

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
    explicit SccUsers(const PodTrace &trace);

    SccAccess accessTo(const Scc &scc) const;

private:
    const PodTrace &m_trace;
    Requester m_account;
};

/// The refusal of a pod that no SCC admits. It gives the closest SCC's violations, and names the least powerful SCC
/// that would admit the pod.
Refusal sccRefusal(const PodTrace &trace);

/// The change to the workload that lets the closest usable SCC admit a refused pod. It may be null.
FixPtr sccFix(const PodTrace &trace);

/// The least powerful SCC that would admit a pod that SCC admission refused. Null for other pods, or if there is none.
const Scc *advisedScc(const PodTrace &trace);

/// Whether the old `restricted` SCC would admit the pod, if its users were allowed to use it.
bool legacyRestrictedWouldAdmit(const PodTrace &trace);

/// The SCC's violations for the pod as it reached SCC admission, whether or not this SCC was tried.
QList<Violation> objectionsOf(const Scc &scc, const PodTrace &trace);

} // namespace slipway
