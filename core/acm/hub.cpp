#include "acm/hub.h"

#include "document/yamlwriter.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <algorithm>

namespace slipway::acm {
namespace {

QByteArray digestOfParts(QByteArrayList parts)
{
    std::ranges::sort(parts);
    return QCryptographicHash::hash(parts.join('\n'), QCryptographicHash::Sha256).toHex();
}

void collectTemplates(const Value &value, QString &text)
{
    if (value.utf8().contains("{{"))
        text += value.toString() + u'\n';
    for (const Value &item : value.items())
        collectTemplates(item, text);
    for (const auto &[key, member] : value.members()) {
        collectTemplates(key, text);
        collectTemplates(member, text);
    }
}

} // namespace

Hub::Hub(const Objects &objects, const ManagedCluster *cluster)
    : m_context(Value::map({
          {"ManagedClusterName", cluster && !cluster->isPlacement ? unlessZero(cluster->name) : Value()},
          {"ManagedClusterLabels", cluster ? cluster->settledLabels : Value::map()},
      }))
{
    for (const ObjectPtr &object : objects) {
        if (object->is(kinds::configMap))
            m_configMaps[object->name].byNamespace.insert(object->nameSpace, object);
    }
}

HubData Hub::dataFor(const Object &policy) const
{
    const auto configMap = [this](const QString &nameSpace, const QString &name) {
        const ObjectPtr found = m_configMaps.value(name).byNamespace.value(nameSpace);
        return found ? found->value : Value();
    };
    return {m_context.with("PolicyMetadata", policy.value["metadata"]), policy.nameSpace, configMap};
}

QByteArray Hub::inputsOf(const Value &content) const
{
    // A ConfigMap counts if a template reads it by name. Where a name is worked out, they all do.
    static const QRegularExpression reading(
        uR"re((?:fromConfigMap|copyConfigMapData|"ConfigMap")(?:\s++"[^"\n]*+"\s++"([^"\n]++)")?)re"_s);
    QString text;
    collectTemplates(content, text);
    QByteArrayList parts;
    if (text.contains(u"ManagedCluster"))
        parts.append(toCanonicalYaml(m_context));
    for (const QRegularExpressionMatch &match : reading.globalMatch(text))
        parts.append(digestOf(match.captured(1)));
    return digestOfParts(parts);
}

/// Of the ConfigMaps with that name, or of all for an empty name.
QByteArray Hub::digestOf(const QString &name) const
{
    QByteArrayList parts;
    if (name.isEmpty()) {
        for (const QString &each : m_digestOfAll.isEmpty() ? m_configMaps.keys() : QStringList())
            parts.append(each.isEmpty() ? QByteArray() : digestOf(each));
        return m_digestOfAll.isEmpty() ? m_digestOfAll = digestOfParts(parts) : m_digestOfAll;
    }
    const auto found = m_configMaps.constFind(name);
    if (found == m_configMaps.cend())
        return {};
    if (found->digest.isEmpty()) {
        for (const ObjectPtr &object : found->byNamespace)
            parts.append(toCanonicalYaml(object->value));
        found->digest = digestOfParts(parts);
    }
    return found->digest;
}

} // namespace slipway::acm
