// Follows kubernetes/kubernetes, staging/src/k8s.io/pod-security-admission/admission/admission.go.
#include "admission/plugins/plugin.h"
#include "admission/podfix.h"
#include "admission/workloads.h"

namespace slipway {
namespace {

constexpr QStringView exemptCreator = u"system:serviceaccount:openshift-infra:build-controller";

QStringList securityRemedies(const Attempt &attempt, SecurityPolicy policy, const QList<Violation> &violations,
                             const char *mode)
{
    policy.level = SecurityLevel::Baseline;
    const bool passesBaseline =
        securityViolations(attempt.pod, policy, attempt.context.userNamespaceRelief()).isEmpty();
    return {describeFixes(violations, podPathIn(*attempt.trace.source)) + u"."_s,
            phrase(u"Or label the namespace %1=%2.", securityLabel(mode),
                   levelName(passesBaseline ? SecurityLevel::Baseline : SecurityLevel::Privileged))};
}

void judgeByStandards(Attempt &attempt)
{
    PodTrace &trace = attempt.trace;
    if (trace.creator.name == exemptCreator) {
        attempt.explain(u"The build controller is exempt."_s);
        return;
    }
    const SecurityPolicy &enforce = attempt.project.security.enforce;
    const SecurityPolicy &warn = attempt.project.security.warn;
    const UserNamespaceRelief relief = attempt.context.userNamespaceRelief();
    trace.securityViolations = securityViolations(attempt.pod, enforce, relief);
    if (const QList<Violation> &violations = trace.securityViolations; !violations.isEmpty()) {
        attempt.refuse({violations.first().field,
                        phrase(u"The namespace %1 enforces the level %2, but %3.", attempt.project.name(),
                               levelName(enforce.level), describeViolations(violations)),
                        securityRemedies(attempt, enforce, violations, "enforce")},
                       enforce.place);
        trace.findings.last() = trace.findings.last().withFix(fixFor(violations, *trace.source));
        return;
    }
    if (warn.level != enforce.level || warn.minor != enforce.minor)
        trace.securityWarnings = securityViolations(attempt.pod, warn, relief);
    const QList<Violation> &warnings = trace.securityWarnings;
    if (warnings.isEmpty()) {
        attempt.explainAsRoutine(
            phrase(u"The pod meets the level %1.", levelName(std::max(enforce.level, warn.level))));
        return;
    }
    const QString cause = phrase(u"The pod is admitted with a warning, since it is short of the level %1: %2.",
                                 levelName(warn.level), describeViolations(warnings));
    attempt.explain(cause, warn.place);
    attempt.report(Rule::PodSecurityWarning, warnings.first().field,
                   phrase(u"%1 %2", cause, securityRemedies(attempt, warn, warnings, "warn").join(u' ')));
    trace.findings.last() = trace.findings.last().withFix(fixFor(warnings, *trace.source));
}

} // namespace

const Plugin plugins::podSecurity{
    .name = "PodSecurity"_L1,
    .purpose = u"Holds the pod to the Pod Security level that its namespace is labelled with.",
    .validate = judgeByStandards,
};

} // namespace slipway
