#include "sources/clustersettings.h"

#include "finding/phrase.h"

#include <QSet>

#include <algorithm>

namespace slipway {
namespace {

constexpr qsizetype mostClusters = 2'000;

Findings faultsOf(const Field &entry, const QSet<QString> &names)
{
    const auto fault = [](const Field &field, const QString &message) {
        return Findings{{Rule::SettingsInvalid, field.place(), message}};
    };
    const Field name = entry["name"];
    const Field paths = entry["paths"];
    const auto isNoText = [](const Value &value) { return value.toString().isEmpty(); };
    if (isNoText(name.value()))
        return fault(name, u"This cluster is left out, as it has no name. Give it one, in quotes if it is a number."_s);
    if (names.contains(name->toString()))
        return fault(name,
                     phrase(u"There is a cluster %1 already, so this one is left out. Rename it, or join their paths.",
                            quoted(name->toString())));
    if (paths->items().isEmpty() || std::ranges::any_of(paths->items(), isNoText))
        return fault(paths,
                     u"This cluster is left out. Give it paths: a list of folders or files, relative to this file."_s);
    return {};
}

} // namespace

QList<Field> usableClusterEntries(const Field &list, Findings &findings)
{
    if (list->isSet() && !list->isList())
        findings.append(
            {Rule::SettingsInvalid, list.place(), u"clusters must be a list. Start each entry with \"- name:\"."_s});
    QList<Field> entries;
    QSet<QString> names;
    const QList<Field> written = list.items();
    // Every cluster reports these findings, so there is one for all that are left out.
    if (written.size() > mostClusters) {
        findings.append(
            {Rule::SettingsInvalid, written[mostClusters].place(),
             phrase(u"Slipway takes at most %1 clusters, so this one and the rest are left out. Split the list.",
                    mostClusters)});
    }
    for (const Field &entry : written.mid(0, mostClusters)) {
        const Findings faults = faultsOf(entry, names);
        findings += faults;
        if (faults.isEmpty()) {
            entries.append(entry);
            names.insert(entry["name"]->toString());
        }
    }
    return entries;
}

Field withEntryKeys(const Field &document, const Field &entry)
{
    Value merged = document->without("clusters");
    for (const auto &[key, value] : entry->members()) {
        if (!clusterEntryKeys().contains(key))
            merged = merged.with(key, value);
    }
    return document.holding(merged);
}

const QByteArrayList &clusterEntryKeys()
{
    static const QByteArrayList keys{"name", "paths", "labels"};
    return keys;
}

} // namespace slipway
