#pragma once

#include "admission/scc/scc.h"
#include "admission/security/standards.h"
#include "finding/finding.h"

// A namespace's Pod Security labels, and the controller that sets them from its service accounts' SCCs.
namespace slipway {

/// The label for a mode, such as "pod-security.kubernetes.io/enforce" for "enforce".
QByteArray securityLabel(QByteArrayView mode);

/// The level that the pods of a completed SCC need.
SecurityLevel levelOf(const Scc &scc);

struct NamespaceSecurity {
    SecurityPolicy enforce;
    SecurityPolicy warn;
    bool hasEnforceLabel = false; ///< The label is in the manifest, or the controller adds it.
    bool enforceFollowsSccs = false; ///< The controller sets the level, so granting an SCC loosens it as needed.
};

struct SecurityDefaults {
    bool enforces = false; ///< Whether the gate OpenShiftPodSecurityAdmission is on.
    int newestMinor = 0;
};

/// The namespace's policies after the controller has set its labels. `needed` is the most permissive level among the
/// SCCs that its service accounts may use.
NamespaceSecurity securityOf(const Object &nameSpace, std::optional<SecurityLevel> needed, SecurityDefaults defaults);

Findings checkSecurityLabels(const Object &nameSpace);

} // namespace slipway
