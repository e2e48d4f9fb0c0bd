#include "sources/settings.h"

#include "document/encoding.h"
#include "document/reader.h"
#include "host/disk.h"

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
    SettingKey{.name = "silence"},
    SettingKey{.name = "draftGates"},
    SettingKey{.name = "draftDefaults"},
    SettingKey{.name = "draftAdjusters"},
};

/// The top-level scalars as written. Only for text that the manifest reader has taken: yaml-cpp is easily upset.
QHash<QByteArray, QString> scalarsAsWritten(const QByteArray &bytes)
{
    QHash<QByteArray, QString> scalars;
    try {
        for (const auto &member : YAML::Load(decoded(bytes).replace("\r\n", "\n").replace('\r', '\n').toStdString()))
            scalars.insert(QByteArray::fromStdString(member.first.Scalar()),
                           QString::fromStdString(member.second.Scalar()));
    } catch (const YAML::Exception &) {
        scalars.clear();
    }
    return scalars;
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

Settings readSettings(const QString &file, const QByteArray &bytes)
{
    if (bytes.size() > mostSettingsBytes) {
        return {.document = {{}, file, {}},
                .findings = {{Rule::YamlLimit,
                              {.file = file},
                              u"slipway.yaml is larger than 1 MiB. Move out what is no setting."_s}}};
    }
    const ParsedText parsed = parseDocuments(bytes);
    Settings settings{.document = {parsed.documents.value(0).root, file, {}}, .findings = errorsOf(parsed.findings)};
    for (Finding &error : settings.findings)
        error.place.file = file;
    if (settings.document->exists() && !settings.document->isMap())
        settings.findings.append({Rule::SettingsInvalid, settings.document.place(),
                                  u"slipway.yaml must be a mapping. Start it with \"format: 1\"."_s});
    if (!settings.findings.isEmpty() || settings.document->isZero())
        return settings;

    const QHash<QByteArray, QString> written = scalarsAsWritten(bytes);
    QStringList names;
    for (const SettingKey &key : settingKeys)
        names.append(toText(key.name));
    for (const Field &member : settings.document.members()) {
        const QString name = toText(member.key());
        const qsizetype index = names.indexOf(name);
        if (index < 0) {
            settings.findings.append(
                {Rule::SettingsUnknownKey, member.place(),
                 phrase(u"slipway.yaml has no key %1, so it does nothing.%2", quoted(name), didYouMean(name, names))});
        } else if (const SettingKey &key = settingKeys.at(index);
                   key.take && member->isSet() && !key.take(written.value(member.key()), settings)) {
            settings.findings.append({Rule::SettingsInvalid, member.place(),
                                      phrase(u"This %1 cannot be used. %2", name, key.remedy.toString())});
        }
    }
    settings.silences = readSilences(settings.document["silence"], settings.findings);
    return settings;
}

} // namespace slipway
