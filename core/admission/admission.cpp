#include "admission/admission.h"

#include "admission/admissionkinds.h"
#include "admission/assumptions.h"
#include "admission/chain.h"
#include "admission/workloads.h"
#include "cluster/whatif.h"
#include "parallel/parallel.h"

#include <algorithm>
#include <ranges>

namespace slipway {
namespace {

QString nameSpaceFor(const Object &workload, const PodRequest &request)
{
    return workload.nameSpace.isEmpty() || request.movesWorkloads ? request.nameSpace : workload.nameSpace;
}

/// The user's workloads as `oc apply` leaves them: the last copy of each, at the position of the first copy.
Objects workloadsOf(const ClusterReader &cluster, const PodRequest &request, Findings &findings)
{
    Objects workloads;
    QHash<std::pair<QString, std::pair<QByteArray, QString>>, qsizetype> slotByKey;
    const Objects copies = cluster.copiesOf(podMakingKinds());
    slotByKey.reserve(copies.size());
    for (const ObjectPtr &object : copies) {
        if (!object->isUsers())
            continue;
        // Policy generators use such stubs to check that an object exists.
        if (!object->is(kinds::pod) && !object->value["spec"].isSet()) {
            const Finding stub(Rule::AdmissionInputInvalid, object->place(),
                               u"This has no spec, so there is no pod to judge. Add one, unless a generator does."_s);
            findings.append(stub.as(Severity::Warning));
            continue;
        }
        const std::pair key(nameSpaceFor(*object, request), std::pair(object->kind, object->name));
        if (const qsizetype slot = slotByKey.value(key, -1); slot >= 0 && !object->name.isEmpty()) {
            workloads[slot] = object;
        } else {
            slotByKey.insert(key, workloads.size());
            workloads.append(object);
        }
    }
    return workloads;
}

/// This check spares a workspace that has only machine configs the cost of loading the admission facts.
bool hasInputToCheck(const ClusterReader &cluster)
{
    return cluster.setting(draftAdjustersKey)->exists() || cluster.last(kinds::scc)
        || cluster.last(kinds::priorityClass) || cluster.last(kinds::runtimeClass);
}

QHash<QString, ProjectPtr> projectsOf(const ClusterReader &cluster, const Objects &workloads,
                                      const AdmissionContextPtr &context, const Admission &previous)
{
    const PodRequest &request = context->settings.request;
    const QStringList accountNames =
        mapInParallel(workloads, [](const ObjectPtr &each) { return accountNameOf(*each); });
    QMap<QString, QStringList> namedAccounts;
    for (const auto &[workload, account] : std::views::zip(workloads, accountNames))
        namedAccounts[nameSpaceFor(*workload, request)].append(account);
    for (QStringList &accounts : namedAccounts)
        accounts.removeDuplicates();
    const auto reuseOrMake = [&](const ProjectInputs &inputs) {
        const ProjectPtr known = previous.projects.value(inputs.name);
        return known && known->context == context && known->inputs == inputs ? known : makeProject(context, inputs);
    };
    const QList<ProjectInputs> inputs = projectInputsOf(cluster, namedAccounts, request.nameSpace);
    QHash<QString, ProjectPtr> projects;
    for (const ProjectPtr &project : mapInParallel(inputs, reuseOrMake))
        projects.insert(project->name(), project);
    return projects;
}

QList<PodVerdictPtr> judgeAll(const Objects &workloads, const Admission &surroundings, const Admission &previous,
                              const AdmitOptions &options)
{
    QHash<const Object *, PodVerdictPtr> known;
    known.reserve(previous.pods.size());
    for (const PodVerdictPtr &verdict : previous.pods)
        known.insert(verdict->source.get(), verdict);
    const std::shared_ptr<const NodeIndex> &nodes = surroundings.nodes;
    auto verdicts = mapInParallel(workloads, [&](const ObjectPtr &workload) -> PodVerdictPtr {
        const ProjectPtr project = surroundings.projects.value(nameSpaceFor(*workload, options.request));
        if (PodVerdictPtr same = known.value(workload.get()); same && same->project == project) {
            if (previous.nodes == nodes)
                return same;
            if (!same->hasAskedAboutNodes)
                return std::make_shared<const PodVerdict>(withNodeFit(*same, nodes));
        }
        return options.stop.stop_requested() ? nullptr
                                             : std::make_shared<const PodVerdict>(runChain(workload, project, nodes));
    });
    verdicts.removeAll(nullptr);
    return verdicts;
}

} // namespace

Admission admit(const ClusterReader &cluster, const Release &release, const Gates &gates, const AdmitOptions &options)
{
    Admission result;
    for (const ObjectPtr &nameSpace : cluster.all(kinds::nameSpace))
        result.findings += checkSecurityLabels(*nameSpace);
    result.findings += findUnsimulated(cluster);
    Objects workloads = workloadsOf(cluster, options.request, result.findings);
    if (workloads.isEmpty() && !hasInputToCheck(cluster))
        return result;

    const Admission previous = options.previous ? *options.previous : Admission();
    result.context = admissionContextOf(cluster, release, gates, options.request, previous.context);
    result.projects = projectsOf(cluster, workloads, result.context, previous);
    const Objects nodes = cluster.all(kinds::node);
    result.nodes =
        previous.nodes && previous.nodes->isMadeFrom(nodes) ? previous.nodes : std::make_shared<const NodeIndex>(nodes);
    if (options.includes)
        workloads.removeIf([&](const ObjectPtr &workload) { return !options.includes(*workload); });
    result.pods = judgeAll(workloads, result, previous, options);

    Findings findings = result.context->findings + projectFindings(result.pods);
    for (const PodVerdictPtr &verdict : std::as_const(result.pods))
        findings += verdict->findings;
    result.findings = withoutRepeats(result.findings + findings);
    return result;
}

Admission admitAs(Topology topology, const Cluster &cluster, Version release, const AdmitOptions &options)
{
    const ClusterPtr other = suppose(cluster, {.release = release, .keepsPayload = true, .topology = topology});
    const Release otherRelease = releaseOf(*other);
    return admit(*other, otherRelease, resolveGates(*other, otherRelease), options);
}

bool awaitsAdmission(const Object &workload)
{
    return workload.value["metadata"]["uid"].isZero();
}

} // namespace slipway
