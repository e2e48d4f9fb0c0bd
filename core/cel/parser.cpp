#include "cel/parser.h"

#include "cel/declarations.h"
#include "cel/expression.h"
#include "cel/identifiers.h"
#include "cel/lexer.h"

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
    int leastVariables = 1;
    int mostVariables = 1;
    size_t mostArguments = 1; ///< The macro's variables are not counted.
};

constexpr std::array macros{
    Macro{"all", Form::All, 1, 2},
    Macro{"exists", Form::Exists, 1, 2},
    Macro{"exists_one", Form::ExistsOne, 1, 2},
    Macro{"existsOne", Form::ExistsOne, 2, 2},
    Macro{"filter", Form::Filter},
    Macro{"map", Form::Transform, 1, 1, 2},
    Macro{"transformList", Form::Transform, 2, 2, 2},
    Macro{"transformMap", Form::TransformMap, 2, 2, 2},
    Macro{"transformMapEntry", Form::TransformEntries, 2, 2, 2},
    Macro{"optMap", Form::TransformOptional},
    Macro{"optFlatMap", Form::FlatMapOptional},
    Macro{"sortBy", Form::SortBy},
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

    std::expected<Program, CompileError> program()
    {
        Expression root = expression();
        if (peek().kind != Token::Kind::End)
            failHere();
        if (!m_error.isEmpty())
            return std::unexpected(CompileError{m_error, m_isPastLimit});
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

    Expression failDeep()
    {
        m_isPastLimit = m_isPastLimit || m_error.isEmpty();
        return fail(phrase(u"it is nested more than %1 deep", limits::depth));
    }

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

    Operands arguments(Operands operands = {})
    {
        while (m_error.isEmpty() && !accept(")")) {
            operands.push_back(expression());
            if (peek().text != ")")
                expect(",");
        }
        return operands;
    }

    /// Reads the rest of a list, a map or a struct.
    Expression aggregate(Form form)
    {
        const QByteArrayView closer = form == Form::List ? "]" : "}";
        Operands operands;
        while (m_error.isEmpty() && !accept(closer)) {
            const bool isOptional = accept("?");
            if (form != Form::List) {
                operands.push_back(form == Form::Map ? expression() : Expression{.value = name()});
                expect(":");
            }
            operands.push_back(expression());
            operands.back().isOptionalItem = isOptional;
            if (peek().text != closer)
                expect(",");
        }
        return node(form, std::move(operands));
    }

    Expression method(const QByteArray &function, Expression receiver)
    {
        const auto *macro = std::ranges::find(macros, QByteArrayView(function), &Macro::name);
        if (macro == macros.end()) {
            Expression made = call(function, arguments(operandsOf(std::move(receiver))));
            made.isMethod = true;
            return made;
        }
        const qsizetype outer = m_variables.size();
        int count = 0;
        for (; count < macro->leastVariables || (count < macro->mostVariables && peek(1).text == ","); ++count) {
            const QByteArray variable = name();
            if (isReservedWord(variable) || m_variables.indexOf(variable, outer) >= 0)
                fail(phrase(u"%1 cannot be the name of a variable here", variable));
            m_variables.append(variable);
            expect(",");
        }
        Operands operands = arguments(operandsOf(std::move(receiver)));
        m_variables.resize(outer);
        if (operands.size() < 2 || operands.size() > macro->mostArguments + 1)
            return fail(phrase(u"%1 has the wrong number of arguments", function));
        Expression made = node(macro->form, std::move(operands));
        made.value = function;
        made.hasTwoVariables = count == 2;
        return made;
    }

    Expression presenceTest(Expression field)
    {
        // A variable such as `variables.x` looks like a field, and is always there.
        if (field.kind == Form::Variable && m_variables.value(field.slot).contains('.'))
            return call("@present", operandsOf(std::move(field)));
        if (field.kind != Form::Select)
            return fail(u"has takes a field, as in has(a.b)"_s);
        field.kind = Form::Has;
        return field;
    }

    Expression call(const QByteArray &function, Operands arguments)
    {
        if (function == "has" && arguments.size() == 1)
            return presenceTest(std::move(arguments.front()));
        Form form = Form::Call;
        if ((function == "or" || function == "orValue") && arguments.size() == 2)
            form = function == "or" ? Form::OrOptional : Form::OrValue;
        const Overloads overloads = overloadsOf(function, arguments.size());
        // The authorizer's functions are declared, but only a cluster can answer them.
        if (form == Form::Call && overloads.isEmpty() && !isDeclared(function, arguments.size()))
            return fail(phrase(u"there is no function %1 with such arguments", function));
        if ((function == "matches" || function == "find" || function == "findAll") && arguments.size() > 1)
            arguments[1] = pattern(std::move(arguments[1]));
        Expression made = node(form, std::move(arguments));
        made.value = function;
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
            return aggregate(Form::List);
        if (accept("{"))
            return aggregate(Form::Map);
        if (accept(".") || !accept("("))
            return named(name());
        Expression inner = expression();
        expect(")");
        return inner;
    }

    /// Reads the rest of a name with dots, if the whole is a variable, or is a function, a struct or a type.
    QByteArray qualified(QByteArray word)
    {
        QByteArray longer = word + '.' + peek(1).text;
        const qsizetype slot = m_variables.lastIndexOf(word);
        if (slot < m_callerVariableCount && peek().text == "." && m_variables.contains(longer)) {
            m_next += 2;
            return longer;
        }
        while (slot < 0 && accept("."))
            word += '.' + name();
        return word;
    }

    Expression named(const QByteArray &start)
    {
        const QByteArray word = qualified(start);
        if (accept("("))
            return word.count('.') > 1 ? failAtName(start) : call(word, arguments());
        if (accept("{")) {
            Expression made = aggregate(Form::Struct);
            made.value = word;
            return made;
        }
        const qsizetype slot = m_variables.lastIndexOf(word);
        if (slot >= 0 && slot < m_callerVariableCount && !m_usedVariables.contains(word))
            m_usedVariables.append(word);
        if (slot >= 0)
            return {.kind = Form::Variable, .slot = slot};
        const QByteArray type = typeCalled(word);
        return type.isEmpty() ? failAtName(start) : Expression{.value = TypeName{type}};
    }

    Expression failAtName(const QByteArray &word)
    {
        QStringList known;
        for (const QByteArray &variable : std::as_const(m_variables))
            known.append(toText(variable));
        const QString nearest = nearestName(toText(word), known);
        return fail(nearest.isEmpty() ? phrase(u"nothing is called %1 here", word)
                                      : phrase(u"nothing is called %1 here, but there is %2", word, nearest));
    }

    const QList<Token> m_tokens;
    const qsizetype m_callerVariableCount;
    qsizetype m_next = 0;
    int m_depth = 0;
    QByteArrayList m_variables; ///< The caller's, then those of the macros that are being parsed.
    QByteArrayList m_usedVariables;
    QString m_error;
    bool m_isPastLimit = false;
};

} // namespace

std::expected<Program, CompileError> parse(const QByteArray &source, const QByteArrayList &variables)
{
    if (source.size() > limits::ruleBytes)
        return std::unexpected(CompileError{phrase(u"it is longer than %1 bytes", limits::ruleBytes), true});
    const auto tokens = tokenize(source);
    if (!tokens)
        return std::unexpected(CompileError{tokens.error()});
    return Parser(*tokens, variables).program();
}

Result<Program> compile(const QByteArray &source, const QByteArrayList &variables)
{
    return parse(source, variables).transform_error([](const CompileError &error) { return error.cause; });
}

} // namespace slipway::cel
