#include "admission/chain.h"

#include "admission/plugins/plugin.h"
#include "admission/workloads.h"

#include <algorithm>
#include <array>
#include <span>

namespace slipway {
namespace {

/// The steps in OpenShift's order. Defaulting and Validation are not plugins upstream, but each runs first in its
/// phase.
constexpr std::array chain{
    &plugins::defaulting,
    &plugins::templateMutation,
    &plugins::validation,
    &plugins::namespaceLifecycle,
    &plugins::limitRanger,
    &plugins::serviceAccount,
    &plugins::podSecurity,
    &plugins::podNodeSelector,
    &plugins::priority,
    &plugins::defaultTolerationSeconds,
    &plugins::podTolerationRestriction,
    &plugins::runtimeClass,
    &plugins::mutatingAdmissionPolicy,
    &plugins::managementCpusOverride,
    &plugins::originPodNodeEnvironment,
    &plugins::securityContextConstraint,
    &plugins::csiInlineVolumeSecurity,
    &plugins::mixedCpus,
    &plugins::performantSecurityPolicy,
    &plugins::nodeSelectorAdjuster,
    &plugins::validatingAdmissionPolicy,
};

void runStep(Attempt &attempt, const Plugin *plugin, AdmissionPhase phase)
{
    const bool mutates = phase == AdmissionPhase::Mutate;
    const Plugin::Pass pass = mutates ? plugin->mutate : plugin->validate;
    if (attempt.isRefused() || !pass || (plugin->isOn && !plugin->isOn(attempt.context)))
        return;
    QList<AdmissionStep> &steps = attempt.trace.steps;
    steps.append({.plugin = plugin,
                  .phase = phase,
                  .before = attempt.pod,
                  .reason = mutates ? u"Nothing to change."_s : u"No objection."_s});
    if (attempt.context.settings.request.isCreate || plugin == &plugins::defaulting)
        pass(attempt);
    else
        attempt.explainAsRoutine(u"It acts only when a pod is created."_s);
    steps.last().after = attempt.isRefused() ? steps.last().before : attempt.pod;
    // This one belongs to another request, and is only listed if it left a trace in the pod.
    if (plugin == &plugins::templateMutation && !steps.last().policy)
        steps.removeLast();
}

void runPhase(Attempt &attempt, AdmissionPhase phase)
{
    for (const Plugin *plugin : chain)
        runStep(attempt, plugin, phase);
}

/// After a mutating policy has run, the API server runs every mutating plugin again. Only what then acts is listed.
void runSecondPass(Attempt &attempt)
{
    QList<AdmissionStep> &steps = attempt.trace.steps;
    const qsizetype first = steps.size();
    attempt.mutations.isSecondPass = true;
    for (const Plugin *plugin : chain) {
        if (plugin != &plugins::defaulting && plugin != &plugins::templateMutation)
            runStep(attempt, plugin, AdmissionPhase::Mutate);
    }
    QList<AdmissionStep> acting;
    for (const AdmissionStep &step : std::span(steps).subspan(first)) {
        if (step.hasChanged() || attempt.trace.isRefusedBy(step))
            acting.emplace_back(step).reason.prepend(u"Runs again after the policies. "_s);
    }
    steps = steps.first(first) + acting;
    attempt.trace.findings = withoutRepeats(attempt.trace.findings);
}

void chooseCreator(Attempt &attempt)
{
    const PodRequest &request = attempt.context.settings.request;
    const Objects &groups = attempt.context.userGroups;
    const Object &source = *attempt.trace.source;
    const QString controller = controllerOf(source);
    if (controller.isEmpty()) {
        attempt.trace.creator = loggedIn(request.user.isEmpty() ? defaultUser : request.user, request.groups, groups);
        return;
    }
    attempt.trace.creator = loggedIn(controller, {}, groups);
    if (!request.user.isEmpty() || !request.groups.isEmpty())
        attempt.trace.findings.append(
            {Rule::CreatorIsController, source.place(),
             phrase(u"The pods of a %1 are created by %2, so the user's rights do not count. Grant an SCC to the "
                    u"pod's service account.",
                    source.kind, controller)});
}

void placeOnNodes(PodVerdict &verdict, const NodeFitPtr &fit)
{
    verdict.nodes = fit;
    if (!verdict.staysPending())
        return;
    QStringList reasons;
    for (const NodeExclusion &exclusion : fit->exclusions)
        reasons.append(phrase(u"%1 (%2)", exclusion.reason, counted(exclusion.nodes.count(true), u"node")));
    verdict.findings.append(
        {Rule::NoNodeFits, verdict.placeOf(fit->exclusions.first().field),
         phrase(u"The pod is admitted, but stays pending, since no node fits: %1. Label a node, or loosen the "
                u"pod's selector, affinity or tolerations.",
                listed(reasons, 4))});
}

} // namespace

PodTrace runChain(const ObjectPtr &source, const ProjectPtr &project, const std::shared_ptr<const NodeIndex> &nodes)
{
    PodTrace trace{{.source = source, .project = project, .nodeIndex = nodes}};
    trace.submitted = submittedPod(*source, project->name());
    trace.steps.reserve(std::ranges::count_if(chain, &Plugin::mutate)
                        + std::ranges::count_if(chain, &Plugin::validate));
    Attempt attempt(trace);
    chooseCreator(attempt);
    runPhase(attempt, AdmissionPhase::Mutate);
    if (attempt.mutations.needsSecondPass && !attempt.isRefused())
        runSecondPass(attempt);
    runPhase(attempt, AdmissionPhase::Validate);
    if (trace.isAllowed())
        placeOnNodes(trace, nodes->fitOf(attempt.pod));
    return trace;
}

PodVerdict withNodeFit(PodVerdict verdict, const std::shared_ptr<const NodeIndex> &nodes)
{
    verdict.nodeIndex = nodes;
    verdict.findings.removeIf([](const Finding &finding) { return finding.rule == Rule::NoNodeFits; });
    if (verdict.nodes)
        placeOnNodes(verdict, nodes->fitLike(*verdict.nodes));
    return verdict;
}

} // namespace slipway
