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
                       {"origin", unlessZero(Value::map(placeAsJson(step.origin())))},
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

Value podAsJson(const PodVerdict &verdict, const Value &nodes)
{
    Value::Items steps;
    std::ranges::transform(verdict.steps, std::back_inserter(steps), stepAsJson);
    Value::Items sccs;
    std::ranges::transform(verdict.sccs, std::back_inserter(sccs), trialAsJson);
    const NamespaceSecurity &security = verdict.project->security;
    return Value::map({
        {"source", verdict.source->title()},
        {"namespace", verdict.nameSpace()},
        {"creator", verdict.creator.name},
        {"allowed", verdict.isAllowed()},
        {"deniedBy", textOrNull(verdict.deniedBy())},
        {"submitted", verdict.submitted},
        {"pod", verdict.isAllowed() ? verdict.pod() : Value()},
        {"steps", Value::list(steps)},
        {"scc", textOrNull(verdict.scc)},
        {"sccs", Value::list(sccs)},
        {"podSecurity",
         Value::map({{"enforce", levelName(security.enforce.level)},
                     {"warn", levelName(security.warn.level)},
                     {"violations", Value::strings(failedChecks(verdict.securityViolations))},
                     {"warnings", Value::strings(failedChecks(verdict.securityWarnings))}})},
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
        items.append(podAsJson(*verdict, nodes));
    }
    return Value::list(items);
}

} // namespace slipway
