#pragma once

#include "kube/kinds.h"

// The kinds that only pod admission reads.
namespace slipway::kinds {

inline constexpr Kind clusterRole{"rbac.authorization.k8s.io", "ClusterRole"};
inline constexpr Kind clusterRoleBinding{"rbac.authorization.k8s.io", "ClusterRoleBinding"};
inline constexpr Kind csiDriver{"storage.k8s.io", "CSIDriver"};
inline constexpr Kind limitRange{groups::core, "LimitRange"};
inline constexpr Kind pod{groups::core, "Pod"};
inline constexpr Kind priorityClass{"scheduling.k8s.io", "PriorityClass"};
inline constexpr Kind role{"rbac.authorization.k8s.io", "Role"};
inline constexpr Kind roleBinding{"rbac.authorization.k8s.io", "RoleBinding"};
inline constexpr Kind runtimeClass{"node.k8s.io", "RuntimeClass"};
inline constexpr Kind scc{"security.openshift.io", "SecurityContextConstraints"};
inline constexpr Kind serviceAccount{groups::core, "ServiceAccount"};
inline constexpr Kind userGroup{"user.openshift.io", "Group"};

/// OpenShift's own, older API for a role or binding. It stores the very same RBAC object.
constexpr Kind legacyOf(Kind rbac)
{
    return {"authorization.openshift.io", rbac.name};
}

} // namespace slipway::kinds
