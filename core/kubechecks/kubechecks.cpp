#include "kubechecks/kubechecks.h"

#include "kubechecks/kinds/kindchecks.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

const kubechecks::KindChecks *kindChecksOf(Kind kind)
{
    using namespace kubechecks;
    static constexpr std::array all{
        &clusterRoleBindingChecks,
        &clusterRoleChecks,
        &configMapChecks,
        &cronJobChecks,
        &daemonSetChecks,
        &deploymentChecks,
        &horizontalPodAutoscalerChecks,
        &ingressChecks,
        &jobChecks,
        &limitRangeChecks,
        &namespaceChecks,
        &networkPolicyChecks,
        &persistentVolumeChecks,
        &persistentVolumeClaimChecks,
        &podChecks,
        &podDisruptionBudgetChecks,
        &priorityClassChecks,
        &replicaSetChecks,
        &replicationControllerChecks,
        &resourceQuotaChecks,
        &roleBindingChecks,
        &roleChecks,
        &runtimeClassChecks,
        &secretChecks,
        &serviceChecks,
        &statefulSetChecks,
        &storageClassChecks,
    };
    const auto *found = std::ranges::find(all, kind, &KindChecks::kind);
    return found == all.end() ? nullptr : *found;
}

QList<kubechecks::FieldFault> faultsOf(const kubechecks::KindChecks &checks, const Value &object,
                                       const KubeFeatures &features)
{
    kubechecks::Checking checking(Field(object, {}, {}), features);
    checks.check(checking.root());
    return checking.faults();
}

Findings findingsOf(const QList<kubechecks::FieldFault> &faults, const Object &object)
{
    Findings findings;
    for (const kubechecks::FieldFault &fault : faults)
        findings.append(kubechecks::findingOf(fault, object.field()));
    return findings;
}

} // namespace

bool hasKubeChecks(Kind kind)
{
    return kindChecksOf(kind) != nullptr;
}

Findings checkKubeObject(const Object &object, const KubeFeatures &features)
{
    const kubechecks::KindChecks *checks = kindChecksOf(object.type());
    return checks ? findingsOf(faultsOf(*checks, object.value, features), object) : Findings();
}

Findings checkKubeUpdate(const DecodedObject &now, const DecodedObject &old, const KubeFeatures &features)
{
    const Kind kind = now.object.type();
    const kubechecks::KindChecks *checks = kindChecksOf(kind);
    if (!checks)
        return {};
    const kubechecks::Previous previous{withDerivedDefaults(kind, old.decoded),
                                        old.object.origin == Object::Origin::Dump
                                            || !old.object.value["metadata"]["uid"].isZero()};
    const auto asSent = [&](const Value &object) {
        return checks->asUpdate ? checks->asUpdate(object, previous) : object;
    };

    QList<kubechecks::FieldFault> faults = faultsOf(*checks, asSent(now.object.value), features);
    // When Kubernetes tightens a check, it goes on taking the values that a cluster already holds.
    if (previous.isStored && !faults.isEmpty()) {
        const QList<kubechecks::FieldFault> tolerated = faultsOf(*checks, old.object.value, features);
        faults.removeIf([&](const kubechecks::FieldFault &fault) { return tolerated.contains(fault); });
    }
    if (checks->checkUpdate) {
        kubechecks::Checking checking(Field(withDerivedDefaults(kind, asSent(now.decoded)), {}, {}), features);
        checks->checkUpdate(checking.root(), previous);
        faults += checking.faults();
    }
    return findingsOf(faults, now.object);
}

Value withDerivedDefaults(Kind kind, const Value &decoded)
{
    const kubechecks::KindChecks *checks = kindChecksOf(kind);
    return checks && checks->withDefaults ? checks->withDefaults(decoded) : decoded;
}

} // namespace slipway
