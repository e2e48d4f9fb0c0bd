#include "admitreport.h"
#include "rendered.h"

namespace slipway {
namespace {

Value stepAsJson(const AdmissionStep &step)
{
    const Patch patch = step.patch();
    return Value::map({{"plugin", step.name()},
                       {"policy", step.policy ? Value(step.policy->name) : Value()},
                       {"phase", step.phase == AdmissionPhase::Mutate ? "mutate" : "validate"},
                       {"changed", !patch.isEmpty()},
                       {"reason", step.reason},
                       {"origin", unlessZero(Value::map(placeAsJson(step.origin)))},
                       {"patch", patchAsJson(patch)}});
}

Value trialAsJson(const SccTrial &trial)
{
    Value::Items reasons;
    for (const Violation &violation : trial.violations)
        reasons.append(Value::map({{"check", toText(violation.check)},
                                   {"field", pathToText(violation.field)},
                                   {"message", violation.message}}));
    return Value::map({{"name", trial.scc->name},
                       {"verdict", outcomeName(trial.outcome)},
                       {"failed", Value::strings(failedChecks(trial.violations))},
                       {"reasons", Value::list(reasons)}});
}

Value podAsJson(const PodTrace &trace, const Value &nodes)
{
    Value::Items steps;
    std::ranges::transform(trace.steps, std::back_inserter(steps), stepAsJson);
    Value::Items sccs;
    std::ranges::transform(trace.sccs, std::back_inserter(sccs), trialAsJson);
    const NamespaceSecurity &security = trace.project->security;
    return Value::map({
        {"source", trace.source->title()},
        {"namespace", trace.nameSpace()},
        {"creator", trace.creator.name},
        {"allowed", trace.isAllowed()},
        {"deniedBy", textOrNull(trace.deniedBy())},
        {"submitted", trace.submitted},
        {"pod", trace.isAllowed() ? trace.pod() : Value()},
        {"steps", Value::list(steps)},
        {"scc", textOrNull(trace.scc)},
        {"sccs", Value::list(sccs)},
        {"podSecurity",
         Value::map({{"enforce", levelName(security.enforce.level)},
                     {"warn", levelName(security.warn.level)},
                     {"violations", Value::strings(failedChecks(trace.securityViolations))},
                     {"warnings", Value::strings(failedChecks(trace.securityWarnings))}})},
        {"nodes", nodes},
    });
}

} // namespace

Value podsAsJson(const QList<PodVerdictPtr> &pods)
{
    QHash<const NodeFit *, Value> nodeLists{{nullptr, Value::list()}};
    Value::Items items;
    for (const PodVerdictPtr &verdict : pods) {
        Value &nodes = nodeLists[verdict->nodes.get()];
        if (!nodes.exists())
            nodes = Value::strings(verdict->nodes->namesIn(verdict->nodes->fitting));
        items.append(podAsJson(traceOf(*verdict), nodes));
    }
    return Value::list(items);
}

} // namespace slipway
