// Follows installer: pkg/validate/validate.go. No message here repeats any part of a value.
#include "installer/checks/checker.h"

#include "installer/keyformats.h"

#include <algorithm>

namespace slipway::installer {
namespace {

const Value &memberInAnyCase(const Value &map, QByteArrayView key)
{
    const auto found = std::ranges::find_if(
        map.members(), [&](const Value::Member &member) { return member.key.compare(key, Qt::CaseInsensitive) == 0; });
    return found == map.members().end() ? map[key] : found->value;
}

void checkPullSecret(ConfigChecker &checker)
{
    const Field secret = checker.config["pullSecret"];
    if (isUnfilledSecret(secret.value())) {
        checker.warn(Rule::InstallConfigUnfilled, secret,
                     u"The pull secret is not filled in. Put it into the copy that you install from."_s);
        return;
    }
    const Value json = jsonValueOf(secret->utf8());
    const Value &auths = memberInAnyCase(json, "auths");
    const auto canLogIn = [](const Value::Member &registry) {
        return registry.value["auth"].exists() || registry.value["credsStore"].exists();
    };
    if (!json.exists())
        checker.refuse(secret, u"The pull secret is not JSON. Paste the whole of it again, in single quotes."_s);
    else if (!auths.isMap() || auths.isZero())
        checker.refuse(secret, u"The pull secret has no registry under auths. Paste the whole of it again."_s);
    else if (!std::ranges::all_of(auths.members(), canLogIn))
        checker.refuse(secret,
                       u"A registry of the pull secret has neither auth nor credsStore. Add auth, which is "
                       "the user, a colon and the password in base64."_s);
}

void checkSshKey(ConfigChecker &checker)
{
    const Field key = checker.config["sshKey"];
    QByteArrayList lines = key->utf8().split('\n');
    lines.removeIf([](const QByteArray &line) { return line.trimmed().isEmpty() || line.trimmed().startsWith('#'); });
    QByteArrayList types;
    std::ranges::transform(lines, std::back_inserter(types), authorizedKeyType);
    const qsizetype badLines = types.removeAll(QByteArray());
    // A real key's comment may look like a placeholder, as <me@example.com> does.
    if ((types.isEmpty() || badLines > 0) && isUnfilledSecret(key.value())) {
        checker.warn(Rule::InstallConfigUnfilled, key,
                     u"The SSH key is not filled in, so nobody could log in to a node that fails. Put a public key "
                     "into the copy that you install from."_s);
    } else if (key->utf8().contains("PRIVATE KEY")) {
        checker.refuse(key,
                       u"This is a private key. Put its public key here, and replace the pair if others have "
                       "seen this file."_s);
    } else if (types.isEmpty() || (badLines > 0 && checker.behaviours.checksEverySshKey)) {
        checker.refuse(key, u"The installer cannot read a public key here. Paste each .pub file whole, on one line."_s);
    } else if (checker.config["fips"]->toBool() && types.first() != "ssh-rsa"
               && !types.first().startsWith("ecdsa-sha2-nistp")) {
        checker.refuse(key, u"With fips, the first key must be RSA or ECDSA. Make one with ssh-keygen -t ecdsa."_s);
    }
}

} // namespace

void checkCredentials(ConfigChecker &checker)
{
    checkPullSecret(checker);
    checkSshKey(checker);
    const Field bundle = checker.config["additionalTrustBundle"];
    if (const auto checked = bundle->isZero() ? Result<void>() : checkPemCertificates(bundle->utf8()); !checked)
        checker.refuse(bundle, checked.error());
    checker.checkListedValue(checker.config["additionalTrustBundlePolicy"]);
}

} // namespace slipway::installer
