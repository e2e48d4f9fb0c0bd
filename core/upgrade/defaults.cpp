#include "upgrade/defaults.h"

#include "document/jsonwriter.h"
#include "document/reader.h"
#include "ignition/dataurl.h"
#include "machineconfig/draftdefaults.h"
#include "machineconfig/dump.h"
#include "machineconfig/provenance.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace slipway {
namespace {

/// The fields whose defaults real releases change, with the value that the kubelet takes if the file has none.
const QMap<QString, Value> &watchedFields()
{
    static const QMap<QString, Value> fields{
        {autoSizingField, false},
        {u"enforceNodeAllocatable"_s, Value::list({"pods"})},
        {swapField, true},
        {u"systemReservedCgroup"_s, nullptr},
    };
    return fields;
}

QString fileOfField(const QString &field)
{
    return field == autoSizingField ? nodePaths::nodeSizing : nodePaths::kubeletConf;
}

std::optional<Contribution> lastTextOf(const RenderedPool &pool, const QString &path)
{
    const Contributions contributions = pool.origins.value(path);
    for (const Contribution &contribution : contributions | std::views::reverse) {
        if (contribution.entry["contents"]["source"].exists())
            return contribution;
    }
    return std::nullopt;
}

} // namespace

QList<DefaultChange> defaultChangesOf(const QString &pool, const RenderedCluster &first, const RenderedCluster &last)
{
    const RenderedPool &before = *first.rendering.pool(pool);
    const RenderedPool &after = *last.rendering.pool(pool);
    if (!before.isRendered() || !after.isRendered())
        return {};
    QStringList fields = watchedFields().keys();
    for (const DraftDefault &draft : readDraftDefaults(*last.cluster).inForceAt(last.release.version)) {
        for (const DraftDefault::Setting &setting : draft.kubelet)
            fields.append(toText(setting.key));
    }
    fields.sort();
    fields.removeDuplicates();

    const RenderedPool oldTemplates = templatesOf(before, first.rendering);
    const RenderedPool newTemplates = templatesOf(after, last.rendering);
    QList<DefaultChange> changes;
    for (const QString &field : std::as_const(fields)) {
        const Value from = kubeletValueOf(oldTemplates, field);
        const Value to = kubeletValueOf(newTemplates, field);
        const MachineConfigPtr writer = lastWriterOfFile(after, fileOfField(field));
        if (from != to && writer)
            changes.append({field, from, to, kubeletValueOf(before, field), kubeletValueOf(after, field), writer->name,
                            sourceOfFileField(after, fileOfField(field), {field.toUtf8()})});
    }
    return changes;
}

QString stateName(DefaultChange::State state)
{
    switch (state) {
    case DefaultChange::State::Adopted:
        return u"adopted"_s;
    case DefaultChange::State::Already:
        return u"already"_s;
    case DefaultChange::State::Kept:
        return u"kept"_s;
    }
    std::unreachable();
}

QString describeValues(const DefaultChange &change)
{
    const QString after = describeKubeletValue(change.after);
    if (change.state() == DefaultChange::State::Adopted)
        return phrase(u"%1 → %2", describeKubeletValue(change.before), after);
    return change.state() == DefaultChange::State::Already
        ? after
        : phrase(u"%1, while the default becomes %2", after, describeKubeletValue(change.to));
}

QString describeKubeletValue(const Value &value)
{
    return value.isSet() ? toText(toCompactJson(value)).remove(u'"').replace(u',', u", "_s) : u"not set"_s;
}

Value kubeletValueOf(const RenderedPool &pool, const QString &field)
{
    const QByteArray text = fileOnNodes(pool, fileOfField(field));
    if (field == autoSizingField) {
        const QByteArrayList lines = QByteArray(text).replace('"', "").split('\n');
        return std::ranges::any_of(lines,
                                   [](const QByteArray &line) { return line.trimmed() == "NODE_SIZING_ENABLED=true"; });
    }
    const Value conf = parseFirstDocument(text);
    const Value &written = conf[field.toUtf8()];
    return written.isSet() && written != Value("") ? written : watchedFields().value(field, nullptr);
}

RenderedPool templatesOf(const RenderedPool &pool, const Rendering &rendering)
{
    RenderedPool templates{.pool = pool.pool};
    QList<Value> configs;
    for (const MachineConfigPtr &config : pool.hosted ? pool.sources : rendering.configs) {
        if (std::ranges::contains(templateNames(pool.pool.templateRole()), config->name)) {
            templates.sources.append(config);
            configs.append(config->ignition);
        }
    }
    const MergedIgnition merged = mergeIgnition(configs);
    templates.spec = Value::map({{"config", merged.config}});
    templates.origins = merged.origins;
    return templates;
}

MachineConfigPtr lastWriterOfFile(const RenderedPool &pool, const QString &path)
{
    const auto last = lastTextOf(pool, path);
    return last ? pool.sources[last->source] : nullptr;
}

QByteArray fileOnNodes(const RenderedPool &pool, const QString &path)
{
    const auto last = lastTextOf(pool, path);
    return last ? decodeResource(last->entry["contents"]).value_or(QByteArray()) : QByteArray();
}

} // namespace slipway
