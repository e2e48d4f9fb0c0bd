// Follows kubernetes/kubernetes, pkg/apis/core/validation/validation.go.
#include "kubechecks/kinds/kindchecks.h"

#include <QJsonDocument>

namespace slipway::kubechecks {
namespace {

// No message here repeats a value.

/// The entry as the server reads it: `stringData` wins over `data`.
Input secretEntry(const Input &secret, QByteArrayView key)
{
    const Input plain = secret["stringData"][key];
    return plain->exists() ? plain : secret["data"][key];
}

QByteArray secretBytes(const Input &secret, QByteArrayView key)
{
    const Input plain = secret["stringData"][key];
    return plain->exists() ? plain.text() : QByteArray::fromBase64(secret["data"][key].text());
}

bool requireSecretEntry(const Input &secret, QByteArrayView key)
{
    const Input entry = secretEntry(secret, key);
    if (!entry->exists())
        entry.require(phrase(u"The type %1 needs it. Add it, or write the type Opaque.", secret["type"].text()));
    return entry->exists();
}

void checkPullSecret(const Input &secret, QByteArrayView key)
{
    if (!requireSecretEntry(secret, key))
        return;
    const QByteArray text = secretBytes(secret, key);
    if (!QJsonDocument::fromJson(text).isObject() && text.trimmed() != "null")
        secretEntry(secret, key)
            .refuse(Rule::SchemaFormat, u"does not hold a JSON object"_s,
                    u"Put in the whole file that podman login writes, in base64 once if under data."_s);
}

void checkSecretType(const Input &secret)
{
    const QByteArray &type = secret["type"].text();
    if (type == "kubernetes.io/service-account-token") {
        secret["metadata"]["annotations"]["kubernetes.io/service-account.name"].require(
            u"A token's Secret needs it. Name the ServiceAccount.");
    } else if (type == "kubernetes.io/dockerconfigjson") {
        checkPullSecret(secret, ".dockerconfigjson");
    } else if (type == "kubernetes.io/dockercfg") {
        checkPullSecret(secret, ".dockercfg");
    } else if (type == "kubernetes.io/basic-auth" && !secretEntry(secret, "password")->exists()) {
        requireSecretEntry(secret, "username");
    } else if (type == "kubernetes.io/ssh-auth") {
        secretEntry(secret, "ssh-privatekey").require(u"Add the key, or write the type Opaque.");
    } else if (type == "kubernetes.io/tls") {
        requireSecretEntry(secret, "tls.crt");
        requireSecretEntry(secret, "tls.key");
    }
}

void checkSecret(const Input &secret)
{
    qsizetype bytes = 0;
    QSet<QByteArrayView> plainKeys;
    for (const Input &entry : secret["stringData"].members()) {
        checkDataKey(entry, entry.key());
        plainKeys.insert(entry.key());
        bytes += entry.text().size();
    }
    for (const Input &entry : secret["data"].members()) {
        checkDataKey(entry, entry.key());
        bytes += plainKeys.contains(entry.key()) ? 0 : QByteArray::fromBase64(entry.text()).size();
    }
    checkDataSize(secret[secret["data"] ? "data" : "stringData"], bytes);
    checkSecretType(secret);
}

Value withSecretDefaults(const Value &secret)
{
    Value::Members plain = secret["stringData"].members();
    for (auto &[key, value] : plain)
        value = Value(value.utf8().toBase64(), value.position());
    // Encoding again drops the line breaks that base64 may have.
    Value::Members encoded = secret["data"].members();
    for (auto &[key, value] : encoded)
        value = Value(QByteArray::fromBase64(value.utf8()).toBase64(), value.position());
    const Value data = withDefaultMembers(Value::map(plain), Value::map(encoded));
    return withDefault(secret.without("stringData").with("data", unlessZero(data)), {"type"}, "Opaque");
}

void checkSecretUpdate(const Input &secret, const Previous &old)
{
    checkUnchanged(secret["type"], old["type"]);
    checkImmutableData(secret, old, {"data"});
}

} // namespace

const KindChecks secretChecks{
    .kind = kinds::secret,
    .check = checkSecret,
    .withDefaults = withSecretDefaults,
    .checkUpdate = checkSecretUpdate,
};

} // namespace slipway::kubechecks
