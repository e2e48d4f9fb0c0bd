#include "secrets/privatefields.h"

#include "finding/phrase.h"
#include "secrets/patterns.h"

#include <QRegularExpression>

#include <algorithm>

namespace slipway {
namespace {

/// What lies below these keys is free text, which is often a credential.
constexpr const char *freeTextKeys = "data|stringData|binaryData|contents|append|inline|key_?file|http_?headers|env|"
                                     "args|command|parameters|literals|helm|valuesInline|auths|bmc|credentials|sshKey";

bool isPrivateKey(const QString &key)
{
    static const QRegularExpression freeText(phrase(uR"(\A(?:%1)\z)", freeTextKeys),
                                             QRegularExpression::CaseInsensitiveOption);
    // Ignition's passwd is the section of users.
    return freeText.match(key).hasMatch() || (key != u"passwd" && isCredentialKey(key));
}

} // namespace

QStringList keysOfField(const QString &field)
{
    static const QRegularExpression step(uR"(\[\d++\]|\[([^\]]*+)\]|([^.\[]++))"_s);
    QStringList keys;
    for (const QRegularExpressionMatch &match : step.globalMatch(field)) {
        if (match.lastCapturedIndex() > 0)
            keys.append(match.captured(match.lastCapturedIndex()));
    }
    return keys;
}

bool isPrivateField(const QString &field)
{
    static const QStringList describingKeys{u"name"_s, u"local"_s, u"compression"_s, u"automountServiceAccountToken"_s};
    const QStringList keys = keysOfField(field);
    if (keys.isEmpty())
        return false;
    // The user chooses the keys of a Secret's data, so there they tell nothing.
    const bool isData = keys.contains(u"data") || keys.contains(u"stringData");
    return (isData || !describingKeys.contains(keys.last())) && std::ranges::any_of(keys, isPrivateKey);
}

bool mayLeadToCredential(const QString &line)
{
    static const QRegularExpression sign(
        phrase(uR"(\A[\s"'-]*+(?:%1|files)\b|\b(?:%1|files)\\?["']?\s*+:|passw(?!d:)|(?:secret|token)(?![a-z]))",
               freeTextKeys),
        QRegularExpression::CaseInsensitiveOption);
    // A password that breaks the line may hold any sign, blanks too.
    static const QRegularExpression userAndPassword(uR"(\S:[^\s@][^@]{0,1024}+@(?!sha\d++:))"_s);
    return sign.match(line).hasMatch() || userAndPassword.match(line).hasMatch() || withSecretTextMasked(line) != line;
}

} // namespace slipway
