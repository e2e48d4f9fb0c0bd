#include "machineconfig/readable.h"

#include "ignition/dataurl.h"
#include "machineconfig/machineconfig.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <algorithm>

namespace slipway {
namespace {

constexpr const char *mask = "(hidden)";

constexpr const char *secretKeys = R"(pass(?:word|wd|phrase)(?:hash|_in)?|_pass|secret|token|psk|"auth|key-data|)"
                                   R"((?:access|api|private|secret|tls\.)[-_]?key|\.dockerconfigjson|\.dockercfg)";
/// In either kind of quotes, as a YAML block, or up to the end of the line.
constexpr const char *secretValues = R"("(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'|[|>][-+]?(?:\r?\n[ \t][^\n]*+)++|[^\n]++)";

Value maskedValues(const Value &map)
{
    Value::Members members = map.members();
    for (auto &member : members)
        member.value = mask;
    return map.isMap() ? Value::map(members) : map;
}

/// `change` applied to every mapping, innermost first.
Value withEachMap(const Value &value, const auto &change)
{
    Value::Items items = value.items();
    for (Value &item : items)
        item = withEachMap(item, change);
    Value::Members members = value.members();
    for (auto &member : members)
        member.value = withEachMap(member.value, change);
    return value.isList() ? Value::list(items, value.position())
        : value.isMap()   ? change(Value::map(members, value.position()))
                          : value;
}

Value decodedResource(const Value &resource)
{
    const auto bytes = decodeResource(resource);
    if (!resource["source"].utf8().startsWith("data:") || !bytes)
        return resource;
    // A tab or a blank at the end of a line would force the whole text into one quoted line.
    QStringList lines = readableText(*bytes).replace(u'\t', u"    "_s).split(u'\n');
    for (QString &line : lines) {
        while (!line.isEmpty() && line.back().isSpace())
            line.chop(1);
    }
    return resource.without("source").with("decoded", Value(lines.join(u'\n'), resource["source"].position()));
}

Value maskedMap(Value map)
{
    if (map["kind"].utf8() == "Secret")
        return map.with("data", maskedValues(map["data"])).with("stringData", maskedValues(map["stringData"]));
    if (isSecretPath(map["path"].toString()) && map["contents"].exists())
        map = map.with("contents", Value(mask, map["contents"].position()));
    for (const char *key : {"passwordHash", "keyFile"}) {
        if (map[key].exists())
            map = map.with(key, Value(mask, map[key].position()));
    }
    return map;
}

} // namespace

bool isSecretPath(const QString &path)
{
    static const QStringList endings{u".key"_s,
                                     u"-key.pem"_s,
                                     u".keys"_s,
                                     u".secrets"_s,
                                     u"_key"_s,
                                     u"keyfile"_s,
                                     u"shadow"_s,
                                     u"htpasswd"_s,
                                     u".netrc"_s,
                                     u"/auth.json"_s,
                                     u"pull-secret.json"_s,
                                     u"/kubeconfig"_s};
    return path == nodePaths::pullSecret
        || std::ranges::any_of(endings, [&](const QString &ending) { return path.endsWith(ending); });
}

Value readableManifest(const Value &object, Secrets secrets)
{
    return withEachMap(secrets == Secrets::Masked ? withSecretsMasked(object) : object, decodedResource);
}

Value withSecretsMasked(const Value &object)
{
    return withEachMap(object, maskedMap);
}

QString withSecretTextMasked(QString text)
{
    // Each keeps its first group, and hides the rest of its match.
    static const std::array patterns{
        QRegularExpression(uR"((-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----\s)[\s\S]*?(?=\s-----END |\z))"_s),
        QRegularExpression(uR"((://[^\s/:@]{1,256}+:)[^\s/]{1,1024}(?=@))"_s),
        QRegularExpression(phrase(uR"(((?:%1)["']?[ \t]*+[=:][ \t]*+)(?:%2))", secretKeys, secretValues),
                           QRegularExpression::CaseInsensitiveOption),
        QRegularExpression(uR"((\b(?:Authorization: Basic|auth_pass|login \S++\s++password|PSK)[ \t]++)[^\n]++)"_s),
        QRegularExpression(uR"((\b(?:Bearer|HEX:|ASCII:|--password|--token) ?)[^\s"'(]{6,}+)"_s),
    };
    for (const QRegularExpression &pattern : patterns)
        text.replace(pattern, u"\\1"_s + toText(mask));
    return text;
}

QString readableText(const QByteArray &bytes)
{
    constexpr qsizetype mostBytes = qsizetype{32} << 20;
    constexpr qsizetype mostLines = 1'000'000;
    const bool isTooLong = bytes.size() > mostBytes || bytes.count('\n') > mostLines;
    if (!isTooLong && isText(bytes))
        return QString::fromUtf8(bytes);
    return phrase(isTooLong ? u"(%1, too long to show, SHA-256 %2)"_s : u"(%1 of binary data, SHA-256 %2)"_s,
                  counted(bytes.size(), u"byte"), QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

bool isText(const QByteArray &bytes)
{
    return !bytes.contains('\0') && bytes.isValidUtf8();
}

} // namespace slipway
