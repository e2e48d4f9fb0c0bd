#pragma once

#include "admission/scc/scc.h"
#include "admission/security/standards.h"
#include "finding/finding.h"

// A namespace's Pod Security labels, and the controller that sets them from its service accounts' SCCs.
namespace slipway {

/// "pod-security.kubernetes.io/enforce" for "enforce".
QByteArray securityLabel(QByteArrayView mode);

/// The level that the pods of a completed SCC need.
SecurityLevel levelOf(const Scc &scc);

struct NamespaceSecurity {
    SecurityPolicy enforce;
    SecurityPolicy warn;
    bool hasEnforceLabel = false; ///< Written or synchronised.
    bool enforceFollowsSccs = false; ///< So granting an SCC loosens it as far as needed.
};

struct SecurityDefaults {
    bool enforces = false; ///< The gate OpenShiftPodSecurityAdmission.
    int newestMinor = 0;
};

/// The policies once the controller has been there. `needed` is the loosest level of the accounts' SCCs.
NamespaceSecurity securityOf(const Object &nameSpace, std::optional<SecurityLevel> needed, SecurityDefaults defaults);

Findings checkSecurityLabels(const Object &nameSpace);

} // namespace slipway
