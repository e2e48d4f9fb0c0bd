// Follows kubernetes/apiserver, pkg/admission/plugin/cel/activation.go and webhook/matchconditions/matcher.go.
#include "policy/scope.h"

#include "policy/datums.h"
#include "policy/expressions.h"
#include "secrets/masking.h"

#include <QRegularExpression>

#include <algorithm>

namespace slipway {
namespace {

constexpr qsizetype firstVariableSlot = std::to_underlying(PolicySlot::Count);

qint64 countValues(const Value &value)
{
    qint64 count = 1 + value.utf8().size() / 64;
    for (const Value &item : value.items())
        count += countValues(item);
    for (const Value::Member &member : value.members())
        count += countValues(member.value);
    return count;
}

/// Also hides a container's variables, and the copy of the object that `oc apply` leaves in an annotation.
Value withoutPrivateValues(const Value &object)
{
    constexpr QByteArrayView lastApplied("kubectl.kubernetes.io/last-applied-configuration");
    return withEachMap(withSecretsMasked(object), [&](const Value &map) {
        if (map[lastApplied].exists())
            return map.with(lastApplied, toText(hiddenText));
        return map["value"].isString() && isCredentialKey(map["name"].toString())
            ? map.with("value", toText(hiddenText))
            : map;
    });
}

Place placeOfCulprit(const PolicyInvocation &invocation, const PolicyExpression *culprit)
{
    return culprit ? culprit->field.place() : invocation.binding->object->place();
}

} // namespace

qint64 policyStepsFor(const Value &object)
{
    return policyLimits::stepsPerObject + policyLimits::stepsPerValue * countValues(object);
}

PolicySubject::PolicySubject(const PolicyRequest &request, Value object, PolicyPhase phase)
    : request(request)
    , object(std::move(object))
    , m_phase(phase)
{
}

const QList<cel::Datum> &PolicySubject::datums()
{
    if (m_datums.isEmpty())
        m_datums = requestDatums(request, object, m_phase);
    return m_datums;
}

QList<cel::Datum> PolicySubject::maskedDatums() const
{
    PolicyRequest masked = request;
    masked.old = withoutPrivateValues(request.old);
    return requestDatums(masked, withoutPrivateValues(object), m_phase);
}

PolicyScope::PolicyScope(const PolicyInvocation &invocation, PolicySubject &subject, qint64 &stepsLeft)
    : m_invocation(invocation)
    , m_subject(subject)
    , m_stepsLeft(stepsLeft)
    , m_values(valuesFrom(subject.datums(), invocation.parameter ? invocation.parameter->datum : cel::Datum()))
{
}

PolicyScope::Values PolicyScope::valuesFrom(QList<cel::Datum> datums, const cel::Datum &parameter) const
{
    static const cel::Datum authorizer = cel::unknown(u"it asks the cluster's authorizer"_s);
    static const cel::Datum allVariables = cel::unknown(u"Slipway reads variables only as variables.NAME"_s);
    if (m_invocation.isConverted) {
        const cel::Datum converted = cel::unknown(u"it reads the object in another API version"_s);
        for (const PolicySlot slot : {PolicySlot::Object, PolicySlot::OldObject}) {
            if (cel::Datum &object = datums[std::to_underlying(slot)]; !object.isNull()) {
                const cel::Datum *metadata = object.as<cel::Map>()->find("metadata"_ba);
                object = cel::Map{{"metadata"_ba, "apiVersion"_ba, "kind"_ba, "spec"_ba, "status"_ba},
                                  {metadata ? *metadata : converted, converted, converted, converted, converted}};
            }
        }
    }
    const QString &missing = m_invocation.missingParameter;
    datums += {missing.isEmpty() ? parameter : cel::unknown(missing), authorizer, allVariables};
    const qsizetype count = m_invocation.policy->variables.size();
    datums.resize(firstVariableSlot + count, allVariables);
    return {datums, QList<bool>(count, false)};
}

PolicyScope::Values &PolicyScope::maskedValues()
{
    const PolicyParameter *parameter = m_invocation.parameter;
    if (!m_masked)
        m_masked = valuesFrom(m_subject.maskedDatums(),
                              parameter ? plainDatum(withoutPrivateValues(parameter->stored)) : cel::Datum());
    return *m_masked;
}

cel::Datum PolicyScope::runProgram(const PolicyExpression &expression, const QList<cel::Datum> &values)
{
    if (!expression.program)
        return cel::unknown(u"an expression is past a limit: "_s + expression.program.error());
    const qint64 allowed = std::clamp<qint64>(m_stepsLeft, 0, policyLimits::expressionSteps);
    qint64 unused = allowed;
    const auto result = cel::evaluate(*expression.program, values, unused);
    m_stepsLeft -= allowed - std::max<qint64>(unused, 0);
    return result.value_or(cel::unknown(u"it takes more steps than Slipway spends on one object"_s));
}

cel::Datum PolicyScope::evaluateIn(Values &values, const PolicyExpression &expression)
{
    // A variable uses only earlier ones. An error is a value, so it does no harm to evaluate one that goes unread.
    const QList<PolicyExpression> &variables = m_invocation.policy->variables;
    QList<qsizetype> needed;
    for (QList<qsizetype> open = expression.variables; !open.isEmpty();) {
        if (const qsizetype index = open.takeLast(); !std::exchange(values.isEvaluated[index], true)) {
            needed.append(index);
            open += variables[index].variables;
        }
    }
    std::ranges::sort(needed);
    for (const qsizetype index : std::as_const(needed))
        values.bySlot[firstVariableSlot + index] = runProgram(variables[index], values.bySlot);
    return runProgram(expression, values.bySlot);
}

/// A field that seems to be missing may have a default that Slipway does not know.
cel::Datum PolicyScope::allowingForDefaults(const cel::Datum &result) const
{
    if (m_subject.request.hasAllDefaults || !result.isFault() || result.isUnknown())
        return result;
    return cel::unknown(u"it fails on the object as written, and the defaults of this kind are not known"_s);
}

cel::Datum PolicyScope::evaluate(const PolicyExpression &expression)
{
    return allowingForDefaults(evaluateIn(m_values, expression));
}

cel::Datum PolicyScope::testConditions(const PolicyExpression **culprit)
{
    // The API server gives conditions no namespace.
    QList<cel::Datum> values = m_values.bySlot;
    values[std::to_underlying(PolicySlot::NameSpace)] = cel::Datum();
    cel::Datum outcome = true;
    for (const PolicyExpression &condition : m_invocation.policy->conditions) {
        const cel::Datum result = allowingForDefaults(runProgram(condition, values));
        if (result == cel::Datum(false))
            return result;
        if (result.isUnknown() || (result.isFault() && !outcome.isFault())) {
            outcome = result;
            *culprit = &condition;
        }
    }
    return outcome;
}

QString PolicyScope::messageOf(const PolicyValidation &validation)
{
    constexpr qsizetype longestMessage = qsizetype{5} * 1024;
    if (validation.messageExpression.field->exists()) {
        const cel::Datum result = evaluateIn(maskedValues(), validation.messageExpression);
        const cel::Text text = result.as<cel::Text>() ? result.as<cel::Text>()->trimmed() : cel::Text();
        if (!text.isEmpty() && text.size() <= longestMessage && !text.contains('\n'))
            return withUsersMasked(toText(text));
    }
    if (!validation.message.isEmpty())
        return validation.message;
    return u"it does not meet "_s + validation.test.field->toString().simplified();
}

bool PolicyScope::holdsSecrets()
{
    const qsizetype count = std::to_underlying(PolicySlot::Authorizer);
    return maskedValues().bySlot.first(count) != m_values.bySlot.first(count);
}

QString PolicyScope::describeFault(const PolicyExpression &expression)
{
    const cel::Datum result = evaluateIn(maskedValues(), expression);
    return result.isFault() ? result.as<cel::Fault>()->cause : u"a value does not suit it"_s;
}

PolicyRemark errorRemark(const PolicyInvocation &invocation, const QString &clause, const PolicyExpression *culprit)
{
    const QString &name = invocation.policy->object->name;
    if (!culprit)
        return {PolicyRemark::Effect::Denies,
                phrase(u"The policy %1 cannot run with the binding %2, since %3.", name,
                       invocation.binding->object->name, clause),
                u"Add what is missing, or correct the binding."_s,
                invocation.binding->object->spec()["paramRef"].place()};
    return {PolicyRemark::Effect::Denies, phrase(u"The policy %1 fails with an error: %2.", name, clause),
            u"Change the object, or make the expression allow for it, as with has()."_s, culprit->field.place(),
            fieldReadBy(*culprit)};
}

PolicyRemark undecidedRemark(const PolicyInvocation &invocation, const QString &clause, const PolicyExpression *culprit)
{
    return {PolicyRemark::Effect::Undecided,
            phrase(u"Slipway cannot tell what the policy %1 makes of this, since %2.", invocation.policy->object->name,
                   clause),
            u"Try it with \"oc apply --dry-run=server\"."_s, placeOfCulprit(invocation, culprit)};
}

FieldPath fieldReadBy(const PolicyExpression &expression)
{
    static const QRegularExpression pattern(uR"((?<![\w.])object((?:\.\??\w++(?!\()){1,20}))"_s);
    FieldPath path;
    const QString fields = pattern.match(expression.field->toString()).captured(1).remove(u'?');
    for (const QString &key : fields.split(u'.', Qt::SkipEmptyParts))
        path.append(key.toUtf8());
    return path;
}

} // namespace slipway
