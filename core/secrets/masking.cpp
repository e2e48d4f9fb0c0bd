#include "secrets/masking.h"

#include "document/encoding.h"
#include "document/field.h"
#include "finding/phrase.h"
#include "ignition/dataurl.h"

#include <QRegularExpression>

#include <algorithm>

namespace slipway {
namespace {

Value maskOf(const Value &value)
{
    return value.exists() ? Value(toText(hiddenText), value.position()) : value;
}

Value maskedValues(const Value &map)
{
    Value::Members members = map.members();
    for (auto &member : members)
        member.value = maskOf(member.value);
    return map.isMap() ? Value::map(members) : maskOf(map);
}

Value maskedMap(Value map)
{
    if (map["kind"].utf8() == "Secret")
        return map.with("data", maskedValues(map["data"])).with("stringData", maskedValues(map["stringData"]));
    if (isSecretPath(map["path"].toString()) || hasPrivateMode(map))
        map = map.with("contents", maskOf(map["contents"])).with("append", maskOf(map["append"]));
    // An environment variable, a parameter or a header.
    if (map["value"].isString() && isCredentialKey(map["name"].toString()))
        map = map.with("value", maskOf(map["value"]));
    Value::Members members = map.members();
    for (auto &[key, value] : members) {
        if (key == "keyFile" || (value.isString() && isCredentialKey(toText(key))))
            value = maskOf(value);
        else if (value.utf8().contains('@') && !value.utf8().startsWith("data:"))
            value = Value(withUsersMasked(value.toString()), value.position());
    }
    return Value::map(members, map.position());
}

bool isPrivateMode(qint64 mode)
{
    constexpr qint64 readableByOthers = 04;
    return (mode & readableByOthers) == 0;
}

/// Goes by the text, since the config may be broken, or lie in a string of another object.
bool embedsPrivateFile(const QString &text)
{
    static const QRegularExpression contents(uR"(\b(?:contents|append)\\?["']?\s*:)"_s);
    static const QRegularExpression attribute(
        uR"(mode\\?["']?:\s*+(?<mode>0o?[0-7]++|\d++)|path\\?["']?:\s*+\\?["']?(?<path>/[^\s"',}\\]++)|key_?[fF]ile\\?["']?:)"_s);
    if (!contents.match(text).hasMatch() && !text.contains(u"luks"))
        return false;
    for (const QRegularExpressionMatch &match : attribute.globalMatch(text)) {
        const bool isPrivate = match.hasCaptured(u"mode")
            ? isPrivateMode(match.captured(u"mode").remove(u'o').toLongLong(nullptr, 0))
            : !match.hasCaptured(u"path") || isSecretPath(match.captured(u"path"));
        if (isPrivate)
            return true;
    }
    return false;
}

bool holdsPlainCredential(const QString &text)
{
    return holdsSecretDocument(text) || spellsOutCredential(text);
}

bool encodesCredential(const QString &text)
{
    static const QRegularExpression dataUrl(uR"(\bdata:[^\s,"']{0,200}+,[^\s"'}\\]++)"_s);
    for (const QRegularExpressionMatch &match : dataUrl.globalMatch(text)) {
        const QString url = match.captured();
        const Value resource = Value::map({{"source", url}, {"compression", url.contains(u",H4s") ? "gzip" : ""}});
        // What unpacks to an absurd size is not looked into.
        if (gunzipExcessIn(resource) == 0 && holdsPlainCredential(toText(decodeResource(resource).value_or(""))))
            return true;
    }
    return false;
}

/// Such as a container's variable or a Template's parameter, whose name and value are two settings.
bool namesCredentialValue(const QString &text)
{
    static const QRegularExpression pair(uR"(\bname"?: *+["']?([\w.-]++)["']?,?\s++"?value"?: *+["']?+[^\s"'$])"_s);
    for (const QRegularExpressionMatch &match : pair.globalMatch(text)) {
        if (isCredentialKey(match.captured(1)))
            return true;
    }
    return false;
}

} // namespace

bool hasPrivateMode(const Value &file)
{
    return file["mode"].isInteger() && isPrivateMode(file["mode"].toInteger());
}

bool holdsSecretDocument(const QString &text)
{
    static const QRegularExpression sign(
        uR"(kind[\\"':\s]{1,12}+Secret(?:List)?\b|(?:stringData|secretGenerator|"auths|current-context)\\?["']?\s*:)"_s);
    return sign.match(text).hasMatch();
}

bool holdsSecrets(QByteArrayView text)
{
    const QString whole = toText(decoded(text.toByteArray()));
    return holdsPlainCredential(whole) || namesCredentialValue(whole) || embedsPrivateFile(whole)
        || encodesCredential(whole);
}

bool isSecretPath(const QString &path)
{
    static const QStringList endings{u".key"_s,
                                     u"-key.pem"_s,
                                     u".keys"_s,
                                     u".keyring"_s,
                                     u".keytab"_s,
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

} // namespace slipway
