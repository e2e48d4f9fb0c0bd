#include "admission/plugins/plugin.h"

namespace slipway {

Attempt::Attempt(PodVerdict &verdict, const NodeIndex &nodes)
    : verdict(verdict)
    , project(*verdict.project)
    , context(*project.context)
    , pod(verdict.submitted)
    , m_nodes(nodes)
{
}

const NodeIndex &Attempt::askAboutNodes()
{
    verdict.hasAskedAboutNodes = true;
    return m_nodes;
}

void Attempt::explain(const QString &reason, const Place &origin)
{
    AdmissionStep &step = verdict.steps.last();
    step.reason = reason;
    step.weight = StepWeight::Notable;
    step.cause = origin.file.isEmpty() ? nullptr : std::make_shared<const Place>(origin);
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
    if (!origin.file.isEmpty())
        verdict.findings.last().setRelated({{origin, u"What makes it refuse the pod"_s}});
}

void Attempt::refuseBecauseOf(const InputFault &fault)
{
    refuse({{}, fault.cause, fault.remedy}, fault.place);
    verdict.findings.append(findingOf(fault));
}

void Attempt::report(Rule rule, const FieldPath &field, const QString &message)
{
    verdict.findings.append({rule, verdict.placeOf(field), message});
}

} // namespace slipway
