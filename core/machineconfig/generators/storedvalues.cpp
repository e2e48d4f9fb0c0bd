// Follows machine-config-operator: pkg/operator/sync.go, and pkg/controller/template/template_controller.go for the
// pull secret. These are the values that ConfigMaps and Secrets hold.
#include "machineconfig/generators/templatevalues.h"

#include "document/jsonreader.h"

namespace slipway {
namespace {

using BundlePart = std::optional<TemplateValue::Part>;

/// Whether the bytes are one whole DER sequence, as a certificate is.
bool isDerSequence(const QByteArray &bytes)
{
    if (bytes.size() < 5 || bytes[0] != 0x30)
        return false;
    const qsizetype lengthBytes = static_cast<uchar>(bytes[1]) - 0x80;
    if (lengthBytes < 1 || lengthBytes > 3)
        return false;
    return bytes.sliced(2, lengthBytes).toHex().toLongLong(nullptr, 16) == bytes.size() - 2 - lengthBytes;
}

bool hasCertificate(const QByteArray &pem)
{
    QByteArray body;
    bool isInside = false;
    for (const QByteArray &line : pem.split('\n')) {
        if (line.startsWith("-----BEGIN CERTIFICATE-----")) {
            isInside = true;
            body.clear();
        } else if (line.startsWith("-----END CERTIFICATE-----")) {
            const auto bytes = QByteArray::fromBase64Encoding(body, QByteArray::AbortOnBase64DecodingErrors);
            if (std::exchange(isInside, false) && bytes && isDerSequence(*bytes))
                return true;
        } else if (isInside) {
            body += line.trimmed();
        }
    }
    return false;
}

/// The operator also takes a bundle in base64.
TemplateValue::Part bundleIn(const Object &configMap)
{
    const Field binary = configMap.field()["binaryData"][bundleKey];
    const Field field = binary->exists() ? binary : configMap.field()["data"][bundleKey];
    const auto decoded =
        QByteArray::fromBase64Encoding(field->utf8().trimmed(), QByteArray::AbortOnBase64DecodingErrors);
    return {decoded ? *decoded : field->utf8(), field.place()};
}

class StoredValueReader
{
public:
    StoredValueReader(ClusterInputs &inputs, Generation &generation)
        : m_inputs(inputs)
        , m_generation(generation)
    {
    }

    TemplateValue trustBundle(const TemplateValue &dumped);
    std::optional<TemplateValue> pullSecret();
    std::optional<TemplateValue> cloudConfig();

private:
    ObjectPtr stored(Kind kind, const QString &name, const Field &hostedName);
    BundlePart bundlePart(const QString &name, const Field &hostedName);
    BundlePart proxysPart(const Field &name);
    QByteArray earlierBundle(const QString &name) const;

    ClusterInputs &m_inputs;
    Generation &m_generation;
};

/// A HostedCluster names objects of its own namespace.
ObjectPtr StoredValueReader::stored(Kind kind, const QString &name, const Field &hostedName)
{
    const ObjectPtr beside =
        m_inputs.find(m_generation, kind, hostedName->toString(), hostedName.place().object.nameSpace());
    return beside ? beside : m_inputs.find(m_generation, kind, name, configNamespace);
}

/// Empty if the workspace does not tell.
BundlePart StoredValueReader::bundlePart(const QString &name, const Field &hostedName)
{
    const ObjectPtr configMap = stored(kinds::configMap, name, hostedName);
    if (!configMap) {
        const ObjectPtr deleted = earlierInput(m_generation, kinds::configMap, name, configNamespace);
        return deleted && deleted->isUsers() ? BundlePart(TemplateValue::Part()) : std::nullopt;
    }
    TemplateValue::Part part = bundleIn(*configMap);
    const bool hasKey =
        configMap->value["data"][bundleKey].exists() || configMap->value["binaryData"][bundleKey].exists();
    if (!hasKey || (!part.text.isEmpty() && !hasCertificate(part.text))) {
        m_generation.findings.append(
            {Rule::TemplateInputInvalid, part.place,
             phrase(u"This trust bundle has no %1, so the operator stops updating the nodes' templates. Put PEM "
                    u"certificates under the key %2.",
                    hasKey ? u"valid certificate"_s : u"key "_s + toText(bundleKey), bundleKey)});
    }
    return part;
}

BundlePart StoredValueReader::proxysPart(const Field &name)
{
    if (name->isZero() || name->toString() == userBundleName)
        return TemplateValue::Part{{}, name.place()};
    BundlePart part = bundlePart(name->toString(), m_inputs.hosted->exists() ? name : Field());
    const bool isDeleted = part && part->place.file.isEmpty();
    if ((!part || isDeleted) && !m_inputs.dumped.contains(name.place().object)) {
        const Finding missing(Rule::TemplateInputInvalid, name.place(),
                              phrase(u"The workspace has no ConfigMap %1 for this proxy. Unless the cluster has it, "
                                     u"the operator stops updating the nodes' templates. Add it, or remove the name.",
                                     quoted(name->toString())));
        m_generation.findings.append(isDeleted || m_inputs.install->exists() ? missing : missing.as(Severity::Warning));
    }
    return part;
}

QByteArray StoredValueReader::earlierBundle(const QString &name) const
{
    const ObjectPtr configMap = earlierInput(m_generation, kinds::configMap, name, configNamespace);
    return configMap ? asTemplateKeepsIt(bundleIn(*configMap).text) : QByteArray();
}

/// The user's bundle, and then the proxy's. Where the workspace has only one, the rest of the dump's is the other.
TemplateValue StoredValueReader::trustBundle(const TemplateValue &dumped)
{
    BundlePart users = bundlePart(userBundleName, m_inputs.hosted["additionalTrustBundle"]["name"]);
    if (const Field installed = m_inputs.install["additionalTrustBundle"]; !users && !installed->isZero())
        users = TemplateValue::Part{installed->utf8(), installed.place()};
    const Field name = m_inputs.proxy.value_or(Field())["trustedCA"]["name"];
    const BundlePart proxys = m_inputs.proxy ? proxysPart(name) : std::nullopt;
    const ObjectPtr oldProxy = earlierInput(m_generation, kinds::proxy, u"cluster"_s);
    const QString oldName = oldProxy ? oldProxy->value["spec"]["trustedCA"]["name"].toString() : QString();

    QByteArray text = dumped.text;
    if (users && proxys) {
        text = users->text + proxys->text;
    } else if (users) {
        const QByteArray earlier = earlierBundle(userBundleName);
        const QByteArray start = earlier.isEmpty() ? asTemplateKeepsIt(users->text) : earlier;
        text = users->text + (!start.isEmpty() && text.startsWith(start) ? text.sliced(start.size()).trimmed() : ""_ba);
    } else if (proxys) {
        const QByteArray earlier = oldName == userBundleName ? QByteArray() : earlierBundle(oldName);
        const QByteArray end = earlier.isEmpty() ? asTemplateKeepsIt(proxys->text) : earlier;
        if (!end.isEmpty() && text.endsWith(end))
            text.chop(end.size());
        else if (!text.isEmpty())
            text += '\n';
        text += proxys->text;
    }

    TemplateValue value{asTemplateKeepsIt(text)};
    for (const BundlePart &part : {proxys, users}) {
        if (part && !part->place.file.isEmpty()) {
            value.parts.append(*part);
            value.place = part->place;
        }
    }
    // The Proxy chooses the second part, so it is behind the whole too.
    value.parts.append({{}, name.place()});
    return value;
}

/// Without white space between tokens. Empty if it is not JSON.
QByteArray compactedJson(const QByteArray &json)
{
    if (JsonReader reader(json); reader.atEnd() || !reader.next() || !reader.atEnd())
        return {};
    QByteArray compact;
    bool isInString = false;
    bool isEscaped = false;
    for (const char character : json) {
        if (isInString || !QByteArrayView(" \t\r\n").contains(character))
            compact += character;
        if (character == '"' && !isEscaped)
            isInString = !isInString;
        isEscaped = character == '\\' && !isEscaped;
    }
    return compact;
}

std::optional<TemplateValue> StoredValueReader::pullSecret()
{
    const ObjectPtr secret = stored(kinds::secret, pullSecretName, m_inputs.hosted["pullSecret"]["name"]);
    const char *key = ".dockerconfigjson";
    Field field = m_inputs.install["pullSecret"];
    if (secret) {
        const Field encoded = secret->field()["data"][key];
        field = secret->value["stringData"][key].exists() ? secret->field()["stringData"][key]
                                                          : encoded.holding(QByteArray::fromBase64(encoded->utf8()));
    }
    if (const QByteArray json = compactedJson(field->utf8()); !json.isEmpty())
        return TemplateValue{json, field.place()};
    // A must-gather blanks the cluster's secrets.
    if (secret && secret->isUsers() && secret->value["metadata"]["uid"].isZero()) {
        m_generation.findings.append(
            Finding(Rule::TemplateInputInvalid, field.place(),
                    u"This pull secret has no JSON under .dockerconfigjson, so the operator cannot give it to the "
                    "nodes. Fill it in before you apply it."_s)
                .as(Severity::Warning));
    }
    return std::nullopt;
}

std::optional<TemplateValue> StoredValueReader::cloudConfig()
{
    const Field named = m_inputs.infrastructure["cloudConfig"];
    // The installer always gives it the same name and key.
    const QString name = named->exists() ? named["name"]->toString() : QString(cloudConfigName);
    const QByteArray key = named["key"]->isZero() ? "config"_ba : named["key"]->utf8();
    const ObjectPtr configMap = m_inputs.find(m_generation, kinds::configMap, name, configNamespace);
    if (!configMap)
        return std::nullopt;
    const Field text = configMap->field()["data"][key];
    TemplateValue value{asTemplateKeepsIt(text->utf8()), text.place()};
    value.parts = {{value.text, value.place}, {{}, named.place()}};
    return value;
}

} // namespace

void readStoredValues(ClusterInputs &inputs, Generation &generation, TemplateValues &values)
{
    StoredValueReader reader(inputs, generation);
    const TemplateValue bundle = reader.trustBundle(values.value(u"trustBundle"_s));
    values[u"trustBundle"_s] = bundle;
    if (const auto secret = reader.pullSecret())
        values[u"pullSecret"_s] = *secret;
    if (const auto config = reader.cloudConfig())
        values[u"cloudConfig"_s] = *config;
}

} // namespace slipway
