#include "cases/runner/pattern.h"

#include "cases/runner/text.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <stdexcept>

using namespace Qt::StringLiterals;

namespace slipway::cases {
namespace {

QString abbreviated(const QJsonValue &value)
{
    constexpr qsizetype longest = 600;
    if (value.isUndefined())
        return u"nothing"_s;
    const QByteArray inBrackets = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    const QString text = QString::fromUtf8(inBrackets.sliced(1).chopped(1));
    return text.size() > longest ? text.first(longest) + u"..."_s : text;
}

/// How many of the patterns match at least one item.
qsizetype countFound(const QJsonArray &patterns, const QJsonArray &items)
{
    return std::count_if(patterns.begin(), patterns.end(), [&](const QJsonValue &pattern) {
        return std::any_of(items.begin(), items.end(),
                           [&](const QJsonValue &item) { return !findMismatch(pattern, item); });
    });
}

bool isAbsent(const QJsonValue &, const QJsonValue &actual)
{
    return actual.isUndefined() || actual.isNull();
}

bool isExactly(const QJsonValue &operand, const QJsonValue &actual)
{
    return operand == actual;
}

bool matchesAny(const QJsonValue &operand, const QJsonValue &actual)
{
    const QJsonArray options = operand.toArray();
    return std::any_of(options.begin(), options.end(),
                       [&](const QJsonValue &option) { return !findMismatch(option, actual); });
}

bool matchesRegex(const QJsonValue &operand, const QJsonValue &actual)
{
    const QRegularExpression regex(operand.toString());
    if (!regex.isValid())
        throw std::runtime_error("This is not a regular expression: " + regex.pattern().toStdString());
    return actual.isString() && regex.match(actual.toString()).hasMatch();
}

bool hasDigest(const QJsonValue &operand, const QJsonValue &actual)
{
    const QByteArray digest = QCryptographicHash::hash(toExactBytes(actual.toString()), QCryptographicHash::Sha256);
    return actual.isString() && digest.toHex() == operand.toString().toLatin1();
}

bool containsAll(const QJsonValue &operand, const QJsonValue &actual)
{
    return actual.isArray() && countFound(operand.toArray(), actual.toArray()) == operand.toArray().size();
}

bool containsNone(const QJsonValue &operand, const QJsonValue &actual)
{
    return actual.isArray() && countFound(operand.toArray(), actual.toArray()) == 0;
}

bool isSameSet(const QJsonValue &operand, const QJsonValue &actual)
{
    return containsAll(operand, actual) && actual.toArray().size() == operand.toArray().size();
}

struct Operator {
    QStringView name;
    std::optional<QJsonValue::Type> operandType;
    bool (*holds)(const QJsonValue &operand, const QJsonValue &actual);
};

constexpr std::array operators{
    Operator{u"$absent", QJsonValue::Bool, isAbsent},    Operator{u"$exact", std::nullopt, isExactly},
    Operator{u"$any", QJsonValue::Array, matchesAny},    Operator{u"$regex", QJsonValue::String, matchesRegex},
    Operator{u"$sha256", QJsonValue::String, hasDigest}, Operator{u"$contains", QJsonValue::Array, containsAll},
    Operator{u"$none", QJsonValue::Array, containsNone}, Operator{u"$set", QJsonValue::Array, isSameSet},
};

bool usesOperators(const QJsonObject &pattern)
{
    return std::ranges::any_of(pattern.keys(), [](const QString &key) { return key.startsWith(u'$'); });
}

std::optional<QString> findFailedOperator(const QJsonObject &pattern, const QJsonValue &actual, const QString &path)
{
    for (const QString &name : pattern.keys()) {
        const QJsonValue operand = pattern[name];
        const auto *const found = std::ranges::find(operators, QStringView(name), &Operator::name);
        if (found == operators.end() || found->operandType.value_or(operand.type()) != operand.type())
            throw std::runtime_error(u"%1: there is no %2 of %3"_s.arg(path, name, abbreviated(operand)).toStdString());
        if (!found->holds(operand, actual))
            return u"%1: expected %2 %3, got %4"_s.arg(path, name, abbreviated(operand), abbreviated(actual));
    }
    return std::nullopt;
}

std::optional<QString> findInMembers(const QJsonObject &pattern, const QJsonObject &actual, const QString &path)
{
    for (const QString &key : pattern.keys()) {
        if (auto mismatch = findMismatch(pattern[key], actual[key], path + u'.' + key))
            return mismatch;
    }
    return std::nullopt;
}

std::optional<QString> findInItems(const QJsonArray &pattern, const QJsonArray &actual, const QString &path)
{
    for (qsizetype index = 0; index < pattern.size(); ++index) {
        if (auto mismatch = findMismatch(pattern[index], actual[index], path + u"[%1]"_s.arg(index)))
            return mismatch;
    }
    return std::nullopt;
}

} // namespace

std::optional<QString> findMismatch(const QJsonValue &pattern, const QJsonValue &actual, const QString &path)
{
    if (usesOperators(pattern.toObject()))
        return findFailedOperator(pattern.toObject(), actual, path);
    if (pattern.isObject() && actual.isObject())
        return findInMembers(pattern.toObject(), actual.toObject(), path);
    if (pattern.isArray() && actual.isArray() && pattern.toArray().size() == actual.toArray().size())
        return findInItems(pattern.toArray(), actual.toArray(), path);
    if (pattern == actual)
        return std::nullopt;
    return u"%1: expected %2, got %3"_s.arg(path, abbreviated(pattern), abbreviated(actual));
}

QSet<QString> requiredRules(const QJsonValue &pattern)
{
    QSet<QString> rules;
    for (const QJsonValue &list : {pattern, pattern[u"$contains"], pattern[u"$set"], pattern[u"$exact"]}) {
        for (const QJsonValue finding : list.toArray()) {
            if (finding[u"rule"].isString())
                rules.insert(finding[u"rule"].toString());
        }
    }
    return rules;
}

} // namespace slipway::cases
