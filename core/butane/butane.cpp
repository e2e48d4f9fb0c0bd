// Follows coreos/butane, config/config.go and config/openshift/v4_*/translate.go.
#include "butane/butane.h"

#include "butane/translation.h"
#include "document/encoding.h"
#include "document/positions.h"
#include "document/reader.h"
#include "ignition/checks.h"
#include "ignition/dataurl.h"
#include "ignition/merge.h"
#include "ignition/shape.h"
#include "kube/kinds.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <array>
#include <map>

namespace slipway {
namespace {

constexpr int newestButaneMinor = 22;
constexpr std::array butaneVersions{
    ButaneVersion{.firstMinor = 8,
                  .ignition = {3, 2},
                  .compresses = false,
                  .refusesSpecialModes = false,
                  .allowsPasswordHash = false},
    ButaneVersion{.firstMinor = 10, .ignition = {3, 2}, .allowsPasswordHash = false},
    ButaneVersion{.firstMinor = 13, .ignition = {3, 2}},
    ButaneVersion{.firstMinor = 14, .ignition = {3, 4}},
    ButaneVersion{.firstMinor = 19, .ignition = {3, 5}},
    ButaneVersion{.firstMinor = 20, .ignition = {3, 5}, .addsFipsCipher = false},
};

std::expected<ButaneVersion, Finding> versionOf(const Field &document)
{
    const Field variant = document["variant"];
    if (QByteArrayList{"fcos", "flatcar", "r4e", "fiot"}.contains(variant->utf8()))
        return std::unexpected(
            Finding(Rule::ButaneOtherVariant, variant.place(),
                    phrase(u"The variant %1 is for another system, so this file is left out.", variant->utf8())));
    if (variant->utf8() != "openshift")
        return std::unexpected(Finding(Rule::ButaneVersion, variant.place(),
                                       u"The variant is missing or unknown. Write \"variant: openshift\"."_s));
    const Field version = document["version"];
    for (int minor = butaneVersions.front().firstMinor; minor <= newestButaneMinor; ++minor) {
        if (version->toString() == phrase(u"4.%1.0", minor))
            return *std::prev(std::ranges::upper_bound(butaneVersions, minor, {}, &ButaneVersion::firstMinor));
    }
    return std::unexpected(Finding(Rule::ButaneVersion, version.place(),
                                   phrase(u"Butane has no version %1. Use one from 4.8.0 to 4.%2.0, ending in .0.",
                                          quoted(version->toString()), newestButaneMinor)));
}

/// Butane ignores all after the first document, even text that does not parse.
Findings warnOfLaterDocuments(const QString &file, const ParsedText &parsed)
{
    if (parsed.documents.isEmpty())
        return {};
    QList<Position> later;
    if (parsed.documents.size() > 1)
        later.append(parsed.documents[1].root.position());
    for (const Finding &error : errorsOf(parsed.findings)) {
        if (parsed.documents[0].root.position() < error.place.position)
            later.append(error.place.position);
    }
    if (later.isEmpty())
        return {};
    return {
        {Rule::FileUnread,
         {.file = file, .position = *std::min_element(later.cbegin(), later.cend())},
         u"This was not read: Butane takes only the first document of a file. Move the rest into a file of its own."_s}};
}

/// Reads the first document.
Value readFirstDocument(const QString &file, const QByteArray &bytes, Weight &aliased, Findings &findings)
{
    const ParsedText parsed = parseDocuments(bytes, Dialect::Verbatim);
    if ((aliased + parsed.aliased).exceeds(limits::aliasedInAll)) {
        findings.append(tooManyAliases(file));
        return {};
    }
    aliased += parsed.aliased;
    const ParsedDocument first = parsed.documents.value(0);
    for (Finding finding : parsed.findings + first.warnings) {
        finding.place.file = file;
        if (finding.rule == Rule::YamlDuplicateKey)
            findings.append(
                {Rule::ButaneInvalid, finding.place, u"This key is repeated, which Butane refuses. Remove one."_s});
        else if (finding.rule == Rule::YamlEncoding && encodingOf(bytes) < Encoding::Utf16LittleEndian)
            findings.append({Rule::ButaneInvalid, finding.place,
                             u"This is not UTF-8, which Butane refuses. Save the file as UTF-8."_s});
        else if (finding.isError() && (!first.root.exists() || finding.place.position < first.root.position()))
            findings.append(finding);
    }
    findings += warnOfLaterDocuments(file, parsed);
    return first.root;
}

using FieldsByPosition = std::map<Position, QList<Field>>;

/// Adds each field below `field` to the list for its position, if `found` has such a list.
void collectFields(const Field &field, FieldsByPosition &found)
{
    if (const auto wanted = found.find(field->position()); wanted != found.end())
        wanted->second.append(field);
    for (const Field &child : field.items() + field.members())
        collectFields(child, found);
}

/// Moves a finding about the generated config to its key in the Butane file. It matches by position, because generated
/// entries shift the indexes.
Finding movedToSourceKey(const Finding &error, const Field &config, const QList<Field> &candidates)
{
    Field source = candidates.value(0, config);
    if (!error.place.field.endsWith(u']')) {
        const QByteArray key = error.place.field.section(u'.', -1).toUtf8();
        source = !candidates.isEmpty() && candidates.last().key() == key ? candidates.last() : source[key];
    }
    return {Rule::ButaneInvalid, Translation::placeOf(source), error.message};
}

Findings movedToSourceKeys(Findings errors, const Field &config)
{
    FieldsByPosition fields;
    for (const Finding &error : std::as_const(errors))
        fields.try_emplace(error.place.position);
    if (!fields.empty())
        collectFields(config, fields);
    for (Finding &error : errors)
        error = movedToSourceKey(error, config, fields.at(error.place.position));
    return errors;
}

Value withFipsCipher(const Value &ignition)
{
    Value::Items volumes = ignition["storage"]["luks"].items();
    for (Value &volume : volumes) {
        const QStringList options = volume["options"].toStrings();
        const auto isCipher = [](const QString &option) {
            return option == u"-c" || option.section(u'=', 0, 0) == u"--cipher";
        };
        if (std::ranges::none_of(options, isCipher))
            volume =
                volume.with("options", Value::strings(options + QStringList{u"--cipher"_s, u"aes-cbc-essiv:sha256"_s}));
    }
    return withValueAt(ignition, {"storage", "luks"}, unlessZero(Value::list(volumes)));
}

void checkCexArgument(const Field &config, const Value &ignition, Translation &translation)
{
    const QString argument = u"rd.luks.key=/etc/luks/cex.key"_s;
    const Field arguments = config["openshift"]["kernelArguments"];
    const auto isCexRoot = [](const Value &volume) {
        return volume["name"].utf8() == "root" && volume["cex"]["enabled"].toBool();
    };
    if (std::ranges::any_of(ignition["storage"]["luks"].items(), isCexRoot)
        && !arguments->toStrings().contains(argument))
        translation.report(Rule::ButaneInvalid, arguments, u"CEX needs the kernel argument %1. Add it.", argument);
}

Value translateIgnition(const Field &config, Translation &translation)
{
    const Version version = translation.version.ignition;
    const Value embedded =
        withValueAt(withContentsEmbedded(config, translation), {"ignition", "version"}, version.toString() + u".0"_s);
    Findings errors;
    const auto inIgnitionsTerms = [&](const Value &part) {
        return decodeAs(spec3Shape(), version, config.holding(part), errors);
    };

    const Value own = inIgnitionsTerms(embedded);
    Value ignition = mergeIgnition({inIgnitionsTerms(bootDeviceConfig(config["bootDevice"], translation)),
                                    inIgnitionsTerms(mountUnitsConfig(embedded["storage"])), own})
                         .config;
    if (translation.version.addsFipsCipher && config["openshift"]["fips"]->toBool())
        ignition = withFipsCipher(ignition);
    checkCexArgument(config, ignition, translation);
    if (!hasErrors(translation.result.findings)) {
        translation.result.findings += movedToSourceKeys(errors + findRepeatedEntries(config.holding(own))
                                                             + checkIgnition(config.holding(ignition), version),
                                                         config);
    }
    return ignition;
}

} // namespace

ButaneResult translateButane(const QString &file, const QByteArray &bytes, const LocalFiles &localFiles, Intake before)
{
    Findings findings;
    const Value root = readFirstDocument(file, bytes, before.aliased, findings);
    const QString name = root["metadata"]["name"].toString();
    const Field document(root, file, name.isEmpty() ? ObjectId() : ObjectId(kinds::machineConfig, name));
    if (hasErrors(findings))
        return {.findings = findings, .intake = before};
    const auto version = versionOf(document);
    if (!version)
        return {.findings = {version.error()}, .intake = before};

    Translation translation{*version, localFiles, {.findings = findings, .intake = before}};
    const Field config = document.holding(decodeButane(document, translation));
    if (hasErrors(translation.result.findings))
        return translation.result;
    checkButane(config, translation);
    const Value ignition = translateIgnition(config, translation);
    if (hasErrors(translation.result.findings))
        return {.findings = translation.result.findings, .intake = translation.result.intake};

    const Value &openshift = config.value()["openshift"];
    const Value spec = Value::map({{"config", ignition},
                                   {"extensions", unlessZero(openshift["extensions"])},
                                   {"fips", openshift["fips"]},
                                   {"kernelArguments", unlessZero(openshift["kernelArguments"])},
                                   {"kernelType", openshift["kernelType"]}});
    translation.result.machineConfig = Value::map({{"apiVersion", "machineconfiguration.openshift.io/v1"},
                                                   {"kind", "MachineConfig"},
                                                   {"metadata", config.value()["metadata"]},
                                                   {"spec", spec}},
                                                  root.position());
    return translation.result;
}

void borrowStreams(ButaneResult &result, const Value &twin)
{
    const FieldPath filesPath{"spec", "config", "storage", "files"};
    QHash<QString, Value> twinContents;
    const Value twinFiles = valueAt(twin, filesPath);
    for (const Value &file : twinFiles.items())
        twinContents.insert(file["path"].toString(), file["contents"]);
    const QSet<QString> gzipped(result.gzippedPaths.cbegin(), result.gzippedPaths.cend());
    QSet<QString> borrowed;
    Value::Items files = valueAt(result.machineConfig, filesPath).items();
    for (Value &file : files) {
        const QString path = file["path"].toString();
        const Value other = twinContents.value(path);
        if (!other.exists() || !gzipped.contains(path) || decodeResource(other) != decodeResource(file["contents"]))
            continue;
        borrowed.insert(path);
        file = file.with("contents", positionedLike(other, file["contents"]));
    }
    result.gzippedPaths.removeIf([&](const QString &path) { return borrowed.contains(path); });
    result.machineConfig = withValueAt(result.machineConfig, filesPath, unlessZero(Value::list(files)));
}

} // namespace slipway
