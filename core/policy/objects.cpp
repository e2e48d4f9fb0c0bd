#include "policy/objects.h"

#include "acm/fragments.h"
#include "document/jsonwriter.h"
#include "document/patch.h"
#include "parallel/parallel.h"
#include "policy/mutating.h"
#include "policy/scope.h"
#include "policy/storedform.h"
#include "policy/validating.h"

#include <algorithm>

namespace slipway {
namespace {

Findings findingsOfTurns(const QList<PolicyTurn> &turns, const Object &object)
{
    Findings findings;
    for (const PolicyTurn &turn : turns) {
        for (const PolicyRemark &remark : turn.remarks)
            findings.append(remark.toFinding(fieldAt(object.field(), remark.field).place()));
    }
    return findings;
}

/// It names the fields and not their values, which may be secret.
Finding changeFinding(const Object &object, const PolicyTurn &turn, const Value &before)
{
    QStringList fields;
    for (const PatchOperation &operation : patchBetween(before, turn.after))
        fields.append(pathToText(operation.path));
    return Finding(Rule::AdmissionPolicyMutates, object.place(),
                   phrase(u"The policy %1 changes %2, so the cluster's copy will differ from the manifest. Write that "
                          u"here too, if a tool compares the two.",
                          turn.policy->object->name, listed(fields, 5)))
        .withRelated(turn.policy->object->place(), u"The policy"_s);
}

/// The API server checks the object only after the mutations.
Findings faultsOfMutated(const Object &object, const Value &mutated, const PolicyVerdict &verdict,
                         const SchemaValidation &schemas)
{
    Findings faults = errorsOf(
        validateObject(schemas, std::make_shared<const Object>(object.holding(mutated)), verdict.replaced).findings);
    for (Finding &fault : faults) {
        fault = Finding(Rule::AdmissionPolicyDenied, fault.place,
                        u"The API server refuses the object as the mutating policies leave it. "_s + fault.message);
    }
    return faults;
}

/// The chain has judged the pod as a new one. What the cluster has added to the old one is not known.
Findings doubtsAboutPodUpdate(const Object &pod, const PolicySet &policies, const PolicyRequest &update)
{
    PolicyRequest create = update;
    create.old = {};
    Findings findings;
    for (const AdmissionPolicy &policy : policies.validating) {
        const QList<PolicyInvocation> invocations = invocationsOf(policy, update, pod.value);
        const bool readsOld = toCompactJson(policy.object->value["spec"]).contains("oldObject");
        if (!invocations.isEmpty() && (readsOld || invocationsOf(policy, create, pod.value).isEmpty()))
            findings.append(undecidedRemark(invocations.first(), u"it judges an update of a running pod"_s, nullptr)
                                .toFinding(pod.place()));
    }
    return findings;
}

Findings judgeObject(const PolicyVerdict &verdict, const PolicySet &policies, const SchemaValidation &schemas)
{
    const Object &object = *verdict.object;
    const KindSchemaPtr schema = schemas.schemaOf(object).value_or(nullptr);
    PolicyRequest request = policies.requestFor(object, schema);
    request.nameSpaceObject = verdict.nameSpace;
    if (verdict.replaced)
        request.old = storedForm(verdict.replaced->value, object.type(), schema.get());
    if (object.is({groups::core, "Pod"}))
        return verdict.replaced && verdict.replaced->value != object.value
            ? doubtsAboutPodUpdate(object, policies, request)
            : Findings();

    const Value submitted = storedForm(object.value, object.type(), schema.get());
    const QList<PolicyTurn> turns = runBothMutatingPasses(policies.mutating, request, submitted);
    Findings findings = findingsOfTurns(turns, object);
    Value value = submitted;
    for (const PolicyTurn &turn : turns) {
        if (turn.after != value)
            findings.append(changeFinding(object, turn, value));
        value = turn.after;
    }
    if (value != submitted && !hasErrors(findings))
        findings += faultsOfMutated(object, value, verdict, schemas);
    if (!hasErrors(findings))
        findings += findingsOfTurns(runValidatingPolicies(policies.validating, request, value), object);
    return withoutRepeats(findings);
}

} // namespace

PolicyJudgement judgeByPolicies(const Cluster &cluster, const PolicySetPtr &policies, const SchemaValidation &schemas,
                                const PolicyJudgement *previous)
{
    PolicyJudgement result{policies};
    if (policies->isEmpty())
        return result;
    QList<PolicyVerdict> open;
    for (const ObjectVerdict &verdict : schemas.verdicts) {
        const Object &object = *verdict.object;
        const auto schema = schemas.schemaOf(object);
        if (schema && !hasErrors(verdict.findings) && !acm::isPolicyFragment(object)
            && policies->concerns(object, *schema))
            open.append({verdict.object, verdict.replaced, cluster.find(kinds::nameSpace, object.nameSpace)});
    }
    QHash<const Object *, const PolicyVerdict *> known;
    if (previous && previous->policies == policies) {
        for (const PolicyVerdict &verdict : previous->verdicts)
            known.insert(verdict.object.get(), &verdict);
    }
    result.verdicts = mapInParallel(open, [&](PolicyVerdict verdict) {
        const PolicyVerdict *same = known.value(verdict.object.get());
        const bool isSame = same && same->replaced == verdict.replaced && same->nameSpace == verdict.nameSpace;
        verdict.findings = isSame ? same->findings : judgeObject(verdict, *policies, schemas);
        return verdict;
    });
    for (const PolicyVerdict &verdict : std::as_const(result.verdicts))
        result.findings += verdict.findings;
    return result;
}

} // namespace slipway
