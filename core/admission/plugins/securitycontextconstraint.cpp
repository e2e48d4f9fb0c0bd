// Follows openshift/apiserver-library-go, pkg/securitycontextconstraints/sccadmission/admission.go.
#include "admission/plugins/plugin.h"
#include "admission/scc/advice.h"
#include "admission/scc/trial.h"
#include "admission/workloads.h"

#include <algorithm>

namespace slipway {
namespace {

/// Returns an empty text if SCC admission applies to the pod.
QString whySccIsSkipped(const Attempt &attempt)
{
    static const QStringList exempt =
        u"default kube-system kube-public openshift openshift-infra openshift-node"_s.split(u' ');
    const Value &labels = attempt.project.nameSpace->labels();
    const QByteArray &runLevel = labels["openshift.io/run-level"].utf8();
    if (exempt.contains(attempt.project.name()))
        return phrase(u"the namespace %1 is exempt", attempt.project.name());
    if (runLevel == "0" || runLevel == "1")
        return phrase(u"the namespace has run level %1", runLevel);
    if (labels["security.openshift.io/disable-securitycontextconstraints"].utf8() == "true")
        return u"a label of the namespace turns them off"_s;
    return isWindowsPod(attempt.pod) ? u"it is for Windows"_s : QString();
}

/// A pod that no known SCC admits may still run under one that is granted to its account and installed from elsewhere.
bool assumeUnknownScc(Attempt &attempt)
{
    PodTrace &trace = attempt.trace;
    const QString account = accountNameOf(*trace.source);
    QStringList unknown = attempt.project.unknownSccsOf(accountRequester(trace.nameSpace(), account));
    if (const Value &required = annotationsOf(attempt.pod)[requiredSccAnnotation]; !required.isZero())
        unknown.removeIf([&](const QString &name) { return name != required.toString(); });
    if (unknown.isEmpty())
        return false;
    trace.scc = unknown.first();
    trace.sccs.clear();
    attempt.explain(
        phrase(u"Slipway does not have the granted SCC %1, and assumes that it admits the pod.", trace.scc));
    attempt.report(
        Rule::SccAssumed, {"spec", "serviceAccountName"},
        phrase(u"The account %1 may use the SCC %2, which Slipway does not have, and no other admits the pod. "
               u"Slipway assumes that this one does. Add the SCC, or attach a dump with --cluster.",
               account, trace.scc));
    return true;
}

/// The list is empty if the pod is refused, or requires an SCC that is only assumed.
QList<SccTrial> sccCandidates(Attempt &attempt)
{
    if (const auto fault = missingSeLinuxLevel(attempt.project.annotations())) {
        attempt.refuseBecauseOf(*fault);
        return {};
    }
    const QString required = annotationsOf(attempt.pod)[requiredSccAnnotation].toString();
    QList<SccTrial> candidates;
    QStringList others;
    for (qsizetype index = 0; index < attempt.project.sccs.size(); ++index) {
        const QString &name = attempt.context.sccs[index].name;
        const Usable<Scc> &scc = attempt.project.sccs[index];
        if (!required.isEmpty() && name != required) {
            others.append(name);
        } else if (scc) {
            candidates.append({&*scc});
        } else {
            attempt.refuseBecauseOf(scc.error());
            return {};
        }
    }
    if (candidates.isEmpty() && !assumeUnknownScc(attempt))
        attempt.refuse(
            {annotationPath(requiredSccAnnotation),
             phrase(u"The pod requires the SCC %1, and there is none.%2", required, didYouMean(required, others)),
             u"Add that SCC, or remove the annotation."_s});
    return candidates;
}

void assignScc(Attempt &attempt, const Scc &scc, const Value &filled, const SccAccess &access)
{
    attempt.trace.scc = scc.name;
    attempt.pod = withAnnotation(filled, "openshift.io/scc", scc.name);
    if (attempt.context.facts.recordsSccSubjectType)
        attempt.pod = withAnnotation(attempt.pod, "security.openshift.io/validated-scc-subject-type",
                                     access.isThroughAccount ? "serviceaccount" : "user");
    const bool isRequired = !annotationsOf(filled)[requiredSccAnnotation].isZero();
    attempt.explain(phrase(isRequired ? u"The pod requires %1, which admits it."_s
                                      : u"%1 is the first usable SCC that admits the pod."_s,
                           scc.name),
                    (scc.object->file.isEmpty() ? access.grant->source : scc.object)->place());
}

void chooseScc(Attempt &attempt)
{
    if (const QString reason = whySccIsSkipped(attempt); !reason.isEmpty()) {
        attempt.explain(phrase(u"No SCC applies to the pod, since %1.", reason));
        attempt.report(
            Rule::SccSkipped, {"metadata"},
            phrase(u"No SCC checks the pod or gives it a UID, since %1. It runs as its image says.", reason));
        return;
    }
    PodTrace &trace = attempt.trace;
    trace.sccs = sccCandidates(attempt);
    const SccUsers users(trace);
    for (SccTrial &trial : trace.sccs) {
        const SccAccess access = users.accessTo(*trial.scc);
        trial.outcome = access.grant ? SccOutcome::Rejected : SccOutcome::NotUsable;
        if (!access.grant)
            continue;
        const Value filled = filledIn(attempt.pod, *trial.scc);
        trial.violations = sccViolations(filled, *trial.scc, attempt.context.facts);
        if (trial.violations.isEmpty()) {
            trial.outcome = SccOutcome::Chosen;
            assignScc(attempt, *trial.scc, filled, access);
            return;
        }
    }
    if (attempt.isRefused() || !trace.scc.isEmpty() || assumeUnknownScc(attempt))
        return;
    attempt.refuse(sccRefusal(trace));
    trace.findings.last() = trace.findings.last().withFix(sccFix(trace));
    if (legacyRestrictedWouldAdmit(trace))
        attempt.report(
            Rule::SccRestrictedWouldAdmit, trace.refusals.first().field,
            u"The old SCC restricted would admit the pod, so it may run on a cluster that began before 4.11. "
            u"Newer clusters grant only restricted-v2: change the pod to meet that."_s);
}

/// The validating pass. Upstream has it because webhooks may change the pod after an SCC was chosen.
void confirmScc(Attempt &attempt)
{
    const PodTrace &trace = attempt.trace;
    const Value &admitted = trace.firstStepOf(plugins::securityContextConstraint)->after;
    if (trace.sccs.isEmpty() || (admitted["spec"] == attempt.spec() && admitted["metadata"] == attempt.pod["metadata"]))
        return;
    const auto admitsAsItIs = [&](const Scc &scc) {
        return filledIn(attempt.pod, scc) == attempt.pod
            && sccViolations(attempt.pod, scc, attempt.context.facts).isEmpty();
    };
    if (admitsAsItIs(*std::ranges::find(trace.sccs, SccOutcome::Chosen, &SccTrial::outcome)->scc))
        return;
    const SccUsers users(trace);
    if (std::ranges::none_of(trace.sccs, [&](const SccTrial &trial) {
            return users.accessTo(*trial.scc).grant && admitsAsItIs(*trial.scc);
        }))
        attempt.refuse(
            {{"spec"},
             phrase(u"The pod has changed since %1 admitted it, and no usable SCC admits it as it is now.", trace.scc),
             u"Remove the fields whose feature gate is off, or turn it on."_s});
}

} // namespace

const Plugin plugins::securityContextConstraint{
    .name = "security.openshift.io/SecurityContextConstraint"_L1,
    .purpose = u"Picks the first SCC that the pod may use and that admits it, and fills in the security context.",
    .mutate = chooseScc,
    .validate = confirmScc,
};

} // namespace slipway
