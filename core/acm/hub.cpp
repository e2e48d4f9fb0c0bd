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
        if (!object->name.isEmpty())
            m_byKind[object->kind].byName[object->name].byNamespace.insert(object->nameSpace, object);
    }
}

HubData Hub::dataFor(const Object &policy) const
{
    const auto configMap = [this](const QString &nameSpace, const QString &name) {
        const ObjectPtr found = m_byKind.value("ConfigMap"_ba).byName.value(name).byNamespace.value(nameSpace);
        return found && found->is(kinds::configMap) ? found->value : Value();
    };
    return {m_context.with("PolicyMetadata", policy.value["metadata"]), policy.nameSpace, configMap};
}

QByteArray Hub::inputsOf(const Value &content) const
{
    // An object counts if a template reads it by name. Where the name is worked out, all of its kind do.
    static const QRegularExpression reading(
        uR"re((?|\b(?:from|copy)(ConfigMap|Secret|ClusterClaim)(?:Data)?|\blookup\s++\S++\s++"(\w++)"|"(ConfigMap)"))re"
        uR"re((?:\s++"[^"\n]*+"\s++"([^"\n]++)")?)re"_s);
    QString text;
    collectTemplates(content, text);
    QByteArrayList parts;
    if (text.contains(u"ManagedCluster"))
        parts.append(toCanonicalYaml(m_context));
    for (const QRegularExpressionMatch &match : reading.globalMatch(text)) {
        const auto objects = m_byKind.constFind(match.captured(1).toUtf8());
        parts.append(objects == m_byKind.cend() ? QByteArray() : objects->digestOf(match.captured(2)));
    }
    return digestOfParts(parts);
}

QByteArray Hub::ObjectsOfKind::digestOf(const QString &name) const
{
    QByteArrayList parts;
    if (name.isEmpty()) {
        if (digest.isEmpty()) {
            for (const QString &each : byName.keys())
                parts.append(digestOf(each));
            digest = digestOfParts(parts);
        }
        return digest;
    }
    const auto found = byName.constFind(name);
    if (found == byName.cend())
        return {};
    if (found->digest.isEmpty()) {
        for (const ObjectPtr &object : found->byNamespace)
            parts.append(toCanonicalYaml(object->value));
        found->digest = digestOfParts(parts);
    }
    return found->digest;
}

} // namespace slipway::acm
