#include "cataloguing/recognition.h"

#include "cataloguing/operands.h"
#include "document/field.h"
#include "document/scalar.h"
#include "schema/schema.h"

#include <QHash>

#include <algorithm>

namespace slipway {
namespace {

/// More than this would be hard to review, and a sign that the rule needs a check of its own.
constexpr qsizetype mostCombinations = 24;

/// An expression of CEL is true, false or an error, and an error fails a rule too. So both sides are kept.
struct Truth {
    Combinations notTrue;
    Combinations notFalse;
};

using MaybeTruth = std::optional<Truth>;

Truth opposite(const Truth &truth)
{
    return {truth.notFalse, truth.notTrue};
}

Truth disjunction(const Truth &one, const Truth &other)
{
    return {bothOf(one.notTrue, other.notTrue), eitherOf(one.notFalse, other.notFalse)};
}

Truth conjunction(const Truth &one, const Truth &other)
{
    return opposite(disjunction(opposite(one), opposite(other)));
}

Truth choice(const Truth &test, const Truth &then, const Truth &otherwise)
{
    const auto side = [&](Combinations Truth::*member) {
        return eitherOf(eitherOf(bothOf(test.notFalse, then.*member), bothOf(test.notTrue, otherwise.*member)),
                        bothOf(test.notFalse, test.notTrue));
    };
    return {side(&Truth::notTrue), side(&Truth::notFalse)};
}

Truth constantTruth(bool isTrue)
{
    const Truth always{{}, {Combination()}};
    return isTrue ? always : opposite(always);
}

/// The truth of a condition that is an error unless `needs` hold.
Truth truthOf(const Condition &condition, const Combination &needs)
{
    Truth truth{{{negated(condition)}}, {{condition}}};
    for (const Condition &need : needs)
        truth.notFalse = eitherOf(truth.notFalse, {{negated(need)}});
    return truth;
}

MaybeTruth tested(const std::optional<RuleOperand> &operand, Condition::Test test, const Value &argument)
{
    if (!operand || operand->isOptional || !argument.exists())
        return std::nullopt;
    Condition condition{operand->term, test, scalarText(argument)};
    if (test == Condition::Test::Matches)
        condition.pattern = cel::Pattern::compile(condition.operand).value();
    Truth truth = truthOf(condition, operand->needs);
    Condition ofFallback = condition;
    ofFallback.term = {.aspect = condition.term.aspect};
    if (!ofFallback.holds(operand->fallback, {}))
        return truth;
    return disjunction(opposite(truthOf({{condition.term.path, condition.term.isOld}}, {})), truth);
}

class RuleReader
{
public:
    explicit RuleReader(Value node)
        : m_node(std::move(node))
    {
    }

    MaybeTruth read(const cel::Expression &expression) const
    {
        using enum cel::Expression::Kind;
        const auto form = expression.kind;
        if (form == And || form == Or || form == Conditional)
            return readLogic(expression);
        if (form == Has)
            return presenceOf(selectedField(expression, m_node, true));
        if (const Value literal = literalOf(expression); literal.isBool())
            return constantTruth(literal.toBool());
        if (form == Call)
            return readCall(calledName(expression), expression.operands);
        return tested(operand(expression), Condition::Test::Is, true);
    }

private:
    using Arguments = std::vector<cel::Expression>;

    std::optional<RuleOperand> operand(const cel::Expression &expression) const
    {
        return operandOf(expression, m_node);
    }

    static MaybeTruth presenceOf(const std::optional<RuleOperand> &field)
    {
        return field && field->isOptional ? MaybeTruth(truthOf({field->term}, field->needs)) : std::nullopt;
    }

    MaybeTruth readLogic(const cel::Expression &expression) const
    {
        QList<Truth> parts;
        for (const cel::Expression &each : expression.operands) {
            const MaybeTruth part = read(each);
            if (!part || std::max(part->notTrue.size(), part->notFalse.size()) > mostCombinations)
                return std::nullopt;
            parts.append(*part);
        }
        if (expression.kind == cel::Expression::Kind::Conditional)
            return choice(parts[0], parts[1], parts[2]);
        return (expression.kind == cel::Expression::Kind::And ? conjunction : disjunction)(parts[0], parts[1]);
    }

    MaybeTruth readCall(QByteArrayView name, const Arguments &arguments) const
    {
        using enum Condition::Test;
        static const QHash<QByteArrayView, const char *> forms{{"isURL", "url"}, {"isIP", "ip"}, {"isCIDR", "cidr"}};
        static const QHash<QByteArrayView, Condition::Test> searches{
            {"matches", Matches}, {"startsWith", Starts}, {"endsWith", Ends}, {"contains", Contains}};
        if (name == "!")
            return read(arguments[0]).transform(opposite);
        if (name == "hasValue")
            return readHasValue(arguments[0]);
        if (forms.contains(name))
            return tested(operand(arguments[0]), Form, forms[name]);
        if (searches.contains(name))
            return tested(operand(arguments[0]), searches[name], literalOf(arguments[1]));
        return arguments.size() == 2 ? readOperator(name, arguments[0], arguments[1]) : std::nullopt;
    }

    MaybeTruth readOperator(QByteArrayView name, const cel::Expression &left, const cel::Expression &right) const
    {
        if (name == "in")
            return readMembership(left, right);
        if (name == "==" || name == "!=")
            return name == "==" ? readEquality(left, right) : readEquality(left, right).transform(opposite);
        if (name == ">" || name == "<=")
            return name == ">" ? readGreater(left, right) : readGreater(left, right).transform(opposite);
        if (name == "<" || name == ">=")
            return name == "<" ? readGreater(right, left) : readGreater(right, left).transform(opposite);
        return std::nullopt;
    }

    /// `format.NAME().validate(x)` has a value if x is no such name.
    MaybeTruth readHasValue(const cel::Expression &optional) const
    {
        if (calledName(optional) != "validate")
            return presenceOf(operand(optional));
        const QByteArrayView format = calledName(optional.operands.front());
        if (!format.startsWith("format.dns") && format != "format.labelValue" && format != "format.qualifiedName")
            return std::nullopt;
        const QByteArray form = format.sliced(format.indexOf('.') + 1).toByteArray();
        return tested(operand(optional.operands.back()), Condition::Test::Form, form).transform(opposite);
    }

    MaybeTruth readMembership(const cel::Expression &item, const cel::Expression &collection) const
    {
        if (collection.kind != cel::Expression::Kind::List)
            return literalOf(item).isString() ? tested(operand(collection), Condition::Test::Holds, literalOf(item))
                                              : std::nullopt;
        Truth truth = constantTruth(false);
        for (const cel::Expression &each : collection.operands) {
            const MaybeTruth isThis = tested(operand(item), Condition::Test::Is, literalOf(each));
            if (!isThis)
                return std::nullopt;
            truth = disjunction(truth, *isThis);
        }
        return truth;
    }

    MaybeTruth readEquality(const cel::Expression &left, const cel::Expression &right) const
    {
        // `x.find(pattern) == ''` asks that the pattern is not found. None of these patterns matches an empty text.
        if (calledName(left) == "find" && literalOf(right) == Value("")) {
            return tested(operand(left.operands[0]), Condition::Test::Matches, literalOf(left.operands[1]))
                .transform(opposite);
        }
        if (literalOf(right).exists())
            return tested(operand(left), Condition::Test::Is, literalOf(right));
        if (operand(left) && operand(right))
            return operand(left)->term.isOld ? compared(right, Condition::Test::SameAs, left)
                                             : compared(left, Condition::Test::SameAs, right);
        const MaybeTruth one = read(left);
        const MaybeTruth other = read(right);
        return one && other ? MaybeTruth(choice(*one, *other, opposite(*other))) : std::nullopt;
    }

    MaybeTruth readGreater(const cel::Expression &larger, const cel::Expression &smaller) const
    {
        if (literalOf(smaller).isInteger())
            return tested(operand(larger), Condition::Test::Above, literalOf(smaller));
        if (literalOf(larger).isInteger())
            return tested(operand(smaller), Condition::Test::Below, literalOf(larger));
        const auto number = operand(larger);
        const bool isNumber =
            number && (number->node["type"].utf8() == "integer" || number->term.aspect == Term::Aspect::Size);
        return isNumber ? compared(larger, Condition::Test::MoreThan, smaller) : std::nullopt;
    }

    MaybeTruth compared(const cel::Expression &left, Condition::Test test, const cel::Expression &right) const
    {
        const auto isPlain = [](const std::optional<RuleOperand> &each) {
            // CEL compares a set or a keyed list in any order, and a duration or a time by what it means.
            return each && !each->isOptional && !each->fallback.exists()
                && !QByteArrayList{"set", "map"}.contains(each->node["x-kubernetes-list-type"].utf8())
                && !QByteArrayList{"duration", "date-time"}.contains(each->node["format"].utf8());
        };
        const auto one = operand(left);
        const auto other = operand(right);
        if (!isPlain(one) || !isPlain(other))
            return std::nullopt;
        return truthOf({one->term, test, other->term.toText()}, one->needs + other->needs);
    }

    Value m_node;
};

} // namespace

std::optional<QList<Constraint>> constraintsOfRule(const QByteArray &rule, const Value &node)
{
    const Result<cel::Program> program = compileRule(rule);
    const MaybeTruth truth = program ? RuleReader(node).read(*program->root) : std::nullopt;
    if (!truth || truth->notTrue.size() > mostCombinations)
        return std::nullopt;
    QList<Constraint> constraints;
    for (const Combination &combination : truth->notTrue) {
        Constraint &constraint = constraints.emplace_back(combination);
        if (program->usedVariables.contains("oldSelf") && !constraint.readsOld())
            constraint.conditions.prepend({{.isOld = true}});
    }
    return constraints;
}

} // namespace slipway
