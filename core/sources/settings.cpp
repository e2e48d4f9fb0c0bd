#include "sources/settings.h"

#include "document/encoding.h"
#include "document/reader.h"
#include "host/disk.h"
#include "sources/clustersettings.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <array>

#include <yaml-cpp/yaml.h>

namespace slipway {
namespace {

constexpr qsizetype mostSettingsBytes = qsizetype{1} << 20;

/// One key of the file. `take` is given the scalar as written, so that `release: 4.20` is still 4.20.
struct SettingKey {
    QByteArrayView name;
    QStringView remedy;
    bool (*take)(const QString &text, Settings &settings) = nullptr; ///< Null for lists and mappings.
};

bool isIpAddress(const QString &text)
{
    static const QRegularExpression pattern(
        uR"(\A(?:(?<byte>25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(?:\.(?&byte)){3}|(?!.*::.*::)(?=.*::|(?:[^:]+:){7})[[:xdigit:]]{0,4}(?::[[:xdigit:]]{0,4}){2,7})\z)"_s);
    return pattern.match(text).hasMatch();
}

bool takePath(const QString &text, const Settings &settings, QString &path)
{
    if (!text.isEmpty())
        path = QDir::cleanPath(QDir::isAbsolutePath(text) ? text : joinPath(folderOf(settings.file()), text));
    return !text.isEmpty();
}

constexpr std::array settingKeys{
    SettingKey{"format", u"This Slipway reads format 1. Update Slipway if the file is from a later one.",
               [](const QString &text, Settings &) { return text == QString::number(settingsFormat); }},
    SettingKey{
        "release", u"Write a release like 4.21.",
        [](const QString &text, Settings &settings) { return (settings.release = parseVersion(text)).has_value(); }},
    SettingKey{
        "topology", u"Write standalone or hosted.",
        [](const QString &text, Settings &settings) { return (settings.topology = parseTopology(text)).has_value(); }},
    SettingKey{"clusterDNS", u"Write one IP address.",
               [](const QString &text, Settings &settings) {
                   return !(settings.clusterDns = isIpAddress(text) ? text : QString()).isEmpty();
               }},
    SettingKey{
        "butaneFilesDir", u"Write a folder's path, relative to this file.",
        [](const QString &text, Settings &settings) { return takePath(text, settings, settings.butaneFilesDir); }},
    SettingKey{"cluster", u"Write the path of a dump or must-gather, relative to this file.",
               [](const QString &text, Settings &settings) { return takePath(text, settings, settings.dump); }},
    SettingKey{"payload", u"Write the path of an extracted release, relative to this file.",
               [](const QString &text, Settings &settings) { return takePath(text, settings, settings.payload); }},
    SettingKey{.name = "processor"},
    SettingKey{.name = "clusters"},
    SettingKey{.name = "silence"},
    SettingKey{.name = "draftGates"},
    SettingKey{.name = "draftDefaults"},
    SettingKey{.name = "draftAdjusters"},
};

/// Only for text that the manifest reader has taken: yaml-cpp is easily upset.
YAML::Node nodesAsWritten(const QByteArray &bytes)
{
    try {
        return YAML::Load(decoded(bytes).replace("\r\n", "\n").replace('\r', '\n').toStdString());
    } catch (const YAML::Exception &) {
        return {};
    }
}

/// The same part of the file as yaml-cpp has it. Null if it is not written there, as after a merge key.
YAML::Node nodeOf(const Field &field, YAML::Node node)
{
    for (const PathStep &step : field.path()) {
        if (step.isKey() ? !node.IsMap() : !node.IsSequence())
            return {};
        const YAML::Node &parent = node;
        const YAML::Node child =
            step.isKey() ? parent[step.key.toStdString()] : parent[static_cast<size_t>(step.index)];
        if (!child)
            return {};
        node.reset(child);
    }
    return node;
}

QString scalarAsWritten(const Field &field, const YAML::Node &root)
{
    return field->isString() ? field->toString() : QString::fromStdString(nodeOf(field, root).Scalar());
}

/// Reads the keys of the file, or of one entry of `clusters`.
void takeKeys(const Field &mapping, const YAML::Node &root, Settings &settings)
{
    const bool isEntry = !mapping.path().isEmpty();
    QStringList names;
    for (const SettingKey &key : settingKeys)
        names.append(toText(key.name));
    for (const QByteArray &key : isEntry ? clusterEntryKeys() : QByteArrayList())
        names.append(toText(key));
    for (const Field &member : mapping.members()) {
        const QString name = toText(member.key());
        const auto key = std::ranges::find(settingKeys, QByteArrayView(name.toUtf8()), &SettingKey::name);
        if (!names.contains(name) || (isEntry && name == u"clusters")) {
            settings.findings.append(
                {Rule::SettingsUnknownKey, member.place(),
                 phrase(u"%1 has no key %2, so it does nothing.%3", isEntry ? "A cluster" : "slipway.yaml",
                        quoted(name), names.contains(name) ? QString() : didYouMean(name, names))});
        } else if (key != settingKeys.end() && key->take && member->isSet()
                   && !key->take(scalarAsWritten(member, root), settings)) {
            settings.findings.append({Rule::SettingsInvalid, member.place(),
                                      phrase(u"This %1 cannot be used. %2", name, key->remedy.toString())});
        }
    }
    settings.silences += readSilences(mapping["silence"], settings.findings);
}

/// The same values, for other settings to start from.
Settings passedOn(Settings settings, const Field &document)
{
    settings.document = document;
    settings.clusters.clear();
    settings.findings.clear();
    return settings;
}

Settings settingsOfEntry(const Field &entry, const YAML::Node &root, const Settings &file)
{
    Settings settings = passedOn(file, withEntryKeys(file.document, entry));
    settings.entry = entry;
    takeKeys(entry, root, settings);
    const Field labels = entry["labels"];
    const auto isScalar = [](const Value::Member &label) { return !label.value.isList() && !label.value.isMap(); };
    if (labels->isMap() && std::ranges::all_of(labels->members(), isScalar)) {
        Value::Members texts;
        for (const Field &label : labels.members())
            texts.append({label.key(), scalarAsWritten(label, root)});
        settings.labels = Value::map(texts);
    } else if (labels->isSet()) {
        settings.findings.append(
            {Rule::SettingsInvalid, labels.place(), u"These labels cannot be used. Write them like {env: prod}."_s});
    }
    return settings;
}

} // namespace

QString topologyName(Topology topology)
{
    return topology == Topology::Hosted ? u"hosted"_s : u"standalone"_s;
}

std::optional<Topology> parseTopology(QStringView name)
{
    for (const Topology topology : {Topology::Standalone, Topology::Hosted}) {
        if (name == topologyName(topology))
            return topology;
    }
    return std::nullopt;
}

Settings readSettings(const QString &file, const QByteArray &bytes, const Settings &inherited)
{
    if (bytes.size() > mostSettingsBytes) {
        return {.document = {{}, file, {}},
                .findings = {{Rule::YamlLimit,
                              {.file = file},
                              u"slipway.yaml is larger than 1 MiB. Move out what is no setting."_s}}};
    }
    const ParsedText parsed = parseDocuments(bytes);
    Settings settings = passedOn(inherited, {parsed.documents.value(0).root, file, {}});
    settings.findings = errorsOf(parsed.findings);
    for (Finding &error : settings.findings)
        error.place.file = file;
    if (settings.document->exists() && !settings.document->isMap())
        settings.findings.append({Rule::SettingsInvalid, settings.document.place(),
                                  u"slipway.yaml must be a mapping. Start it with \"format: 1\"."_s});
    if (!settings.findings.isEmpty() || settings.document->isZero())
        return settings;

    const YAML::Node root = nodesAsWritten(bytes);
    takeKeys(settings.document, root, settings);
    QList<Settings> clusters;
    for (const Field &entry : usableClusterEntries(settings.document["clusters"], settings.findings))
        clusters.append(settingsOfEntry(entry, root, settings));
    settings.clusters = clusters;
    return settings;
}

} // namespace slipway
