// Follows kubernetes/apiserver, pkg/admission/plugin/policy/validating/dispatcher.go and validator.go.
#include "policy/validating.h"

#include "policy/scope.h"

#include <algorithm>

namespace slipway {
namespace {

using Effect = PolicyRemark::Effect;

/// Works out what one invocation has to say, supposing that it takes place.
class Validator
{
public:
    Validator(const PolicyInvocation &invocation, PolicySubject &subject, qint64 &stepsLeft, PolicyTurn &turn)
        : m_invocation(invocation)
        , m_scope(invocation, subject, stepsLeft)
        , m_turn(turn)
        , m_doubt(invocation.doubt)
    {
    }

    QList<PolicyRemark> run()
    {
        if (!m_invocation.misconfiguration.isEmpty())
            addError(m_invocation.misconfiguration, nullptr, Effect::Denies);
        else if (meetsConditions())
            runExpressions();
        if (!m_remarks.isEmpty() && !m_doubt.isEmpty())
            return {undecidedRemark(m_invocation, m_doubt, m_doubted)};
        // The API server tells only the first refusal, and what else might happen no longer matters then.
        const auto denial = std::ranges::find(m_remarks, Effect::Denies, &PolicyRemark::effect);
        return denial == m_remarks.end() ? m_remarks : QList{*denial};
    }

private:
    /// What a failure does under the binding's actions. Audit alone does nothing that a user sees.
    std::optional<Effect> effectOfFailure() const
    {
        if (m_invocation.binding->denies)
            return Effect::Denies;
        return m_invocation.binding->warns ? std::optional(Effect::Warns) : std::nullopt;
    }

    void addError(const QString &clause, const PolicyExpression *culprit, std::optional<Effect> effect)
    {
        if (m_invocation.policy->ignoresErrors)
            m_turn.ignoredError = clause;
        else if (effect)
            m_remarks.emplace_back(errorRemark(m_invocation, clause, culprit)).effect = *effect;
    }

    bool meetsConditions()
    {
        const PolicyExpression *culprit = nullptr;
        const cel::Datum outcome = m_scope.testConditions(&culprit);
        if (outcome.isUnknown()) {
            m_doubt = outcome.as<cel::Fault>()->cause;
            m_doubted = culprit;
        } else if (outcome.isFault()) {
            addError(m_scope.holdsSecrets() ? m_scope.describeFault(*culprit) : outcome.as<cel::Fault>()->cause,
                     culprit, effectOfFailure());
        }
        return outcome.isUnknown() || outcome == cel::Datum(true);
    }

    void addFailure(const PolicyValidation &validation, Effect effect)
    {
        QString message = m_scope.messageOf(validation);
        if (!message.endsWith(u'.') && !message.endsWith(u'!') && !message.endsWith(u'?'))
            message += u'.';
        const QString verb = effect == Effect::Denies ? u"says"_s : u"warns"_s;
        m_remarks.append(
            {effect, phrase(u"The policy %1 %2: %3", m_invocation.policy->object->name, verb, message),
             phrase(u"Meet the policy, or exempt the object in the binding %1.", m_invocation.binding->object->name),
             validation.test.field.place(), fieldReadBy(validation.test)});
    }

    void runExpressions()
    {
        m_turn.hasRun = true;
        const std::optional<Effect> effect = effectOfFailure();
        for (const PolicyValidation &validation : m_invocation.policy->validations) {
            if (!effect || std::ranges::contains(m_remarks, Effect::Denies, &PolicyRemark::effect))
                break;
            const cel::Datum result = m_scope.evaluate(validation.test);
            if (result.isUnknown())
                m_remarks.append(undecidedRemark(m_invocation, result.as<cel::Fault>()->cause, &validation.test));
            else if (result.isFault())
                addError(m_scope.describeFault(validation.test), &validation.test, effect);
            else if (result != cel::Datum(true))
                addFailure(validation, *effect);
        }
        // An error in an audit annotation refuses the object, whatever the binding's actions are.
        for (const PolicyExpression &value : m_invocation.policy->auditValues) {
            if (const cel::Datum result = m_scope.evaluate(value); result.isFault() && !result.isUnknown())
                addError(m_scope.describeFault(value), &value, Effect::Denies);
        }
    }

    const PolicyInvocation &m_invocation;
    PolicyScope m_scope;
    PolicyTurn &m_turn;
    QString m_doubt;
    const PolicyExpression *m_doubted = nullptr;
    QList<PolicyRemark> m_remarks;
};

} // namespace

QList<PolicyTurn> runValidatingPolicies(const QList<AdmissionPolicy> &policies, const PolicyRequest &request,
                                        const Value &object)
{
    QList<PolicyTurn> turns;
    PolicySubject subject(request, object, PolicyPhase::Validating);
    qint64 stepsLeft = policyStepsFor(object);
    for (const AdmissionPolicy &policy : policies) {
        const QList<PolicyInvocation> invocations = invocationsOf(policy, request, object);
        if (invocations.isEmpty())
            continue;
        PolicyTurn turn{&policy, object};
        for (const PolicyInvocation &invocation : invocations) {
            const QList<PolicyRemark> remarks = Validator(invocation, subject, stepsLeft, turn).run();
            turn.remarks += remarks;
            if (turn.has(Effect::Denies) || (stepsLeft <= 0 && turn.has(Effect::Undecided)))
                break;
        }
        turns.append(turn);
    }
    return turns;
}

} // namespace slipway
