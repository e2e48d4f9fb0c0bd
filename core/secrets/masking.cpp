#include "secrets/masking.h"

#include "document/field.h"
#include "finding/phrase.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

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

bool holdsSecrets(QByteArrayView text)
{
    static const QRegularExpression secret(
        uR"re(^[ \t-]*"?pullSecret"?:[ \t]*['"|>]|\bkind"?:\s*['"]?Secret(?:List)?\b)re"_s,
        QRegularExpression::MultilineOption);
    return text.contains("Secret") && secret.match(QString::fromUtf8(text)).hasMatch();
}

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
                                     u"/kubeconfig"_s,
                                     u"/var/lib/kubelet/config.json"_s};
    return std::ranges::any_of(endings, [&](const QString &ending) { return path.endsWith(ending); });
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

} // namespace slipway
