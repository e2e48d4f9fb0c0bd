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
const SccTrial *closestTrial(const PodTrace &trace)
{
    const auto distance = [](const SccTrial &trial) {
        return std::pair(asksForUserNamespace(trial), trial.violations.size());
    };
    const SccTrial *closest = nullptr;
    for (const SccTrial &trial : trace.sccs) {
        if (trial.outcome == SccOutcome::Rejected && (!closest || distance(trial) < distance(*closest)))
            closest = &trial;
    }
    return closest;
}

QStringList changesToPod(const SccTrial &closest, const PodTrace &trace)
{
    const FieldPath podPath = podPathIn(*trace.source);
    QStringList ways{describeFixes(closest.violations, podPath) + u'.'};
    const auto needsNothingElse = [](const SccTrial &trial) {
        return trial.violations.size() == 1 && asksForUserNamespace(trial);
    };
    if (const auto other = std::ranges::find_if(trace.sccs, needsNothingElse);
        other != trace.sccs.end() && &*other != &closest)
        ways.append(phrase(u"Or set %1 to false, so that %2 admits it.",
                           pathToText(podPath + other->violations.first().field), other->scc->name));
    return ways;
}

const Scc *leastPowerfulToAdmit(const PodTrace &trace)
{
    const Scc *least = nullptr;
    for (const Usable<Scc> &scc : trace.project->sccs) {
        if (scc && (!least || scc->score < least->score) && objectionsOf(*scc, trace).isEmpty())
            least = &*scc;
    }
    return least;
}

/// Describes every step that is needed for the pod to run under the SCC.
QString stepsToUse(const Scc &scc, const PodTrace &trace)
{
    const Project &project = *trace.project;
    const Value &required = annotationsOf(trace.submitted)[requiredSccAnnotation];
    QStringList steps;
    if (!required.isZero() && required.toString() != scc.name)
        steps.append(phrase(u"name it in the annotation %1", requiredSccAnnotation));
    const SecurityPolicy &enforce = project.security.enforce;
    const Value filled = filledIn(trace.steps.last().before, scc);
    if (!project.security.enforceFollowsSccs
        && !securityViolations(filled, enforce, project.context->userNamespaceRelief()).isEmpty())
        steps.append(phrase(u"label the namespace %1=%2", securityLabel("enforce"), levelName(levelOf(scc))));
    if (!SccUsers(trace).accessTo(scc).grant)
        steps.append(phrase(u"run \"%1\"", grantCommand(scc.name, project.name(), accountNameOf(*trace.source))));
    return listed(steps);
}

} // namespace

SccUsers::SccUsers(const PodTrace &trace)
    : m_trace(trace)
    , m_account(accountRequester(trace.nameSpace(), accountNameOf(*trace.source)))
{
}

SccAccess SccUsers::accessTo(const Scc &scc) const
{
    if (const SccGrant *grant = m_trace.project->grantFor(m_account, scc.name))
        return {grant, true};
    return {m_trace.project->grantFor(m_trace.creator, scc.name)};
}

Refusal sccRefusal(const PodTrace &trace)
{
    Refusal refusal{{"spec"}, u"Neither the pod's service account nor its creator may use any SCC."_s};
    if (const SccTrial *closest = closestTrial(trace)) {
        refusal = {closest->violations.first().field,
                   phrase(u"No usable SCC admits it. Under %1, %2.", closest->scc->name,
                          describeViolations(closest->violations)),
                   changesToPod(*closest, trace)};
    } else if (!annotationsOf(trace.submitted)[requiredSccAnnotation].isZero()) {
        refusal = {annotationPath(requiredSccAnnotation),
                   phrase(u"It requires the SCC %1, which neither its service account nor its creator may use.",
                          trace.sccs.first().scc->name)};
    }
    const bool lacksOnlyTheGrant = trace.sccs.size() == 1 && objectionsOf(*trace.sccs.first().scc, trace).isEmpty();
    if (lacksOnlyTheGrant)
        refusal.remedies += phrase(u"To use it, %1.", stepsToUse(*trace.sccs.first().scc, trace));
    else if (const Scc *scc = advisedScc(trace))
        refusal.remedies += phrase(u"%1 %2, the least powerful SCC that admits the pod: %3.",
                                   refusal.remedies.isEmpty() ? "Use" : "Or use", scc->name, stepsToUse(*scc, trace));
    return refusal;
}

FixPtr sccFix(const PodTrace &trace)
{
    const SccTrial *closest = closestTrial(trace);
    return closest ? fixFor(closest->violations, *trace.source) : nullptr;
}

const Scc *advisedScc(const PodTrace &trace)
{
    return trace.scc.isEmpty() && !trace.sccs.isEmpty() ? leastPowerfulToAdmit(trace) : nullptr;
}

bool legacyRestrictedWouldAdmit(const PodTrace &trace)
{
    return std::ranges::any_of(trace.sccs, [&](const SccTrial &trial) {
        return trial.scc->name == u"restricted" && trial.outcome == SccOutcome::NotUsable
            && objectionsOf(*trial.scc, trace).isEmpty();
    });
}

QList<Violation> objectionsOf(const Scc &scc, const PodTrace &trace)
{
    const AdmissionStep *step = trace.firstStepOf(plugins::securityContextConstraint);
    return sccViolations(filledIn(step->before, scc), scc, trace.project->context->facts);
}

} // namespace slipway
