#include "cel/cel.h"
#include "cel/expression.h"
#include "cel/lexer.h"

#include <QHash>
#include <QScopedValueRollback>

#include <algorithm>
#include <array>
#include <limits>

namespace slipway::cel {
namespace {

using Operands = std::vector<Expression>;
using Form = Expression::Kind;

struct Macro {
    QByteArrayView name;
    Form form;
    size_t mostArguments = 1; ///< The macro's variable is not counted.
};

constexpr std::array macros{
    Macro{"all", Form::All},       Macro{"exists", Form::Exists},    Macro{"exists_one", Form::ExistsOne},
    Macro{"filter", Form::Filter}, Macro{"map", Form::Transform, 2}, Macro{"optMap", Form::TransformOptional},
};

/// Binary operators, loosest first.
constexpr std::array<std::pair<QByteArrayView, int>, 14> precedences{{
    {"||", 1},
    {"&&", 2},
    {"==", 3},
    {"!=", 3},
    {"<", 3},
    {"<=", 3},
    {">", 3},
    {">=", 3},
    {"in", 3},
    {"+", 4},
    {"-", 4},
    {"*", 5},
    {"/", 5},
    {"%", 5},
}};

/// The property that a field's name stands for: "a__dash__b" is "a-b", and "__if__" is "if".
QByteArray unescapedField(const QByteArray &field)
{
    static const QHash<QByteArray, QByteArray> escapes{
        {"dash", "-"}, {"dot", "."}, {"slash", "/"}, {"underscores", "__"}};
    QByteArray property;
    QByteArrayView rest = field;
    for (qsizetype open = rest.indexOf("__"); open >= 0; open = rest.indexOf("__")) {
        const qsizetype close = rest.indexOf("__", open + 2);
        if (close < 0)
            break;
        const QByteArray word = rest.sliced(open + 2, close - open - 2).toByteArray();
        property += rest.first(open).toByteArray() + escapes.value(word, word);
        rest = rest.sliced(close + 2);
    }
    return property + rest.toByteArray();
}

template<typename... Parts>
Operands operandsOf(Parts... parts)
{
    Operands operands;
    (operands.push_back(std::move(parts)), ...);
    return operands;
}

/// A recursive descent parser. The first error skips to the end of the input, so that every level returns at once.
class Parser
{
public:
    Parser(QList<Token> tokens, const QByteArrayList &variables)
        : m_tokens(std::move(tokens))
        , m_callerVariableCount(variables.size())
        , m_variables(variables)
    {
    }

    Result<Program> program()
    {
        Expression root = expression();
        if (peek().kind != Token::Kind::End)
            failHere();
        if (!m_error.isEmpty())
            return std::unexpected(m_error);
        return Program{std::make_shared<const Expression>(std::move(root)), m_callerVariableCount, m_usedVariables};
    }

private:
    const Token &peek(qsizetype ahead = 0) const { return m_tokens[std::min(m_next + ahead, m_tokens.size() - 1)]; }

    Expression fail(const QString &cause)
    {
        if (m_error.isEmpty())
            m_error = cause;
        m_next = m_tokens.size();
        return {};
    }

    Expression failHere()
    {
        if (peek().kind == Token::Kind::End)
            return fail(u"it ends too early"_s);
        if (peek().text.isEmpty())
            return fail(u"a value is out of place"_s);
        return fail(phrase(u"%1 is out of place", quoted(toText(peek().text))));
    }

    Expression failDeep() { return fail(phrase(u"it is nested more than %1 deep", limits::depth)); }

    bool accept(QByteArrayView symbol)
    {
        const bool isNext = peek().kind == Token::Kind::Symbol && peek().text == symbol;
        m_next += isNext ? 1 : 0;
        return isNext;
    }

    void expect(QByteArrayView symbol)
    {
        if (!accept(symbol))
            failHere();
    }

    QByteArray name()
    {
        if (peek().kind != Token::Kind::Name)
            failHere();
        return m_error.isEmpty() ? m_tokens[m_next++].text : QByteArray();
    }

    Expression node(Form form, Operands operands)
    {
        Expression made{form, std::move(operands)};
        for (const Expression &operand : made.operands)
            made.height = std::max(made.height, operand.height + 1);
        if (made.height > limits::depth)
            return failDeep();
        return made;
    }

    Expression expression()
    {
        const QScopedValueRollback deeper(m_depth, m_depth + 1);
        if (m_depth > limits::depth)
            return failDeep();
        Expression condition = binary(1);
        if (!accept("?"))
            return condition;
        Expression then = binary(1);
        expect(":");
        return node(Form::Conditional, operandsOf(std::move(condition), std::move(then), expression()));
    }

    Expression binary(int loosest)
    {
        Expression left = unary();
        while (true) {
            const auto *found = std::ranges::find_if(
                precedences, [&](const auto &each) { return each.second >= loosest && peek().text == each.first; });
            if (found == precedences.end())
                return left;
            const auto [symbol, precedence] = *found;
            ++m_next;
            Operands sides = operandsOf(std::move(left), binary(precedence + 1));
            if (symbol == "||" || symbol == "&&")
                left = node(symbol == "||" ? Form::Or : Form::And, std::move(sides));
            else
                left = call(symbol.toByteArray(), std::move(sides));
        }
    }

    Expression unary()
    {
        QByteArrayList signs;
        while (accept("!") || accept("-"))
            signs.append(peek(-1).text);
        if (const auto *number = peek().value.as<qint64>(); number && *number == std::numeric_limits<qint64>::min()) {
            if (!signs.endsWith("-"))
                return fail(u"a number is out of range"_s);
            signs.removeLast();
        }
        Expression operand = member();
        while (!signs.isEmpty() && m_error.isEmpty())
            operand = call(signs.takeLast(), operandsOf(std::move(operand)));
        return operand;
    }

    Expression member()
    {
        Expression target = primary();
        while (accept(".") || accept("[")) {
            const bool isIndex = peek(-1).text == "[";
            const bool isOptional = accept("?");
            if (isIndex) {
                target = node(Form::Index, operandsOf(std::move(target), expression()));
                expect("]");
            } else if (const QByteArray field = name(); !isOptional && accept("(")) {
                target = method(field, std::move(target));
            } else {
                target = node(Form::Select, operandsOf(std::move(target)));
                target.value = field;
                target.property = unescapedField(field);
            }
            target.isOptional = isOptional;
        }
        return target;
    }

    /// Appends the expressions up to `closer` to `operands`. In a map, they come in pairs of key and value.
    Operands sequence(QByteArrayView closer, Operands operands = {})
    {
        while (m_error.isEmpty() && !accept(closer)) {
            operands.push_back(expression());
            if (closer == "}") {
                expect(":");
                operands.push_back(expression());
            }
            if (peek().text != closer)
                expect(",");
        }
        return operands;
    }

    Expression method(const QByteArray &function, Expression receiver)
    {
        const auto *macro = std::ranges::find(macros, QByteArrayView(function), &Macro::name);
        if (macro == macros.end())
            return call(function, sequence(")", operandsOf(std::move(receiver))));
        m_variables.append(name());
        expect(",");
        Operands operands = sequence(")", operandsOf(std::move(receiver)));
        m_variables.removeLast();
        if (operands.size() < 2 || operands.size() > macro->mostArguments + 1)
            return fail(phrase(u"Slipway lacks this form of %1", function));
        return node(macro->form, std::move(operands));
    }

    Expression call(const QByteArray &function, Operands arguments)
    {
        if (function == "has" && arguments.size() == 1 && arguments.front().kind == Form::Select) {
            arguments.front().kind = Form::Has;
            return std::move(arguments.front());
        }
        if ((function == "or" || function == "orValue") && arguments.size() == 2)
            return node(function == "or" ? Form::OrOptional : Form::OrValue, std::move(arguments));
        const Overloads overloads = overloadsOf(function, arguments.size());
        if (overloads.isEmpty())
            return fail(phrase(u"Slipway lacks the function %1", function));
        if (function == "matches" || function == "find" || function == "findAll")
            arguments[1] = pattern(std::move(arguments[1]));
        Expression made = node(Form::Call, std::move(arguments));
        made.overloads = overloads;
        return made;
    }

    /// A pattern that is a string literal is compiled here, once.
    Expression pattern(Expression source)
    {
        if (source.kind != Form::Literal || !source.value.as<Text>())
            return call("@pattern", operandsOf(std::move(source)));
        const auto compiled = Pattern::compile(*source.value.as<Text>());
        return compiled ? Expression{.value = *compiled} : fail(compiled.error());
    }

    Expression primary()
    {
        if (peek().kind == Token::Kind::Literal)
            return {.value = m_tokens[m_next++].value};
        if (accept("["))
            return node(Form::List, sequence("]"));
        if (accept("{"))
            return node(Form::Map, sequence("}"));
        if (!accept("("))
            return named(name());
        Expression inner = expression();
        expect(")");
        return inner;
    }

    Expression named(QByteArray word)
    {
        static const QByteArrayList types =
            Text("bool bytes double int list map null_type string type uint").split(' ');
        const qsizetype slot = m_variables.lastIndexOf(word);
        if (peek().text == "." && peek(2).text == "(" && slot < 0) {
            expect(".");
            word += '.' + name();
        }
        if (accept("("))
            return call(word, sequence(")"));
        if (slot >= 0 && slot < m_callerVariableCount && !m_usedVariables.contains(word))
            m_usedVariables.append(word);
        if (slot >= 0)
            return {.kind = Form::Variable, .slot = slot};
        return types.contains(word) ? Expression{.value = TypeName{word}}
                                    : fail(phrase(u"Slipway does not know the name %1", word));
    }

    const QList<Token> m_tokens;
    const qsizetype m_callerVariableCount;
    qsizetype m_next = 0;
    int m_depth = 0;
    QByteArrayList m_variables; ///< The caller's, then those of the macros that are being parsed.
    QByteArrayList m_usedVariables;
    QString m_error;
};

} // namespace

Result<Program> compile(const QByteArray &source, const QByteArrayList &variables)
{
    if (source.size() > limits::ruleBytes)
        return failure(u"it is longer than %1 bytes", limits::ruleBytes);
    return tokenize(source).and_then([&](const QList<Token> &tokens) { return Parser(tokens, variables).program(); });
}

} // namespace slipway::cel
