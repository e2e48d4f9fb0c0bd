#include "cases/runner/yaml.h"

#include "cases/runner/text.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

using namespace Qt::StringLiterals;

namespace slipway::cases {
namespace {

QByteArray scalarBytes(const YAML::Node &node)
{
    const QByteArray bytes = QByteArray::fromStdString(node.as<std::string>());
    return node.Tag() == "tag:yaml.org,2002:binary" ? QByteArray::fromBase64(bytes) : bytes;
}

QByteArray joinPieces(const YAML::Node &pieces)
{
    QByteArray bytes;
    for (const YAML::Node &piece : pieces)
        bytes += piece.IsMap() ? scalarBytes(piece["text"]).repeated(piece["times"].as<int>()) : scalarBytes(piece);
    return bytes;
}

/// An unquoted scalar is a boolean or a number if it would be one in JSON.
QJsonValue scalarValue(const YAML::Node &node)
{
    static const QRegularExpression number(uR"(\A-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?\z)"_s);
    const QString text = toExactText(scalarBytes(node));
    if (node.Tag() != "?")
        return text;
    if (text == u"true" || text == u"false")
        return text == u"true";
    if (!number.match(text).hasMatch())
        return text;
    bool isInteger = false;
    const qint64 integer = text.toLongLong(&isInteger);
    return isInteger ? QJsonValue(integer) : QJsonValue(text.toDouble());
}

QJsonValue nodeValue(const YAML::Node &node)
{
    if (node.Tag() == "!join")
        return toExactText(joinPieces(node));
    if (node.IsScalar())
        return scalarValue(node);
    if (node.IsSequence()) {
        QJsonArray array;
        for (const YAML::Node &item : node)
            array.append(nodeValue(item));
        return array;
    }
    if (!node.IsMap())
        return QJsonValue::Null;
    QJsonObject object;
    for (const auto &member : node) {
        const QString key = toExactText(scalarBytes(member.first));
        if (object.contains(key))
            throw YAML::Exception(member.first.Mark(), "the key " + key.toStdString() + " is given twice");
        object.insert(key, nodeValue(member.second));
    }
    return object;
}

} // namespace

QList<QJsonValue> parseDocuments(const QByteArray &yaml)
{
    QList<QJsonValue> documents;
    for (const YAML::Node &document : YAML::LoadAll(yaml.toStdString()))
        documents.append(nodeValue(document));
    return documents;
}

} // namespace slipway::cases
