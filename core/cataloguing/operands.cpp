#include "cataloguing/operands.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

/// A chain of calls that gives an aspect of a field, from the outermost call inward.
struct AspectCalls {
    Term::Aspect aspect;
    std::array<QByteArrayView, 3> calls;
    QByteArrayView form; ///< The field needs this form, or the innermost call fails.
};

constexpr std::array aspectCalls{
    AspectCalls{Term::Aspect::QuerySize, {"size", "getQuery", "url"}, "url"},
    AspectCalls{Term::Aspect::Size, {"size"}},
    AspectCalls{Term::Aspect::LowerCase, {"lowerAscii"}},
    AspectCalls{Term::Aspect::Scheme, {"getScheme", "url"}, "url"},
    AspectCalls{Term::Aspect::Host, {"getHostname", "url"}, "url"},
    AspectCalls{Term::Aspect::UrlPath, {"getEscapedPath", "url"}, "url"},
    AspectCalls{Term::Aspect::Family, {"family", "ip", "cidr"}, "cidr"},
    AspectCalls{Term::Aspect::Prefix, {"prefixLength", "cidr"}, "cidr"},
    AspectCalls{Term::Aspect::Seconds, {"getSeconds", "duration"}, "duration"},
    AspectCalls{Term::Aspect::Decoded, {"string"}},
};

/// The argument of the innermost call, or null if the expression is not this chain.
const cel::Expression *argumentOfChain(const cel::Expression &expression, const AspectCalls &chain)
{
    const cel::Expression *inner = &expression;
    for (const QByteArrayView name : chain.calls) {
        if (name.isEmpty())
            break;
        if (calledName(*inner) != name || inner->operands.size() != 1)
            return nullptr;
        inner = &inner->operands.front();
    }
    return inner;
}

std::optional<RuleOperand> aspectOperandOf(const cel::Expression &expression, const Value &node)
{
    for (const AspectCalls &chain : aspectCalls) {
        const cel::Expression *argument = argumentOfChain(expression, chain);
        if (!argument)
            continue;
        std::optional<RuleOperand> operand = operandOf(*argument, node);
        if (!operand || operand->isOptional || operand->term.aspect != Term::Aspect::Whole)
            return std::nullopt;
        if ((chain.aspect == Term::Aspect::Decoded) != (operand->node["format"].utf8() == "byte"))
            return std::nullopt;
        if (!chain.form.isEmpty())
            operand->needs.append({operand->term, Condition::Test::Form, chain.form.toByteArray()});
        operand->term.aspect = chain.aspect;
        return operand;
    }
    return std::nullopt;
}

std::optional<RuleOperand> defaultedOperandOf(const cel::Expression &expression, const Value &node)
{
    std::optional<RuleOperand> operand = operandOf(expression.operands.front(), node);
    const Value fallback = literalOf(expression.operands.back());
    if (!operand || !operand->isOptional || !fallback.exists())
        return std::nullopt;
    operand->isOptional = false;
    operand->fallback = fallback;
    return operand;
}

} // namespace

QByteArrayView calledName(const cel::Expression &expression)
{
    const bool isCall = expression.kind == cel::Expression::Kind::Call && !expression.overloads.isEmpty();
    return isCall ? expression.overloads.first()->name() : QByteArrayView();
}

Value literalOf(const cel::Expression &expression)
{
    if (calledName(expression) == "-" && expression.operands.size() == 1) {
        const Value number = literalOf(expression.operands.front());
        return number.isInteger() ? Value(-number.toInteger()) : Value();
    }
    if (expression.kind != cel::Expression::Kind::Literal)
        return {};
    if (const auto *text = expression.value.as<cel::Text>())
        return *text;
    if (const auto *pattern = expression.value.as<cel::Pattern>())
        return pattern->source();
    if (const auto *number = expression.value.as<qint64>())
        return *number;
    const auto *flag = expression.value.as<bool>();
    return flag ? Value(*flag) : Value();
}

std::optional<RuleOperand> selectedField(const cel::Expression &select, const Value &node, bool isOptional)
{
    std::optional<RuleOperand> operand = operandOf(select.operands.front(), node);
    const QByteArray key = *select.property.as<cel::Text>();
    if (!operand || operand->term.aspect != Term::Aspect::Whole || key.contains('.') || key.contains('/'))
        return std::nullopt;
    const Value parent = operand->node;
    const bool isName = operand->term.path.isEmpty() ? key == "metadata" : operand->term.path.first() == "metadata";
    operand->term.path.append(key);
    operand->node = parent["properties"][key];
    operand->isOptional |= isOptional;
    const bool isAlwaysThere =
        isName || parent["required"].items().contains(Value(key)) || operand->node["default"].isSet();
    if (!operand->isOptional && !isAlwaysThere)
        operand->needs.append({operand->term});
    return operand;
}

std::optional<RuleOperand> operandOf(const cel::Expression &expression, const Value &node)
{
    switch (expression.kind) {
    case cel::Expression::Kind::Variable:
        return RuleOperand{.term = {.isOld = expression.slot == 1}, .node = node};
    case cel::Expression::Kind::Select:
        return selectedField(expression, node, expression.isOptional);
    case cel::Expression::Kind::OrValue:
        return defaultedOperandOf(expression, node);
    default:
        return aspectOperandOf(expression, node);
    }
}

} // namespace slipway
