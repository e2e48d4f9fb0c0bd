// This advice is Slipway's own, and follows no upstream file.
#include "admission/scc/advice.h"

#include "admission/plugins/plugin.h"
#include "admission/podfix.h"
#include "admission/scc/trial.h"
#include "admission/workloads.h"

#include <algorithm>

namespace slipway {
namespace {

bool asksForUserNamespace(const SccTrial &trial)
{
    return std::ranges::contains(trial.violations, "hostUsers"_L1, &Violation::check);
}

/// Returns the first rejected trial with the fewest violations, or null if no SCC was usable. An SCC that requires a
/// user namespace ranks last, because that does not tell the author which line to change.
const SccTrial *closestTrial(const PodVerdict &verdict)
{
    const auto distance = [](const SccTrial &trial) {
        return std::pair(asksForUserNamespace(trial), trial.violations.size());
    };
    const SccTrial *closest = nullptr;
    for (const SccTrial &trial : verdict.sccs) {
        if (trial.outcome == SccOutcome::Rejected && (!closest || distance(trial) < distance(*closest)))
            closest = &trial;
    }
    return closest;
}

QStringList changesToPod(const SccTrial &closest, const PodVerdict &verdict)
{
    const FieldPath podPath = podPathIn(*verdict.source);
    QStringList ways{describeFixes(closest.violations, podPath) + u'.'};
    const auto needsNothingElse = [](const SccTrial &trial) {
        return trial.violations.size() == 1 && asksForUserNamespace(trial);
    };
    if (const auto other = std::ranges::find_if(verdict.sccs, needsNothingElse);
        other != verdict.sccs.end() && &*other != &closest)
        ways.append(phrase(u"Or set %1 to false, so that %2 admits it.",
                           pathToText(podPath + other->violations.first().field), other->scc->name));
    return ways;
}

const Scc *leastPowerfulToAdmit(const PodVerdict &verdict)
{
    const Scc *least = nullptr;
    for (const Usable<Scc> &scc : verdict.project->sccs) {
        if (scc && (!least || scc->score < least->score) && objectionsOf(*scc, verdict).isEmpty())
            least = &*scc;
    }
    return least;
}

/// Describes every step that is needed for the pod to run under the SCC.
QString stepsToUse(const Scc &scc, const PodVerdict &verdict)
{
    const Project &project = *verdict.project;
    const Value &required = annotationsOf(verdict.submitted)[requiredSccAnnotation];
    QStringList steps;
    if (!required.isZero() && required.toString() != scc.name)
        steps.append(phrase(u"name it in the annotation %1", requiredSccAnnotation));
    const SecurityPolicy &enforce = project.security.enforce;
    const Value filled = filledIn(verdict.steps.last().before, scc);
    if (!project.security.enforceFollowsSccs
        && !securityViolations(filled, enforce, project.context->userNamespaceRelief()).isEmpty())
        steps.append(phrase(u"label the namespace %1=%2", securityLabel("enforce"), levelName(levelOf(scc))));
    if (!SccUsers(verdict).accessTo(scc).grant)
        steps.append(phrase(u"run \"%1\"", grantCommand(scc.name, project.name(), accountNameOf(*verdict.source))));
    return listed(steps);
}

} // namespace

SccUsers::SccUsers(const PodVerdict &verdict)
    : m_verdict(verdict)
    , m_account(accountRequester(verdict.nameSpace(), accountNameOf(*verdict.source)))
{
}

SccAccess SccUsers::accessTo(const Scc &scc) const
{
    if (const SccGrant *grant = m_verdict.project->grantFor(m_account, scc.name))
        return {grant, true};
    return {m_verdict.project->grantFor(m_verdict.creator, scc.name)};
}

Refusal sccRefusal(const PodVerdict &verdict)
{
    Refusal refusal{{"spec"}, u"Neither the pod's service account nor its creator may use any SCC."_s};
    if (const SccTrial *closest = closestTrial(verdict)) {
        refusal = {closest->violations.first().field,
                   phrase(u"No usable SCC admits it. Under %1, %2.", closest->scc->name,
                          describeViolations(closest->violations)),
                   changesToPod(*closest, verdict)};
    } else if (!annotationsOf(verdict.submitted)[requiredSccAnnotation].isZero()) {
        refusal = {annotationPath(requiredSccAnnotation),
                   phrase(u"It requires the SCC %1, which neither its service account nor its creator may use.",
                          verdict.sccs.first().scc->name)};
    }
    const bool lacksOnlyTheGrant =
        verdict.sccs.size() == 1 && objectionsOf(*verdict.sccs.first().scc, verdict).isEmpty();
    if (lacksOnlyTheGrant)
        refusal.remedies += phrase(u"To use it, %1.", stepsToUse(*verdict.sccs.first().scc, verdict));
    else if (const Scc *scc = advisedScc(verdict))
        refusal.remedies += phrase(u"%1 %2, the least powerful SCC that admits the pod: %3.",
                                   refusal.remedies.isEmpty() ? "Use" : "Or use", scc->name, stepsToUse(*scc, verdict));
    return refusal;
}

FixPtr sccFix(const PodVerdict &verdict)
{
    const SccTrial *closest = closestTrial(verdict);
    return closest ? fixFor(closest->violations, *verdict.source) : nullptr;
}

const Scc *advisedScc(const PodVerdict &verdict)
{
    return verdict.scc.isEmpty() && !verdict.sccs.isEmpty() ? leastPowerfulToAdmit(verdict) : nullptr;
}

bool legacyRestrictedWouldAdmit(const PodVerdict &verdict)
{
    return std::ranges::any_of(verdict.sccs, [&](const SccTrial &trial) {
        return trial.scc->name == u"restricted" && trial.outcome == SccOutcome::NotUsable
            && objectionsOf(*trial.scc, verdict).isEmpty();
    });
}

QList<Violation> objectionsOf(const Scc &scc, const PodVerdict &verdict)
{
    const AdmissionStep *step = verdict.firstStepOf(plugins::securityContextConstraint);
    return sccViolations(filledIn(step->before, scc), scc, verdict.project->context->facts);
}

} // namespace slipway
