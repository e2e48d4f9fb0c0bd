#include "admission/context.h"

#include "admission/admissionkinds.h"
#include "admission/decoding.h"
#include "admission/workloads.h"
#include "policy/matching.h"
#include "tuning/profile.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

AdmissionGates admissionGatesOf(const Release &release, const Gates &gates)
{
    // A gate is removed from the lists once its feature is always on.
    const auto isOnOrGone = [&](const QString &name) {
        return gates.states.contains(name) ? gates.isOn(name) : !release.gates.gates.contains(name);
    };
    return {
        .enforcesPodSecurity = gates.isOn(u"OpenShiftPodSecurityAdmission"_s),
        .hasUserNamespaces = isOnOrGone(u"UserNamespacesSupport"_s),
        .hasUserNamespaceStandards = isOnOrGone(u"UserNamespacesPodSecurityStandards"_s),
        .hasImageVolumes = isOnOrGone(u"ImageVolume"_s),
        .hasProcMount = isOnOrGone(u"ProcMountType"_s),
        .hasStoragePolicy = isOnOrGone(u"StoragePerformantSecurityPolicy"_s),
    };
}

Objects builtInsOf(const AdmissionFacts &facts, Kind kind)
{
    Objects objects;
    for (const Value &value : facts.objects) {
        if (value["kind"].utf8() == kind.name)
            objects.append(std::make_shared<const Object>(value, QString()));
    }
    return objects;
}

Field defaultNodeSelectorOf(const ClusterReader &cluster)
{
    if (const ObjectPtr hosted = cluster.last(kinds::hostedCluster); hosted && cluster.topology() == Topology::Hosted)
        return hosted->spec()["configuration"]["scheduler"]["defaultNodeSelector"];
    const ObjectPtr scheduler = cluster.singleton(kinds::scheduler);
    return scheduler ? scheduler->spec()["defaultNodeSelector"] : Field();
}

void addSccs(AdmissionContext &context, const Objects &objects)
{
    context.sccs = readSccs(objects);
    for (Scc &scc : context.sccs) {
        context.sccNames.insert(scc.name);
        // Without the gate the CRD lacks the field, and the server drops it.
        scc.needsUserNamespace = scc.needsUserNamespace && context.settings.gates.hasUserNamespaceStandards;
        if (scc.flaw)
            context.findings.append(findingOf(*scc.flaw));
    }
}

void addPolicies(AdmissionContext &context, const ClusterReader &cluster, const Release &release)
{
    context.policies = readPolicies(cluster, release, context.settings.featureSet);
    const PolicySet &policies = *context.policies;
    context.findings += policies.findings;
    for (const ObjectPtr &policy : policies.unserved) {
        const Finding skipped(Rule::AdmissionInputInvalid, policy->field()["apiVersion"].place(),
                              phrase(u"The cluster does not serve this version of %1, so pods are judged without the "
                                     u"policy. Change the version, or the feature set.",
                                     policy->kind));
        context.findings.append(skipped.as(Severity::Warning));
    }
    if (policies.isEmpty())
        return;
    context.podSchema = findSchema(policies.schemas, kinds::pod, "v1").value();
    for (const Kind kind : policies.mutating.isEmpty() ? QList<Kind>() : podMakingKinds()) {
        const KindSchemaPtr schema = findSchema(policies.schemas, kind, "v1").value_or(nullptr);
        const auto namesIt = [&](const AdmissionPolicy &policy) {
            return concernsResource(policy, kind.group, schema->plural);
        };
        if (schema && kind != kinds::pod && std::ranges::any_of(policies.mutating, namesIt))
            context.workloadSchemas.insert(kind.name.toByteArray(), schema);
    }
}

AdmissionContext contextFrom(const ClusterReader &cluster, const Release &release, const AdmissionSettings &settings)
{
    AdmissionContext context{.settings = settings, .facts = admissionFacts(settings.release)};
    const auto asWritten = [&](Kind kind) {
        return lastOfEachName(builtInsOf(context.facts, kind) + cluster.all(kind));
    };
    const auto inBothApis = [&](Kind kind) {
        return lastOfEachName(asWritten(kind) + cluster.all(kinds::legacyOf(kind)));
    };
    const auto asStored = [&](Kind kind) {
        return lastOfEachName(storedObjects(builtInsOf(context.facts, kind) + cluster.all(kind), context.findings));
    };
    context.sccRoles = sccRolesOf(inBothApis(kinds::clusterRole));
    const Objects sccs = asStored(kinds::scc);
    addSccs(context, sccs);
    context.grants =
        SccGrants(grantsOfBindings(inBothApis(kinds::clusterRoleBinding), context.sccRoles) + grantsOfSccs(sccs),
                  context.sccNames);
    context.userGroups = asWritten(kinds::userGroup);
    context.priorityClasses = asStored(kinds::priorityClass);
    context.runtimeClasses = asStored(kinds::runtimeClass);
    // The tuning operator overwrites a RuntimeClass that has the name of a profile's.
    for (const ObjectPtr &profile : cluster.all(kinds::performanceProfile))
        context.runtimeClasses.append(runtimeClassOf(*profile));
    context.runtimeClasses = lastOfEachName(context.runtimeClasses);
    context.csiDrivers = asWritten(kinds::csiDriver);
    addPolicies(context, cluster, release);

    context.defaultNodeSelector = defaultNodeSelectorOf(cluster);

    const ObjectPtr infrastructure = cluster.singleton(kinds::infrastructure);
    const Value status = infrastructure ? infrastructure->value["status"] : Value();
    const bool installsPartitioned = cluster.installConfig().value()["cpuPartitioningMode"].utf8() == "AllNodes";
    context.isPartitioned = status.isZero() ? installsPartitioned : status["cpuPartitioning"].utf8() == "AllNodes";
    context.isSingleNode = status["controlPlaneTopology"].utf8() == "SingleReplica";
    context.adjusters = adjusterRulesOf(cluster, settings.release, settings.request.adjusters, context.findings);
    return context;
}

} // namespace

UserNamespaceRelief AdmissionContext::userNamespaceRelief() const
{
    if (!facts.relaxesUserNamespacesByGate)
        return UserNamespaceRelief::ByVersion;
    return settings.gates.hasUserNamespaceStandards ? UserNamespaceRelief::Always : UserNamespaceRelief::Never;
}

AdmissionContextPtr admissionContextOf(const ClusterReader &cluster, const Release &release, const Gates &gates,
                                       const PodRequest &request, const AdmissionContextPtr &previous)
{
    const AdmissionSettings settings{request,
                                     release.version,
                                     release.kubernetes,
                                     cluster.topology(),
                                     admissionGatesOf(release, gates),
                                     kubeFeaturesOf(release, gates),
                                     gates.featureSet};
    if (previous && previous->settings == settings && cluster.canReuse(previous->inputs))
        return previous;
    std::shared_ptr<AdmissionContext> context;
    const Inputs inputs = cluster.record([&](const ClusterReader &reader) {
        context = std::make_shared<AdmissionContext>(contextFrom(reader, release, settings));
    });
    context->inputs = inputs;
    return context;
}

Objects lastOfEachName(const Objects &objects)
{
    Objects sorted(objects.rbegin(), objects.rend());
    std::ranges::stable_sort(sorted, {}, &Object::name);
    const auto repeats = std::ranges::unique(sorted, {}, &Object::name);
    sorted.erase(repeats.begin(), repeats.end());
    return sorted;
}

ObjectPtr objectNamed(const Objects &objects, const QString &name)
{
    const auto found = std::ranges::find(objects, name, &Object::name);
    return found == objects.end() ? nullptr : *found;
}

QStringList namesOf(const Objects &objects)
{
    QStringList names;
    for (const ObjectPtr &object : objects)
        names.append(object->name);
    return names;
}

} // namespace slipway
