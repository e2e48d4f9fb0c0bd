#include "admission/chain.h"

#include "admission/plugins/plugin.h"
#include "admission/workloads.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

/// The steps in OpenShift's order. Defaulting and Validation are not plugins upstream, but each runs first in its
/// phase.
constexpr std::array chain{
    &plugins::defaulting,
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
    &plugins::managementCpusOverride,
    &plugins::originPodNodeEnvironment,
    &plugins::securityContextConstraint,
    &plugins::csiInlineVolumeSecurity,
    &plugins::mixedCpus,
    &plugins::performantSecurityPolicy,
    &plugins::nodeSelectorAdjuster,
};

void runPhase(Attempt &attempt, AdmissionPhase phase)
{
    const bool mutates = phase == AdmissionPhase::Mutate;
    for (const Plugin *plugin : chain) {
        const Plugin::Pass pass = mutates ? plugin->mutate : plugin->validate;
        if (attempt.isRefused() || !pass || (plugin->isOn && !plugin->isOn(attempt.context)))
            continue;
        attempt.verdict.steps.append({.plugin = plugin,
                                      .phase = phase,
                                      .before = attempt.pod,
                                      .reason = mutates ? u"Nothing to change."_s : u"No objection."_s});
        if (attempt.context.settings.request.isCreate || plugin == &plugins::defaulting)
            pass(attempt);
        else
            attempt.explainAsRoutine(u"It acts only when a pod is created."_s);
        AdmissionStep &step = attempt.verdict.steps.last();
        step.after = attempt.isRefused() ? step.before : attempt.pod;
    }
}

void chooseCreator(Attempt &attempt)
{
    const PodRequest &request = attempt.context.settings.request;
    const Objects &groups = attempt.context.userGroups;
    const Object &source = *attempt.verdict.source;
    const QString controller = controllerOf(source);
    if (controller.isEmpty()) {
        attempt.verdict.creator = loggedIn(request.user.isEmpty() ? defaultUser : request.user, request.groups, groups);
        return;
    }
    attempt.verdict.creator = loggedIn(controller, {}, groups);
    if (!request.user.isEmpty() || !request.groups.isEmpty())
        attempt.verdict.findings.append(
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

PodVerdict runChain(const ObjectPtr &source, const ProjectPtr &project, const NodeIndex &nodes)
{
    PodVerdict verdict{.source = source, .project = project, .submitted = submittedPod(*source, project->name())};
    verdict.steps.reserve(std::ranges::count_if(chain, &Plugin::mutate)
                          + std::ranges::count_if(chain, &Plugin::validate));
    Attempt attempt(verdict, nodes);
    chooseCreator(attempt);
    runPhase(attempt, AdmissionPhase::Mutate);
    runPhase(attempt, AdmissionPhase::Validate);
    if (verdict.isAllowed())
        placeOnNodes(verdict, nodes.fitOf(attempt.pod));
    return verdict;
}

PodVerdict withNodeFit(PodVerdict verdict, const NodeIndex &nodes)
{
    verdict.findings.removeIf([](const Finding &finding) { return finding.rule == Rule::NoNodeFits; });
    if (verdict.nodes)
        placeOnNodes(verdict, nodes.fitLike(*verdict.nodes));
    return verdict;
}

} // namespace slipway
