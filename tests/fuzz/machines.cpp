#include "fuzz/targets.h"

#include "butane/butane.h"
#include "document/reader.h"
#include "fuzz/parts.h"
#include "ignition/config.h"
#include "ignition/dataurl.h"
#include "ignition/merge.h"
#include "ignition/unitfile.h"
#include "release/builtin.h"

namespace slipway::fuzz {
namespace {

/// A file `motd`, and a folder `tree` with one file in it.
LocalFiles smallTree()
{
    const auto read = [](const QString &path) -> Result<QByteArray> {
        if (path == u"motd" || path == u"tree/run")
            return QByteArray("Welcome.\n").repeated(path.size() * path.size());
        return failure(u"No such file or directory");
    };
    const auto list = [](const QString &path) -> Result<QList<DiskEntry>> {
        if (path == u"tree")
            return QList<DiskEntry>{{.name = u"run"_s, .type = EntryType::File, .isExecutable = true}};
        return failure(u"Not a directory");
    };
    return {read, list, [](const QString &path) { return path == u"tree/run"; }};
}

} // namespace

Result<void> readDataUrl(const QByteArray &input)
{
    const bool isWellFormed = checkDataUrl(input).has_value();
    if (decodeDataUrl(input).has_value() != isWellFormed)
        return failure(u"the check and the decoder disagree");
    if (decodeResource(Value::map({{"source", input}, {"compression", "gzip"}})) && !isWellFormed && !input.isEmpty())
        return failure(u"a malformed URL is unpacked");

    for (const FileEncoding &encoding : {FileEncoding{"data:,"}, FileEncoding{"data:;base64,", true}}) {
        const Value resource =
            Value::map({{"source", toDataUrl(input, encoding)}, {"compression", encoding.isGzipped ? "gzip" : ""}});
        if (decodeResource(resource) != input)
            return failure(u"%1 decodes to other bytes", resource["source"].utf8());
    }
    return {};
}

Result<void> mergeConfigs(const QByteArray &input)
{
    const IgnitionSupport support{.acceptedVersions = machineFacts(defaultRelease).ignitionVersions};
    QList<Value> configs;
    for (const Value &document : parseAllDocuments(input)) {
        const IgnitionConfig read = readIgnition({document, u"a.yaml"_s, {}}, support);
        if (read.config.exists() && hasErrors(read.findings))
            return failure(u"a config is used in spite of an error: %1", errorsOf(read.findings).first().message);
        configs.append(read.config);
    }
    const Value merged = mergeIgnition(configs).config;
    if (mergeIgnition(configs << Value()).config != merged)
        return failure(u"an absent config changes the merge");
    return {};
}

Result<void> readUnitFile(const QByteArray &input)
{
    const QList<UnitSection> sections = parseUnitFile(input).value_or(QList<UnitSection>());
    const auto installs = [](const UnitSection &each) { return each.name == u"Install" && each.optionCount > 0; };
    if (lacksInstallSection(input) && std::ranges::any_of(sections, installs))
        return failure(u"an [Install] section is overlooked");
    return {};
}

Result<void> translateButaneFile(const QByteArray &input)
{
    const ButaneResult result = translateButane(u"a.bu"_s, input, smallTree());
    if (result.machineConfig.exists() ? hasErrors(result.findings) : result.findings.isEmpty())
        return failure(u"there must be either a MachineConfig or the reason why there is none");
    return {};
}

} // namespace slipway::fuzz
