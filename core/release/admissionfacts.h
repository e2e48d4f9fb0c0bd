#pragma once

#include "document/value.h"
#include "kube/version.h"

namespace slipway {

/// What pod admission needs to know of a release.
struct AdmissionFacts {
    bool checksHostUsers = false; ///< SCC acts on `userNamespaceLevel`.
    bool recordsSccSubjectType = false;
    bool hasStoragePolicyPlugin = false;
    bool partitionsSingleNodeByResource = false; ///< A lone node that offers a workload's cores counts as partitioned.
    bool relaxesUserNamespacesByGate = false; ///< If false, Pod Security goes by the policy's version.
    QStringList safeSysctls; ///< The sysctls that SCC counts as safe. Pod Security has its own list.
    Value::Items objects; ///< The SCCs, their RBAC and the PriorityClasses of a new cluster.
    Value adjusters; ///< The rules of NodeSelectorAdjuster, in the form of `draftAdjusters`.
    Value initialAdjusters; ///< The rules of the plugin as it was first merged upstream.
};

/// The ClusterRole that a release ships for using one of its SCCs.
QString sccRoleName(const QString &scc);
/// The RBAC rule that allows using an SCC.
Value sccUseRule(const QString &scc);

/// `version` must be covered. It loads on first use, from any thread.
const AdmissionFacts &admissionFacts(Version version);

} // namespace slipway
