// Follows pkg/templates of stolostron/go-template-utils.
#include "acm/templatefunctions.h"

#include "document/jsonwriter.h"
#include "document/scalar.h"

#include <QHash>

#include <algorithm>

namespace slipway::acm {
namespace {

using Arguments = Value::Items;

Result<Value> configMapData(const Arguments &arguments, const HubData &data)
{
    const QString nameSpace = arguments[0].isZero() ? data.nameSpace : arguments[0].toString();
    const Value configMap = data.configMap(nameSpace, arguments[1].toString());
    if (!configMap.exists())
        return failure(u"the ConfigMap %1 of the namespace %2 is not here", quoted(arguments[1].toString()),
                       quoted(nameSpace));
    return configMap["data"].isMap() ? configMap["data"] : Value::map();
}

Result<Value> fromConfigMap(const Arguments &arguments, const HubData &data)
{
    // A key that the ConfigMap lacks is no error upstream.
    return configMapData(arguments, data).transform([&](const Value &entries) {
        return Value(entries[arguments[2].utf8()].utf8());
    });
}

Result<Value> copyConfigMapData(const Arguments &arguments, const HubData &data)
{
    return configMapData(arguments, data).transform([](const Value &entries) { return Value(toCompactJson(entries)); });
}

Result<Value> formatted(const Arguments &arguments)
{
    const QByteArray pattern = arguments.value(0).utf8();
    QByteArray text;
    qsizetype next = 1;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const char verb = pattern[at] == '%' && at + 1 < pattern.size() ? pattern[at + 1] : '\0';
        if (pattern[at] != '%' || verb == '%') {
            text += pattern[at];
        } else {
            const Value value = arguments.value(next++);
            const bool isScalar = value.isString() || value.isInteger() || value.isBool();
            if (!(verb == 's' && value.isString()) && !(verb == 'd' && value.isInteger()) && !(verb == 'v' && isScalar))
                return failure(u"Slipway's printf takes only %s, %d and %v, each with a value of its type");
            text += scalarText(value);
        }
        at += verb == '\0' ? 0 : 1;
    }
    if (next != arguments.size())
        return failure(u"printf has more or fewer values than its pattern takes");
    return text;
}

Value toInt(const Value &value)
{
    if (!value.isString())
        return value.isBool() ? qint64{value.toBool()} : value.toInteger();
    QByteArrayView digits = value.utf8();
    if (const qsizetype point = digits.lastIndexOf('.');
        point > 0 && digits.sliced(point + 1).count('0') == digits.size() - point - 1)
        digits.truncate(point);
    return digits == digits.trimmed() ? digits.toLongLong(nullptr, 0) : qint64{0};
}

struct TextFunction {
    qsizetype arity;
    Result<Value> (*call)(const Arguments &, const HubData &);
};

template<auto Change>
constexpr TextFunction ofText{
    1, [](const Arguments &arguments, const HubData &) -> Result<Value> { return Change(arguments[0].utf8()); }};

Result<Value> toLiteral(const QByteArray &text)
{
    if (text.contains('\n'))
        return failure(u"toLiteral takes no text with a line break");
    return text;
}

Result<Value> fromBase64(const QByteArray &text)
{
    const auto decoded = QByteArray::fromBase64Encoding(text, QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded)
        return failure(u"base64dec gets text that is not base64");
    return *decoded;
}

Value toBase64(const QByteArray &text)
{
    return text.toBase64();
}

Value toBool(const QByteArray &text)
{
    return QByteArrayList{"1", "t", "T", "true", "True", "TRUE"}.contains(text);
}

/// Those whose arguments are all text.
const QHash<QByteArray, TextFunction> &textFunctions()
{
    static const QHash<QByteArray, TextFunction> table{
        {"fromConfigMap", {3, fromConfigMap}},
        {"copyConfigMapData", {2, copyConfigMapData}},
        {"toLiteral", ofText<toLiteral>},
        {"toBool", ofText<toBool>},
        {"atoi", ofText<[](const QByteArray &text) { return Value(text.toLongLong()); }>},
        {"base64enc", ofText<toBase64>},
        {"b64enc", ofText<toBase64>},
        {"base64dec", ofText<fromBase64>},
        {"b64dec", ofText<fromBase64>},
        {"lower", ofText<[](const QByteArray &text) { return Value(toText(text).toLower()); }>},
        {"upper", ofText<[](const QByteArray &text) { return Value(toText(text).toUpper()); }>},
        {"trim", ofText<[](const QByteArray &text) { return Value(text.trimmed()); }>},
    };
    return table;
}

} // namespace

Result<Value> knownMember(const Value &mapping, const QByteArray &key)
{
    if (mapping[key].exists())
        return mapping[key];
    return failure(u"%1 is not known for this cluster", quoted(toText(key)));
}

Result<Value> callTemplateFunction(const QByteArray &name, const Arguments &arguments, const HubData &data)
{
    if (const auto known = textFunctions().constFind(name); known != textFunctions().cend()) {
        if (arguments.size() != known->arity || !std::ranges::all_of(arguments, &Value::isString))
            return failure(u"%1 takes %2", name, counted(known->arity, u"string"));
        return known->call(arguments, data);
    }
    if (name == "printf")
        return formatted(arguments);
    if (name == "index" && arguments.size() == 2 && arguments[0].isMap())
        return knownMember(arguments[0], arguments[1].utf8());
    if (name == "toInt" && arguments.size() == 1)
        return toInt(arguments[0]);
    if (name == "default" && arguments.size() == 2)
        return arguments[arguments[1].isZero() ? 0 : 1];
    if (name == "fromSecret" || name == "copySecretData")
        return failure(u"Slipway never reads a Secret for %1", name);
    if (name == "lookup")
        return failure(u"lookup needs a live cluster");
    return failure(u"Slipway does not run %1", quoted(toText(name)));
}

} // namespace slipway::acm
