#include "admission/cluster.h"

#include "admission/admissionkinds.h"
#include "admission/decoding.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

/// A change to an object of one of these kinds can change any pod's verdict.
constexpr std::array clusterKinds{
    kinds::scc,          kinds::clusterRole, kinds::clusterRoleBinding, kinds::userGroup,      kinds::priorityClass,
    kinds::runtimeClass, kinds::csiDriver,   kinds::scheduler,          kinds::infrastructure, kinds::hostedCluster};

AdmissionGates admissionGatesOf(const Release &release, const Gates &gates)
{
    // A gate is taken off the lists once its feature is there for good.
    const auto isOnOrGone = [&](const QString &name) {
        return gates.states.contains(name) ? gates.isOn(name) : !release.gates.gates.contains(name);
    };
    return {
        .enforcesPodSecurity = gates.isOn(u"OpenShiftPodSecurityAdmission"_s),
        .hasUserNamespaces = isOnOrGone(u"UserNamespacesSupport"_s),
        .hasUserNamespaceStandards = isOnOrGone(u"UserNamespacesPodSecurityStandards"_s),
        .hasHostNetworkWithUserNamespace = gates.isOn(u"UserNamespacesHostNetworkSupport"_s),
        .hasImageVolumes = isOnOrGone(u"ImageVolume"_s),
        .hasProcMount = isOnOrGone(u"ProcMountType"_s),
        .hasStoragePolicy = isOnOrGone(u"StoragePerformantSecurityPolicy"_s),
    };
}

ClusterInputs clusterInputsOf(const Workspace &workspace, const Release &release, const Gates &gates,
                              const PodRequest &request)
{
    ClusterInputs inputs{
        .request = request,
        .release = release.version,
        .kubernetes = release.kubernetes,
        .topology = workspace.topology,
        .gates = admissionGatesOf(release, gates),
        .settingsFile = workspace.settings.file(),
        .settingsText = workspace.bytesOf(workspace.settings.file()),
        .installsPartitioned = workspace.installConfig.value()["cpuPartitioningMode"].utf8() == "AllNodes",
    };
    for (const Kind kind : clusterKinds)
        inputs.objects += workspace.index.copiesOf(kind);
    return inputs;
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

Field defaultNodeSelectorOf(const Workspace &workspace)
{
    if (const ObjectPtr hosted = workspace.last(kinds::hostedCluster); hosted && workspace.topology == Topology::Hosted)
        return hosted->spec()["configuration"]["scheduler"]["defaultNodeSelector"];
    const ObjectPtr scheduler = workspace.singleton(kinds::scheduler);
    return scheduler ? scheduler->spec()["defaultNodeSelector"] : Field();
}

void addSccs(AdmittingCluster &cluster, const Objects &objects)
{
    cluster.sccs = readSccs(objects);
    cluster.grants += grantsOfSccs(objects);
    for (Scc &scc : cluster.sccs) {
        // Without the gate the CRD lacks the field, and the server drops it.
        scc.needsUserNamespace = scc.needsUserNamespace && cluster.inputs.gates.hasUserNamespaceStandards;
        if (scc.flaw)
            cluster.findings.append(findingOf(*scc.flaw));
    }
}

} // namespace

UserNamespaceRelief AdmittingCluster::userNamespaceRelief() const
{
    if (!facts.relaxesUserNamespacesByGate)
        return UserNamespaceRelief::ByVersion;
    return inputs.gates.hasUserNamespaceStandards ? UserNamespaceRelief::Always : UserNamespaceRelief::Never;
}

AdmittingClusterPtr admittingCluster(const Workspace &workspace, const Release &release, const Gates &gates,
                                     const PodRequest &request, const AdmittingClusterPtr &previous)
{
    const ClusterInputs inputs = clusterInputsOf(workspace, release, gates, request);
    if (previous && previous->inputs == inputs)
        return previous;

    AdmittingCluster cluster{.inputs = inputs, .facts = admissionFacts(release.version)};
    const auto asWritten = [&](Kind kind) {
        return lastOfEachName(builtInsOf(cluster.facts, kind) + workspace.all(kind));
    };
    const auto asStored = [&](Kind kind) {
        return lastOfEachName(storedObjects(builtInsOf(cluster.facts, kind) + workspace.all(kind), cluster.findings));
    };
    cluster.sccRoles = sccRolesOf(asWritten(kinds::clusterRole));
    cluster.grants = grantsOfBindings(asWritten(kinds::clusterRoleBinding), cluster.sccRoles);
    addSccs(cluster, asStored(kinds::scc));
    cluster.userGroups = asWritten(kinds::userGroup);
    cluster.priorityClasses = asStored(kinds::priorityClass);
    cluster.runtimeClasses = asStored(kinds::runtimeClass);
    cluster.csiDrivers = asWritten(kinds::csiDriver);

    cluster.defaultNodeSelector = defaultNodeSelectorOf(workspace);

    const ObjectPtr infrastructure = workspace.singleton(kinds::infrastructure);
    const Value status = infrastructure ? infrastructure->value["status"] : Value();
    cluster.isPartitioned =
        status.isZero() ? inputs.installsPartitioned : status["cpuPartitioning"].utf8() == "AllNodes";
    cluster.isSingleNode = status["controlPlaneTopology"].utf8() == "SingleReplica";
    cluster.adjusters = adjusterRulesOf(workspace, release.version, request.adjusters, cluster.findings);
    return std::make_shared<const AdmittingCluster>(std::move(cluster));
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
