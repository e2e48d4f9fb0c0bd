// Follows google/cel-go, checker/checker.go and cel/validator.go.
#include "cel/checker.h"

#include "cel/declarations.h"
#include "cel/expression.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace slipway::cel {
namespace {

using Substitutions = QHash<QByteArray, Type>;

bool isPlaceholder(const Type &type)
{
    return type.name.size() == 1;
}

/// Whether an argument fits a parameter. It notes what each placeholder must then stand for.
bool fits(const Type &argument, const Type &parameter, Substitutions &substitutions)
{
    if (isPlaceholder(parameter)) {
        const auto common = commonType(substitutions.value(parameter.name), argument);
        if (common)
            substitutions.insert(parameter.name, *common);
        return common.has_value();
    }
    if (argument.name != parameter.name || parameter.parameters.isEmpty())
        return commonType(argument, parameter).has_value();
    return std::ranges::equal(argument.parameters, parameter.parameters, [&](const Type &given, const Type &wanted) {
        return fits(given, wanted, substitutions);
    });
}

Type substituted(Type type, const Substitutions &substitutions)
{
    if (isPlaceholder(type))
        return substitutions.value(type.name);
    for (Type &parameter : type.parameters)
        parameter = substituted(parameter, substitutions);
    return type;
}

Type typeOfLiteral(const Datum &literal)
{
    if (literal.isNull())
        return {"null"};
    return {literal.as<Pattern>() ? "string"_ba : literal.type().name};
}

bool isPatchObject(const QByteArray &name)
{
    return name == "Object" || name.startsWith("Object.");
}

QString describeTypes(const QList<Type> &types)
{
    QStringList names;
    std::ranges::transform(types, std::back_inserter(names), &Type::toString);
    return listed(names);
}

/// After the first error every type is open, so that nothing else is reported.
class Checker
{
public:
    explicit Checker(const Environment &environment)
        : m_environment(environment)
        , m_variables(environment.types)
    {
    }

    Type typeOf(const Expression &node)
    {
        // A short expression can double the size of a type at each step.
        constexpr qsizetype largestType = 50;
        const Type type = error.isEmpty() ? inferredType(node) : Type();
        return type.size() > largestType ? Type() : type;
    }

    QString error;

private:
    using Form = Expression::Kind;

    template<typename... Arguments>
    Type fail(QStringView cause, const Arguments &...arguments)
    {
        if (error.isEmpty())
            error = phrase(cause, arguments...);
        return {};
    }

    bool has(Version since) const { return !m_environment.kubernetes || *m_environment.kubernetes >= since; }

    Type inferredType(const Expression &node)
    {
        switch (node.kind) {
        case Form::Literal:
            return typeOfLiteral(node.value);
        case Form::Variable:
            return m_variables[node.slot];
        case Form::List:
            return {"list", {typeOfItems(node, 0, 1)}};
        case Form::Map:
            return {"map", {typeOfItems(node, 0, 2), typeOfItems(node, 1, 2)}};
        case Form::Struct:
            return typeOfStruct(node);
        case Form::Select:
            return typeOfField(node);
        case Form::Has:
            typeOfField(node);
            return {"bool"};
        case Form::Index:
            return typeOfCall(node, node.isOptional ? "@optionalIndex" : "@index", u"[]"_s);
        case Form::And:
        case Form::Or:
            return typeOfCall(node, "@logical", node.kind == Form::And ? u"&&"_s : u"||"_s);
        case Form::Conditional:
            return typeOfCall(node, "@conditional", u"?:"_s);
        case Form::Call:
        case Form::OrOptional:
        case Form::OrValue:
            checkLiteralArguments(node);
            return typeOfCall(node, *node.value.as<Text>(), toText(*node.value.as<Text>()));
        default:
            return typeOfMacro(node);
        }
    }

    /// What a type such as `optional<int>` holds.
    Type partOf(const Type &type, const QByteArray &wanted, qsizetype index = 0)
    {
        if (type.isOpen() || type.isDynamic())
            return type;
        return type.name == wanted ? type.parameters.value(index) : fail(u"%1 is no %2", type.toString(), wanted);
    }

    Type typeOfItem(const Expression &item)
    {
        return item.isOptionalItem ? partOf(typeOf(item), "optional") : typeOf(item);
    }

    Type typeOfItems(const Expression &node, size_t first, size_t stride)
    {
        Type common;
        for (size_t index = first; index < node.operands.size(); index += stride) {
            const Type type = typeOfItem(node.operands[index]);
            if (!m_mayMixItems && !common.agreesWith(type))
                return fail(u"a list or map mixes %1; wrap each item in dyn()", describeTypes({common, type}));
            common = commonType(common, type).value_or(Type::dynamic());
        }
        return common;
    }

    Type typeOfStruct(const Expression &node)
    {
        const QByteArray &name = *node.value.as<Text>();
        if (!m_environment.hasPatchTypes || (!isPatchObject(name) && name != "JSONPatch"))
            return fail(u"there is no type %1 here", name);
        for (size_t index = 0; index < node.operands.size(); index += 2) {
            const QByteArray &field = *node.operands[index].value.as<Text>();
            const Type wanted = fieldOf({name}, field);
            if (const Type given = typeOfItem(node.operands[index + 1]); !commonType(wanted, given))
                return fail(u"%1 takes %2, not %3", field, wanted.toString(), given.toString());
        }
        return {name};
    }

    Type fieldOf(const Type &type, const QByteArray &field)
    {
        if (type.isOpen())
            return type;
        if (type.isDynamic() || isPatchObject(type.name))
            return Type::dynamic();
        if (type.name == "map")
            return type.parameters[1];
        if (type.name == "JSONPatch" && (field == "op" || field == "path" || field == "from" || field == "value"))
            return {field == "value" ? "dyn" : "string"};
        const QHash<QByteArray, Type> fields = m_environment.structs.value(type.name);
        return fields.contains(field) ? fields[field] : fail(u"%1 has no field %2", type.toString(), field);
    }

    Type typeOfField(const Expression &node)
    {
        const Type target = typeOf(node.operands.front());
        const bool isChained = target.name == "optional";
        const Type field = fieldOf(isChained ? target.parameters.first() : target, *node.value.as<Text>());
        return isChained || node.isOptional ? Type{"optional", {field}} : field;
    }

    /// The API server works out a conversion of a literal at once, and reads a literal format.
    void checkLiteralArguments(const Expression &node)
    {
        static const QByteArrayList conversions = Text("bool int uint double duration timestamp").split(' ');
        if (node.operands.empty() || node.operands.front().kind != Form::Literal)
            return;
        const Datum &literal = node.operands.front().value;
        const Text &name = *node.value.as<Text>();
        qint64 steps = limits::steps;
        if (node.operands.size() == 1 && conversions.contains(name)) {
            if (const Datum result = call(node.overloads, {&literal, 1}, steps); result.isFault())
                fail(u"%1", result.as<Fault>()->cause);
        } else if (name == "format" && literal.as<Text>() && node.operands.back().kind == Form::List) {
            if (const QString cause = formatMismatch(*literal.as<Text>(), std::ssize(node.operands.back().operands));
                !cause.isEmpty())
                fail(u"%1", cause);
        }
    }

    Type typeOfCall(const Expression &node, const QByteArray &name, const QString &shown)
    {
        if (name.startsWith("jsonpatch.") && !m_environment.hasPatchTypes)
            return fail(u"only a mutation has %1", name);
        const QScopedValueRollback mixing(m_mayMixItems, m_mayMixItems || name == "format");
        QList<Type> arguments;
        for (const Expression &operand : node.operands)
            arguments.append(typeOf(operand));
        std::optional<Type> result;
        QString cause = phrase(u"%1 does not take %2", shown, describeTypes(arguments));
        for (const Declaration *declaration : declarationsOf(name)) {
            Substitutions substitutions;
            const auto isFit = [&](const Type &given, const Type &wanted) {
                return fits(given, wanted, substitutions);
            };
            if (!std::ranges::equal(arguments, declaration->parameters, isFit))
                continue;
            if (!has(declaration->since)) {
                cause = phrase(u"%1 needs Kubernetes %2", shown, declaration->since.toString());
            } else if (declaration->isMethod != node.isMethod) {
                cause = phrase(node.isMethod ? u"%1 is called as %1(x), not as x.%1()"_s : u"%1 is called as x.%1()"_s,
                               shown);
            } else {
                const Type type = substituted(declaration->result, substitutions);
                const bool agrees = !result || (result->name == type.name && result->agreesWith(type));
                result = agrees ? type : Type::dynamic();
            }
        }
        return result ? *result : fail(u"%1", cause);
    }

    /// The types of a range's index or key, and of its value.
    std::pair<Type, Type> entryOf(const Type &range)
    {
        if (range.name == "list")
            return {Type{"int"}, range.parameters.first()};
        if (range.name == "map")
            return {range.parameters[0], range.parameters[1]};
        if (!range.isOpen() && !range.isDynamic())
            fail(u"%1 has no items", range.toString());
        return {range, range};
    }

    Type typeOfMacro(const Expression &node)
    {
        const Version since = node.kind == Form::SortBy ? listLibrarySince : twoVariablesSince;
        if ((node.hasTwoVariables || node.kind == Form::SortBy) && !has(since))
            return fail(u"this form of %1 needs Kubernetes %2", *node.value.as<Text>(), since.toString());
        const Type range = typeOf(node.operands.front());
        const bool isOnOptional = node.kind == Form::TransformOptional || node.kind == Form::FlatMapOptional;
        const auto [key, value] = isOnOptional ? std::pair(Type(), partOf(range, "optional")) : entryOf(range);
        const Type item = range.name == "map" && !isOnOptional ? key : value;
        const qsizetype outer = m_variables.size();
        m_variables += node.hasTwoVariables ? QList{key, value} : QList{item};
        const Type first = typeOf(node.operands[1]);
        Type last = node.operands.size() > 2 ? typeOf(node.operands.back()) : first;
        m_variables.resize(outer);

        const bool isTest = node.kind == Form::All || node.kind == Form::Exists || node.kind == Form::ExistsOne;
        if ((isTest || node.kind == Form::Filter || node.operands.size() > 2) && !commonType(first, {"bool"}))
            return fail(u"%1 is no condition", first.toString());
        switch (node.kind) {
        case Form::Filter:
        case Form::SortBy:
            return {"list", {item}};
        case Form::Transform:
            return {"list", {last}};
        case Form::TransformMap:
            return {"map", {key, last}};
        case Form::TransformEntries:
            return {"map", {partOf(last, "map", 0), partOf(last, "map", 1)}};
        case Form::TransformOptional:
            return {"optional", {last}};
        case Form::FlatMapOptional:
            return last;
        default:
            return {"bool"};
        }
    }

    const Environment &m_environment;
    QList<Type> m_variables;
    bool m_mayMixItems = false; ///< The arguments of `format` need not be of one type.
};

} // namespace

std::expected<CheckedProgram, CompileError> compileChecked(const QByteArray &source, const Environment &environment)
{
    const auto program = parse(source, environment.names);
    if (!program)
        return std::unexpected(program.error());
    Checker checker(environment);
    const Type type = checker.typeOf(*program->root);
    if (!checker.error.isEmpty())
        return std::unexpected(CompileError{checker.error});
    return CheckedProgram{*program, type};
}

} // namespace slipway::cel
