// Follows machine-config-operator: pkg/controller/template/render.go.
#include "machineconfig/generators/templateparts.h"

#include "document/field.h"
#include "ignition/unitfile.h"

#include <algorithm>

namespace slipway {
namespace {

using PartType = TemplatePart::Type;

/// A set of entries that lies over those before it.
struct TemplateLayer {
    QString name;
    QStringList chosenBy; ///< The value that selects it.
};

QList<TemplateLayer> templateLayers(const QString &role, const TemplateValues &values, const MachineFacts &facts)
{
    QList<TemplateLayer> layers{{u"all"_s, {}}, {role, {}}};
    const auto add = [&](const QString &name, const QString &value) {
        layers << TemplateLayer{name, {value}} << TemplateLayer{phrase(u"%1/%2", name, role), {value}};
    };
    const QString platform = toText(values[u"platform"_s].text);
    if (facts.onPremisesPlatforms.contains(platform))
        add(u"on-prem"_s, u"platform"_s);
    if (!values[u"clusterHostedDns"_s].text.isEmpty())
        add(u"cloud-dns"_s, u"clusterHostedDns"_s);
    add(platform, u"platform"_s);
    if (const QString topology = toText(values[u"topology"_s].text); facts.templateTopologies.contains(topology))
        add(topology, u"topology"_s);
    return layers;
}

bool conditionHolds(const QString &condition, const TemplateValues &values)
{
    const auto isTrue = [&](const QString &term) {
        return term.startsWith(u'!') ? values[term.sliced(1)].text.isEmpty() : !values[term].text.isEmpty();
    };
    return std::ranges::any_of(condition.split(u'|'),
                               [&](const QString &terms) { return std::ranges::all_of(terms.split(u'&'), isTrue); });
}

QStringList namesInCondition(QString condition)
{
    return condition.remove(u'!').replace(u'|', u'&').split(u'&', Qt::SkipEmptyParts);
}

void addEntryParts(const QString &key, const TemplateEntry &entry, const TemplateLayer &layer,
                   const TemplateValues &values, TemplateParts &parts)
{
    if (!entry.existsIf.isEmpty() && !conditionHolds(entry.existsIf, values))
        return;
    TemplatePart part{.name = key,
                      .mode = entry.mode,
                      .hasText = entry.hasText,
                      .isEnabled =
                          entry.enabledIf.isEmpty() ? entry.isEnabled : conditionHolds(entry.enabledIf, values),
                      .values = layer.chosenBy + entry.values,
                      .conditions = namesInCondition(entry.existsIf) + namesInCondition(entry.enabledIf)};
    if (entry.type != TemplateEntry::Type::Unit) {
        part.type = entry.type == TemplateEntry::Type::File ? PartType::File : PartType::Extension;
        parts.insert(key, part);
        return;
    }
    part.type = PartType::Unit;
    // An entry with only drop-ins leaves the unit of an earlier layer as it is.
    if (entry.hasText || !parts.contains(unitPath(key)))
        parts.insert(unitPath(key), part);
    for (const auto &[name, own] : entry.dropIns.asKeyValueRange())
        parts.insert(
            dropInPath(key, name),
            {.type = PartType::DropIn, .name = name, .unit = key, .hasText = true, .values = layer.chosenBy + own});
}

/// The path of the list's item with that key, which is at the end if there is none.
FieldPath pathOfItem(const Value &config, FieldPath list, const char *key, const QString &name)
{
    const Value::Items items = valueAt(config, list).items();
    const Value wanted(name);
    const qsizetype index =
        std::ranges::find_if(items, [&](const Value &item) { return item[key] == wanted; }) - items.begin();
    list.append(index);
    return list;
}

FieldPath pathOfPart(const Value &config, const TemplatePart &part)
{
    if (part.type == PartType::File)
        return pathOfItem(config, {"storage", "files"}, "path", part.name);
    const bool isDropIn = part.type == PartType::DropIn;
    FieldPath unit = pathOfItem(config, {"systemd", "units"}, "name", isDropIn ? part.unit : part.name);
    return isDropIn ? pathOfItem(config, unit + FieldPath{"dropins"}, "name", part.name) : unit;
}

} // namespace

TemplateParts partsOf(const ByRole<TemplateEntry> &entries, const QString &role, const TemplateValues &values,
                      const MachineFacts &facts)
{
    TemplateParts parts;
    for (const TemplateLayer &layer : templateLayers(role, values, facts)) {
        const QMap<QString, TemplateEntry> ofLayer = entries.parts.value(layer.name);
        for (const auto &[key, entry] : ofLayer.asKeyValueRange())
            addEntryParts(key, entry, layer, values, parts);
    }
    return parts;
}

Value entryOfPart(const Value &config, const TemplatePart &part)
{
    return valueAt(config, pathOfPart(config, part));
}

Value withEntryOfPart(const Value &config, const TemplatePart &part, const Value &entry)
{
    const FieldPath path = pathOfPart(config, part);
    if (!entry.exists())
        return valueAt(config, path).exists() ? withValueAt(config, path, entry) : config;
    const Value changed = withValueAt(config, path, entry);
    // The unit of a new drop-in may be new too.
    return part.type == PartType::DropIn ? withValueAt(changed, path.first(3) + FieldPath{"name"}, part.unit) : changed;
}

} // namespace slipway
