// Follows kubernetes/apiserver, pkg/admission/plugin/cel/compile.go and composition.go.
#include "policy/expressions.h"

#include "cel/checker.h"

#include <algorithm>

namespace slipway {
namespace {

constexpr QByteArrayView variablePrefix("variables.");

/// Each row is a type, and then its fields with their types.
constexpr QByteArrayView structRows = R"(
request kind:request.kind requestKind:request.kind resource:request.resource requestResource:request.resource
request subResource:string requestSubResource:string name:string namespace:string operation:string
request userInfo:request.userInfo dryRun:bool options:dyn
request.kind group:string version:string kind:string
request.resource group:string version:string resource:string
request.userInfo username:string uid:string groups:list<string> extra:map<string,list<string>>
namespaceObject metadata:namespaceObject.metadata spec:namespaceObject.spec status:namespaceObject.status
namespaceObject.metadata name:string generateName:string namespace:string UID:string resourceVersion:string
namespaceObject.metadata labels:map<string,string> annotations:map<string,string> finalizers:list<string>
namespaceObject.metadata creationTimestamp:timestamp deletionTimestamp:timestamp
namespaceObject.metadata generation:int deletionGracePeriodSeconds:int
namespaceObject.spec finalizers:list<string>
namespaceObject.status phase:string conditions:list<condition>
condition type:string status:string reason:string message:string lastTransitionTime:timestamp
Authorizer requestResource:ResourceCheck
)";

cel::Environment basicEnvironment()
{
    cel::Environment environment{
        .names = {"object", "oldObject", "request", "namespaceObject", "params", "authorizer", "variables"},
        .types = {{"dyn"}, {"dyn"}, {"request"}, {"namespaceObject"}, {"dyn"}, {"Authorizer"}, {"variables"}}};
    for (const QByteArray &row : structRows.trimmed().toByteArray().split('\n')) {
        const QByteArrayList words = row.split(' ');
        for (const QByteArray &word : words.sliced(1)) {
            const QByteArrayList parts = word.split(':');
            environment.structs[words.first()].insert(parts.first(), cel::Type::parse(parts.last()));
        }
    }
    return environment;
}

/// The type that other expressions see a variable as. Only those that JSON has are kept, and times.
cel::Type declaredType(cel::Type type)
{
    static const QByteArrayList kept =
        "bool bytes double duration int list map null string timestamp uint"_ba.split(' ');
    for (cel::Type &parameter : type.parameters)
        parameter = declaredType(parameter);
    return kept.contains(type.name) ? type : cel::Type::dynamic();
}

cel::Environment without(cel::Environment environment, PolicySlot slot)
{
    environment.names[std::to_underlying(slot)].clear();
    return environment;
}

QString remedyForType(const cel::Type &given, const QString &wanted)
{
    if (given.isDynamic() && wanted == u"bool")
        return u"The type of an object's field is not known beforehand: compare it, as in \"… == true\"."_s;
    if (given.isDynamic() && wanted == u"string")
        return u"The type of an object's field is not known beforehand: wrap it in string()."_s;
    return u"Change the expression."_s;
}

class ExpressionCompiler
{
public:
    ExpressionCompiler(AdmissionPolicy &policy, std::optional<Version> kubernetes)
        : m_policy(policy)
        , m_spec(policy.object->spec())
    {
        static const cel::Environment basic = basicEnvironment();
        m_environment = m_spec["paramKind"]->isSet() ? basic : without(basic, PolicySlot::Parameters);
        m_environment.kubernetes = kubernetes;
    }

    Findings run()
    {
        // Conditions are tested before there are any variables.
        const cel::Environment early = without(m_environment, PolicySlot::AllVariables);
        for (const Field &condition : m_spec["matchConditions"].items())
            m_policy.conditions.append(compile(condition["expression"], early, {"bool"}));
        m_hasTooManyVariables = m_spec["variables"]->items().size() > policyLimits::variables;
        for (const Field &variable : m_spec["variables"].items().mid(0, policyLimits::variables))
            addVariable(variable);
        if (m_policy.object->is(kinds::mutatingPolicy))
            addMutations();
        else
            addValidations();
        return m_findings;
    }

private:
    void addVariable(const Field &variable)
    {
        m_policy.variables.append(compile(variable["expression"], m_environment, {}));
        const cel::Type type = m_policy.variables.last().program ? declaredType(m_lastType) : cel::Type();
        m_environment.names.append(variablePrefix.toByteArray() + variable["name"]->utf8());
        m_environment.types.append(type);
        m_environment.structs["variables"].insert(variable["name"]->utf8(), type);
    }

    void addValidations()
    {
        const cel::Environment forMessages = without(m_environment, PolicySlot::Authorizer);
        for (const Field &validation : m_spec["validations"].items()) {
            const Field wording = validation["messageExpression"];
            m_policy.validations.append(
                {compile(validation["expression"], m_environment, {"bool"}),
                 wording->isZero() ? PolicyExpression() : compile(wording, forMessages, {"string"}),
                 validation["message"]->toString().trimmed()});
        }
        for (const Field &annotation : m_spec["auditAnnotations"].items())
            m_policy.auditValues.append(compile(annotation["valueExpression"], m_environment, {"string", "null"}));
    }

    void addMutations()
    {
        m_environment.hasPatchTypes = true;
        for (const Field &mutation : m_spec["mutations"].items()) {
            const bool isJsonPatch = mutation["patchType"]->utf8() == "JSONPatch";
            if (const Field block = mutation[isJsonPatch ? "jsonPatch" : "applyConfiguration"]; block->isSet())
                m_policy.mutations.append(
                    {compile(block["expression"], m_environment, {isJsonPatch ? "list<JSONPatch>" : "Object"}),
                     isJsonPatch});
        }
    }

    void refuse(const Field &field, const QString &message)
    {
        m_findings.append(
            {Rule::AdmissionPolicyInvalid, field.place(), u"The API server refuses this policy, since "_s + message});
    }

    QString remedyForError(const QString &cause, const cel::Environment &environment) const
    {
        if (cause.contains(u"called params "))
            return u"Give the policy a paramKind."_s;
        if (cause.contains(u"called variables ") && environment.names.size() == std::to_underlying(PolicySlot::Count))
            return u"A match condition cannot use variables: write the expression out."_s;
        return u"Correct the expression."_s;
    }

    /// The result must have one of the `wanted` types, if any are given.
    PolicyExpression compile(const Field &field, const cel::Environment &environment, const QByteArrayList &wanted)
    {
        if (m_hasTooManyVariables)
            return {field, failure(u"the policy has more than %1 variables", policyLimits::variables)};
        const auto checked = cel::compileChecked(field->utf8(), environment);
        if (!checked) {
            const QString &cause = checked.error().cause;
            if (field->utf8().trimmed().isEmpty())
                refuse(field, phrase(u"%1 is empty. Write an expression in CEL.", pathToText(field.path())));
            else if (!checked.error().isPastLimit)
                refuse(field,
                       phrase(u"the expression does not compile: %1. %2", cause, remedyForError(cause, environment)));
            return {field, std::unexpected(cause)};
        }
        m_lastType = checked->type;
        const auto fits = [&](const QByteArray &type) { return cel::Type::parse(type).agreesWith(checked->type); };
        if (!wanted.isEmpty() && std::ranges::none_of(wanted, fits)) {
            const QString type = cel::Type::parse(wanted.first()).toString();
            refuse(field,
                   phrase(u"the expression must give %1, but gives %2. %3", type, checked->type.toString(),
                          remedyForType(checked->type, type)));
        }
        PolicyExpression expression{field, checked->program};
        for (const QByteArray &name : checked->program.usedVariables) {
            if (name.startsWith(variablePrefix))
                expression.variables.append(environment.names.lastIndexOf(name)
                                            - std::to_underlying(PolicySlot::Count));
        }
        return expression;
    }

    AdmissionPolicy &m_policy;
    Field m_spec;
    cel::Environment m_environment;
    cel::Type m_lastType;
    bool m_hasTooManyVariables = false;
    Findings m_findings;
};

} // namespace

Findings compileExpressions(AdmissionPolicy &policy, std::optional<Version> kubernetes)
{
    return ExpressionCompiler(policy, kubernetes).run();
}

} // namespace slipway
