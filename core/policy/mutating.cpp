// Follows kubernetes/apiserver, pkg/admission/plugin/policy/mutating/dispatcher.go.
#include "policy/mutating.h"

#include "policy/applyconfiguration.h"
#include "policy/datums.h"
#include "policy/jsonpatch.h"
#include "policy/scope.h"

namespace slipway {
namespace {

/// A struct's type must be named after the path at which it stands: `Object.spec{…}` under `spec`.
Result<void> checkTypeNames(const cel::Datum &datum, const QByteArray &path)
{
    const auto *map = datum.as<cel::Map>();
    const auto *list = datum.as<cel::List>();
    if (map && !map->typeName.isEmpty() && map->typeName != path)
        return failure(u"%1{…} stands where %2{…} belongs", map->typeName, path);
    for (qsizetype index = 0; map && index < map->keys.size(); ++index) {
        const auto *key = map->keys[index].as<cel::Text>();
        if (auto checked = checkTypeNames(map->values[index], key ? path + '.' + *key : path); !checked)
            return checked;
    }
    for (const cel::Datum &item : list ? list->items : QList<cel::Datum>()) {
        if (auto checked = checkTypeNames(item, path); !checked)
            return checked;
    }
    return {};
}

Result<Value> patchIn(const cel::Datum &result, const PolicyMutation &mutation)
{
    if (!mutation.isJsonPatch)
        return checkTypeNames(result, "Object").and_then([&] { return plainValue(result); });
    if (!result.as<cel::List>())
        return failure(u"it gives no list of patches");
    for (const cel::Datum &operation : result.as<cel::List>()->items) {
        const cel::Datum *value = operation.as<cel::Map>() ? operation.as<cel::Map>()->find("value"_ba) : nullptr;
        if (!value || !value->as<cel::Map>() || value->as<cel::Map>()->typeName.isEmpty())
            continue;
        if (const auto checked = checkTypeNames(*value, value->as<cel::Map>()->typeName); !checked)
            return std::unexpected(checked.error());
    }
    return plainValue(result);
}

/// Runs one invocation on the object that `turn` holds.
class Mutator
{
public:
    Mutator(const PolicyInvocation &invocation, const PolicyRequest &request, qint64 &stepsLeft, PolicyTurn &turn)
        : m_invocation(invocation)
        , m_request(request)
        , m_stepsLeft(stepsLeft)
        , m_turn(turn)
        , m_object(turn.after)
    {
    }

    void run(MutationHistory &history)
    {
        const std::pair key(m_invocation.binding, m_invocation.parameter);
        if (m_invocation.isConverted)
            doubt(u"it changes the object in another API version"_s, nullptr);
        else if (!m_invocation.misconfiguration.isEmpty())
            fail(m_invocation.misconfiguration, nullptr);
        else if (meetsConditions() && (!history.isSecondPass || history.repeatable.contains(key)))
            runMutations();

        // What may not happen is not applied.
        if (!m_doubt.isEmpty() && (m_isUndecided || !m_remarks.isEmpty() || m_object != m_turn.after)) {
            m_turn.remarks.append(undecidedRemark(m_invocation, m_doubt, m_doubted));
            return;
        }
        m_turn.remarks += m_remarks;
        m_turn.after = m_object;
        history.needsSecondPass = history.needsSecondPass || m_hasPatched;
        if (m_hasRun && m_invocation.policy->mayRunAgain)
            history.repeatable.append(key);
    }

private:
    void doubt(const QString &clause, const PolicyExpression *culprit)
    {
        m_doubt = clause;
        m_doubted = culprit;
        m_isUndecided = true;
    }

    void fail(const QString &clause, const PolicyExpression *culprit)
    {
        if (m_invocation.policy->ignoresErrors)
            m_turn.ignoredError = clause;
        else
            m_remarks.append(errorRemark(m_invocation, clause, culprit));
    }

    void failToPatch(const QString &clause, const PolicyExpression &culprit, bool mayBeIgnored)
    {
        if (mayBeIgnored && m_invocation.policy->ignoresErrors) {
            m_turn.ignoredError = clause;
            return;
        }
        m_remarks.append(
            {PolicyRemark::Effect::Denies,
             phrase(u"The policy %1 cannot make its change: %2.", m_invocation.policy->object->name, clause),
             u"Correct the mutation, or give it a match condition."_s, culprit.field.place()});
    }

    bool meetsConditions()
    {
        if (m_invocation.policy->conditions.isEmpty())
            return true;
        PolicySubject subject(m_request, m_object, PolicyPhase::Mutating);
        PolicyScope scope(m_invocation, subject, m_stepsLeft);
        const PolicyExpression *culprit = nullptr;
        const cel::Datum outcome = scope.testConditions(&culprit);
        if (outcome.isUnknown()) {
            m_doubt = outcome.as<cel::Fault>()->cause;
            m_doubted = culprit;
        } else if (outcome.isFault()) {
            fail(scope.holdsSecrets() ? scope.describeFault(*culprit) : outcome.as<cel::Fault>()->cause, culprit);
        }
        return outcome.isUnknown() || outcome == cel::Datum(true);
    }

    void runMutations()
    {
        m_hasRun = true;
        m_turn.hasRun = true;
        for (const PolicyMutation &mutation : m_invocation.policy->mutations) {
            if (!m_isUndecided && m_remarks.isEmpty())
                mutate(mutation);
        }
    }

    void mutate(const PolicyMutation &mutation)
    {
        PolicySubject subject(m_request, m_object, PolicyPhase::Mutating);
        PolicyScope scope(m_invocation, subject, m_stepsLeft);
        const cel::Datum result = scope.evaluate(mutation.patch);
        // The object is converted and decoded anew for each mutation.
        m_stepsLeft -= result.weight() + subject.datums().first().weight();
        const QString tooCostly = u"it takes more steps than Slipway spends on one object"_s;
        if (const cel::Datum *hidden = result.firstUnknown(); hidden || m_stepsLeft < 0)
            return doubt(hidden ? hidden->as<cel::Fault>()->cause : tooCostly, &mutation.patch);
        if (result.isFault())
            return fail(scope.describeFault(mutation.patch), &mutation.patch);
        if (!mutation.isJsonPatch && !m_request.schema)
            return doubt(u"there is no schema that says how its lists merge"_s, &mutation.patch);

        const Result<Value> patched = patchIn(result, mutation).and_then([&](const Value &patch) {
            return mutation.isJsonPatch ? applyJsonPatch(m_object, patch, m_stepsLeft)
                                        : applyConfiguration(m_object, patch, m_request.schema->root);
        });
        if (m_stepsLeft < 0)
            return doubt(tooCostly, &mutation.patch);
        const Result<Value> decoded = patched.and_then(m_request.decode);
        if (!decoded) {
            // A JSON patch whose result cannot be decoded is an internal error, which no failure policy forgives.
            return failToPatch(scope.holdsSecrets() ? u"the result does not fit the kind"_s : decoded.error(),
                               mutation.patch, !patched || !mutation.isJsonPatch);
        }
        m_object = *decoded;
        m_hasPatched = true;
    }

    const PolicyInvocation &m_invocation;
    const PolicyRequest &m_request;
    qint64 &m_stepsLeft;
    PolicyTurn &m_turn;
    Value m_object;
    QList<PolicyRemark> m_remarks;
    QString m_doubt = m_invocation.doubt;
    const PolicyExpression *m_doubted = nullptr;
    bool m_isUndecided = false; ///< Even if the invocation takes place, its result is unknown.
    bool m_hasRun = false;
    bool m_hasPatched = false;
};

} // namespace

QList<PolicyTurn> runMutatingPolicies(const QList<AdmissionPolicy> &policies, const PolicyRequest &request,
                                      const Value &object, MutationHistory &history)
{
    QList<PolicyTurn> turns;
    qint64 stepsLeft = policyStepsFor(object);
    for (const AdmissionPolicy &policy : policies) {
        // Selectors see the object as it was before any policy changed it.
        const QList<PolicyInvocation> invocations = invocationsOf(policy, request, object);
        if (invocations.isEmpty())
            continue;
        PolicyTurn turn{&policy, turns.isEmpty() ? object : turns.last().after};
        for (const PolicyInvocation &invocation : invocations) {
            if (stepsLeft >= 0 || !turn.has(PolicyRemark::Effect::Undecided))
                Mutator(invocation, request, stepsLeft, turn).run(history);
        }
        turns.append(turn);
        if (turn.has(PolicyRemark::Effect::Denies))
            break;
    }
    return turns;
}

QList<PolicyTurn> runBothMutatingPasses(const QList<AdmissionPolicy> &policies, const PolicyRequest &request,
                                        const Value &object)
{
    MutationHistory history;
    QList<PolicyTurn> turns = runMutatingPolicies(policies, request, object, history);
    history.isSecondPass = true;
    if (history.needsSecondPass && !turns.last().has(PolicyRemark::Effect::Denies))
        turns += runMutatingPolicies(policies, request, turns.last().after, history);
    return turns;
}

} // namespace slipway
