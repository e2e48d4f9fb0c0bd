#include "admission/plugins/plugin.h"

namespace slipway {

Attempt::Attempt(PodTrace &trace)
    : trace(trace)
    , project(*trace.project)
    , context(*project.context)
    , pod(trace.submitted)
{
}

const NodeIndex &Attempt::askAboutNodes()
{
    trace.hasAskedAboutNodes = true;
    return *trace.nodeIndex;
}

void Attempt::explain(const QString &reason, const Place &origin)
{
    AdmissionStep &step = trace.steps.last();
    step.reason = reason;
    step.weight = StepWeight::Notable;
    step.origin = origin.file.isEmpty() ? Place() : origin;
}

void Attempt::explainAsRoutine(const QString &reason, const Place &origin)
{
    explain(reason, origin);
    trace.steps.last().weight = StepWeight::Routine;
}

void Attempt::refuse(const Refusal &refusal, const Place &origin)
{
    if (!isRefused())
        explain(refusal.cause, origin);
    trace.refuser = trace.steps.last().plugin;
    trace.refusals.append(refusal);
    report(Rule::PodDenied, refusal.field,
           phrase(u"%1 refuses the pod. %2", trace.steps.last().shortName(), refusal.inFull()));
    if (!origin.file.isEmpty())
        trace.findings.last().setRelated({{origin, u"What makes it refuse the pod"_s}});
}

void Attempt::refuseBecauseOf(const InputFault &fault)
{
    refuse({{}, fault.cause, fault.remedy}, fault.place);
    trace.findings.append(findingOf(fault));
}

void Attempt::report(Rule rule, const FieldPath &field, const QString &message)
{
    trace.findings.append({rule, trace.placeOf(field), message});
}

} // namespace slipway
