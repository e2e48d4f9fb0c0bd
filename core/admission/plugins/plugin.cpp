#include "admission/plugins/plugin.h"

namespace slipway {

Attempt::Attempt(PodVerdict &verdict)
    : verdict(verdict)
    , project(*verdict.project)
    , cluster(*project.cluster)
    , pod(verdict.submitted)
{
}

void Attempt::explain(const QString &reason, const Place &origin)
{
    AdmissionStep &step = verdict.steps.last();
    step.reason = reason;
    step.weight = StepWeight::Notable;
    step.origin = origin.file.isEmpty() ? Place() : origin;
}

void Attempt::explainAsRoutine(const QString &reason, const Place &origin)
{
    explain(reason, origin);
    verdict.steps.last().weight = StepWeight::Routine;
}

void Attempt::refuse(const Refusal &refusal, const Place &origin)
{
    if (!isRefused())
        explain(refusal.cause, origin);
    verdict.refusals.append(refusal);
    report(Rule::PodDenied, refusal.field,
           phrase(u"%1 refuses the pod. %2", verdict.steps.last().shortName(), refusal.inFull()));
}

void Attempt::refuseOver(const InputFault &fault)
{
    refuse({{}, fault.cause, fault.wayOut}, fault.place);
    verdict.findings.append(findingOf(fault));
}

void Attempt::report(Rule rule, const FieldPath &field, const QString &message)
{
    verdict.findings.append({rule, verdict.placeOf(field), message});
}

} // namespace slipway
