#pragma once

#include "kube/kinds.h"
#include "kubechecks/defaults.h"
#include "kubechecks/labels.h"
#include "kubechecks/update.h"
#include "kubechecks/values.h"

namespace slipway::kubechecks {

/// All that the API server does in code for one kind. Only `check` is required.
struct KindChecks {
    Kind kind;
    /// Reads the object as it is written, on create and on update.
    void (*check)(const Input &object) = nullptr;
    /// Adds the defaults that depend on other fields to the decoded object.
    Value (*withDefaults)(const Value &object) = nullptr;
    /// What an update keeps of the old object, or drops because of it, before anything is checked.
    Value (*asUpdate)(const Value &object, const Previous &old) = nullptr;
    /// Compares the two objects, both with all their defaults.
    void (*checkUpdate)(const Input &object, const Previous &old) = nullptr;
};

extern const KindChecks clusterRoleBindingChecks, clusterRoleChecks, configMapChecks, cronJobChecks, daemonSetChecks,
    deploymentChecks, horizontalPodAutoscalerChecks, ingressChecks, jobChecks, limitRangeChecks, namespaceChecks,
    networkPolicyChecks, persistentVolumeChecks, persistentVolumeClaimChecks, podChecks, podDisruptionBudgetChecks,
    priorityClassChecks, replicaSetChecks, replicationControllerChecks, resourceQuotaChecks, roleBindingChecks,
    roleChecks, runtimeClassChecks, secretChecks, serviceChecks, statefulSetChecks, storageClassChecks;

inline constexpr QByteArrayView rbacGroup("rbac.authorization.k8s.io");

// What two kinds share. Each is in the file of the first.

/// ReplicaSet, Deployment and DaemonSet: counts, selector and template.
void checkReplicatedPods(const Input &object);
/// The same three.
void checkSelectorUnchanged(const Input &object, const Previous &old);
/// Job and CronJob. `defaultCompletions` is what an unset `completions` becomes, if anything.
void checkJobSpec(const Input &spec, std::optional<qint64> defaultCompletions);
/// ConfigMap and Secret.
void checkDataSize(const Input &data, qsizetype bytes);
/// The same two. `keys` hold the data.
void checkImmutableData(const Input &object, const Previous &old, Words keys);

} // namespace slipway::kubechecks
