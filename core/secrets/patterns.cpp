#include "secrets/patterns.h"

#include "finding/phrase.h"

#include <QRegularExpression>

#include <algorithm>

namespace slipway {
namespace {

using Patterns = QList<QRegularExpression>;

/// How the name of a setting ends if its value is a credential.
constexpr const char *credentialKeys =
    R"(pass(?:word|wd|phrase)(?:_?hash|_in)?|_pass|psk|mka-cak|"auth|key-data|\.dockerconfigjson|\.dockercfg|token|)"
    R"((?:access|activation|api|private|secret|tls\.)[-_]?key|(?:client|pull)[-_]?secret)";
/// In either kind of quotes, as a YAML block, or up to the end of the line.
constexpr const char *settingValue = R"("(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'|[|>][-+]?(?:\r?\n[ \t][^\n]*+)++|[^\n]++)";
constexpr const char *shellWord = R"((?:"[^"\n]*+"|'[^'\n]*+'|\S)++)";
/// The @ of an image's digest follows no user.
constexpr const char *beforeHost = R"((?=@(?!sha\d++:)))";

QRegularExpression anyCase(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

// Each pattern keeps its first group, and hides the rest of its match.

const Patterns &addressPatterns()
{
    static const Patterns patterns{
        QRegularExpression(phrase(uR"((://|\biscsi:)(?:[^\s/:]{1,256}+:\S{1,1024}|[^\s/]{1,1024})%1)", beforeHost)),
        // A proxy's address may lack the scheme.
        QRegularExpression(
            phrase(uR"((^|[\s="',])(?!iscsi:)[^\s="',/:]{1,256}+:(?!//)\S{1,1024}%1(?=@[\w\[]))", beforeHost)),
    };
    return patterns;
}

/// What is a credential wherever it stands.
const Patterns &certainPatterns()
{
    static const Patterns patterns = addressPatterns()
        + Patterns{
            QRegularExpression(
                uR"((-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----(?:\s|\\n))[\s\S]*?(?=\s-----END |\z))"_s),
            QRegularExpression(phrase(
                uR"((\b(?:curl|wget)\b(?:\\\n|[^\n]){0,512}?\s(?:-[a-zA-Z]{0,8}[uU]|--(?:proxy-)?user)[ =]*+)%1)",
                shellWord)),
            QRegularExpression(
                phrase(uR"((\b(?:login|sshpass|mysql|ipmitool)\b(?:\\\n|[^\n]){0,512}?\s-[pP][ =]*+)%1)", shellWord)),
            QRegularExpression(phrase(uR"((\brhc connect\b(?:\\\n|[^\n]){0,512}?\s-a[ =]*+)%1)", shellWord)),
            QRegularExpression(phrase(
                uR"((--[a-z-]{0,20}(?:password|token|activation-?key|api-?key|creds)(?:=|[ \t]++))(?!["']?[-$])%1)",
                shellWord)),
            anyCase(uR"((\b(?:Authorization: Basic|auth_pass|login \S++\s++password)[ \t]++)[^\n]++)"_s),
            QRegularExpression(uR"((\b(?:Bearer|HEX:|ASCII:) ?+)[^\s"'($]{6,}+)"_s),
        };
    return patterns;
}

/// Settings that are named like credentials, though some only refer to one.
const Patterns &likelyPatterns()
{
    static const Patterns patterns{
        anyCase(
            phrase(uR"(((?:%1|secret|(?m:^)[ \t]*+key)["']?[ \t]*+[=:][ \t]*+)(?:%2))", credentialKeys, settingValue)),
        QRegularExpression(
            uR"((\b(?:PSK|createUser|r[ow]community6?+|(?:neighbor \S++|enable) password)[ \t]++)[^\n]++)"_s),
        QRegularExpression(uR"((\b(?:echo|printf) )[^|\n]{1,1024}+(?=\|[^\n]{0,512}?(?:chpasswd|-stdin)\b))"_s),
    };
    return patterns;
}

QString withMatchesHidden(QString text, const Patterns &patterns)
{
    for (const QRegularExpression &pattern : patterns)
        text.replace(pattern, u"\\1"_s + hiddenText);
    return text;
}

} // namespace

QString withUsersMasked(QString text)
{
    return text.contains(u'@') ? withMatchesHidden(std::move(text), addressPatterns()) : text;
}

QString withSecretTextMasked(QString text)
{
    return withMatchesHidden(withMatchesHidden(std::move(text), certainPatterns()), likelyPatterns());
}

bool isCredentialKey(const QString &key)
{
    static const QRegularExpression ending = anyCase(phrase(uR"((?:%1)\z)", credentialKeys));
    return ending.match(key).hasMatch();
}

bool spellsOutCredential(const QString &text)
{
    // A switch, a variable, a mapping or an empty text is no credential.
    static const QRegularExpression setting = anyCase(phrase(
        uR"((?:%1)\\?["']?[ \t]*+[=:][ \t]*+(?!(?:true|false|null)\b)(?:\\?["'])?+[^\s"'{$#\\])", credentialKeys));
    const auto matches = [&](const QRegularExpression &pattern) { return pattern.match(text).hasMatch(); };
    return matches(setting) || std::ranges::any_of(certainPatterns(), matches);
}

} // namespace slipway
