#include "machineconfig/merging.h"

#include "document/jsonwriter.h"
#include "document/yamlwriter.h"
#include "ignition/dataurl.h"
#include "ignition/gzip.h"
#include "ignition/unitfile.h"

#include <QCryptographicHash>

#include <algorithm>
#include <ranges>

namespace slipway {
namespace {

using Configs = QList<MachineConfigPtr>;

constexpr qsizetype largestRenderedBytes = 1'572'864;

Value withEachFile(const Value &config, const auto &change)
{
    Value::Items files = config["storage"]["files"].items();
    std::ranges::transform(files, files.begin(), change);
    return withValueAt(config, {"storage", "files"}, unlessZero(Value::list(files)));
}

bool givesText(const Contribution &contribution)
{
    const Value &contents = contribution.entry["contents"];
    return contents.isString() || contents["source"].exists() || contribution.entry[filledFromKey].exists();
}

/// Ignition's merge drops what stands for an unknown text. It counts wherever no later config gives a text.
Value withUnknownTexts(const MergedIgnition &merged)
{
    QHash<QString, Value> marks;
    for (const auto &[path, contributions] : merged.origins.asKeyValueRange()) {
        const auto last = std::find_if(contributions.rbegin(), contributions.rend(), givesText);
        if (last != contributions.rend() && last->entry[filledFromKey].exists())
            marks.insert(path, last->entry[filledFromKey]);
    }
    if (marks.isEmpty())
        return merged.config;
    const auto marked = [&](const Value &entry, const QString &path) {
        return marks.contains(path) ? entry.without("contents").with(filledFromKey, marks.value(path)) : entry;
    };
    Value::Items units = merged.config["systemd"]["units"].items();
    for (Value &unit : units) {
        const QString name = unit["name"].toString();
        Value::Items dropIns = unit["dropins"].items();
        for (Value &dropIn : dropIns)
            dropIn = marked(dropIn, dropInPath(name, dropIn["name"].toString()));
        unit = marked(unit, unitPath(name)).with("dropins", unlessZero(Value::list(dropIns)));
    }
    const Value config =
        withEachFile(merged.config, [&](const Value &file) { return marked(file, file["path"].toString()); });
    return units.isEmpty() ? config : withValueAt(config, {"systemd", "units"}, Value::list(units));
}

/// Newer operators let the last entry for a file say how it is compressed, even by saying nothing.
Value withLastCompression(const Value &file, const MergedIgnition &merged)
{
    const Value &contents = file["contents"];
    if (!contents["compression"].exists())
        return file;
    // A unit may have the same path.
    Contributions writers = merged.origins.value(file["path"].toString());
    writers.removeIf([](const Contribution &each) { return !each.entry["path"].exists(); });
    const Value last = writers.value(writers.size() - 1).entry;
    return last["contents"]["compression"].isZero() ? file.with("contents", unlessZero(contents.without("compression")))
                                                    : file;
}

MergedIgnition mergeConfigs(const Configs &sources, const Release &release)
{
    QList<Value> configs;
    std::ranges::transform(sources, std::back_inserter(configs), &MachineConfig::ignition);
    const bool resetsCompression = release.behaviours.laterFileResetsCompression
        && std::ranges::any_of(configs | std::views::drop(1), &Value::exists);

    MergedIgnition merged = mergeIgnition(configs);
    merged.config = withEachFile(withUnknownTexts(merged), [&](const Value &written) {
        const Value file = resetsCompression ? withLastCompression(written, merged) : written;
        return file["overwrite"].exists() ? file : file.with("overwrite", true);
    });
    merged.config = withValueAt(merged.config, {"ignition", "version"}, release.machines().ignitionVersions.last());
    return merged;
}

/// A written config must be the very same, since the result keeps its positions. Generated ones are made anew each
/// time.
bool mergesAlike(const MachineConfigPtr &one, const MachineConfigPtr &other)
{
    return one == other || (!one->object && !other->object && one->ignition == other->ignition);
}

Value concatenated(const Configs &sources, QByteArrayView key)
{
    Value::Items items;
    for (const MachineConfigPtr &source : sources) {
        for (const Value &item : source->spec()[key].items())
            items.append(item.isString() ? item : Value(""));
    }
    return Value::list(items);
}

QString lastImage(const Configs &sources, QByteArrayView key, QString image, const Release &release)
{
    for (const MachineConfigPtr &source : sources) {
        const bool counts = source->maker == MachineConfig::Maker::User || release.behaviours.templatesCarryOsImage;
        if (counts && !source->spec()[key].isZero())
            image = source->spec()[key].toString();
        else if (counts && source->maker == MachineConfig::Maker::StandIn && source->spec()[key].exists())
            image.clear();
    }
    return image;
}

QString kernelTypeOf(const Configs &sources)
{
    QString type = u"default"_s;
    for (const MachineConfigPtr &source : sources) {
        // A later "default" does not undo another type.
        if (const QString own = source->spec()["kernelType"].toString(); !own.isEmpty() && own != u"default")
            type = own;
    }
    return type;
}

Findings checkCompression(const RenderedPool &pool, const MergedIgnition &merged)
{
    Findings findings;
    for (const Value &file : merged.config["storage"]["files"].items()) {
        const Value &contents = file["contents"];
        if (contents["compression"].utf8() != "gzip")
            continue;
        const auto data = decodeDataUrl(contents["source"].utf8());
        if (!data || looksGzipped(*data))
            continue;
        const Contribution last = merged.origins[file["path"].toString()].last();
        findings.append({Rule::FileNotGzip, pool.sources[last.source]->manifest.holding(last.entry).place(),
                         phrase(u"After the merge %1 is marked gzip, but its data is not, so nodes cannot write it. "
                                u"Set 'compression: \"\"' here.",
                                file["path"].utf8())});
    }
    return findings;
}

Findings findUnlabelled(const RenderedPool &pool, Mode mode)
{
    Findings findings;
    for (const MachineConfigPtr &source : pool.sources) {
        // Bootstrap is content with `labels: {}`, which the API server does not store.
        if (const Value own = source->labels(); mode == Mode::Bootstrap ? own.isSet() : !own.isZero())
            continue;
        findings.append({Rule::MachineConfigNoLabels, source->manifest["metadata"]["labels"].place(),
                         phrase(u"The pool %1 selects this config, and cannot merge one without labels. Add the label "
                                u"%2.",
                                pool.pool.name, labels::role)});
    }
    return findings;
}

std::optional<Finding> checkKernelDevel(const RenderedPool &pool, const QString &kernelType)
{
    for (const MachineConfigPtr &source : pool.sources) {
        if (kernelType != u"default" && source->spec()["extensions"].toStrings().contains(u"kernel-devel")) {
            return Finding(Rule::MachineConfigKernelDevel, source->manifest["spec"]["extensions"].place(),
                           phrase(u"These nodes get the kernel type %1, for which there is no kernel-devel. Remove "
                                  u"that extension from %2.",
                                  kernelType, source->name));
        }
    }
    return std::nullopt;
}

std::optional<Finding> checkSize(const RenderedPool &pool, const MergedPool &merged)
{
    // All rendered names of a pool have the same length.
    const QString name = renderedNameOf(pool.pool.name, {});
    const qsizetype size = toCompactJson(machineConfigManifest(name, {}, merged.spec)).size();
    if (size <= largestRenderedBytes)
        return std::nullopt;
    return Finding(Rule::RenderedTooLarge, pool.pool.manifest.place(),
                   phrase(u"The rendered config of %1 has %2 bytes, and etcd takes %3. Compress large files, or move "
                          u"them into an image.",
                          pool.pool.name, size, largestRenderedBytes));
}

} // namespace

MergedPool mergePool(const RenderedPool &pool, const MergeSettings &settings, const RenderedPool *previous)
{
    const Configs &sources = pool.sources;
    if (sources.isEmpty() || std::ranges::any_of(sources, hasErrors, &MachineConfig::findings))
        return {};
    if (const Findings unlabelled = findUnlabelled(pool, settings.mode); !unlabelled.isEmpty())
        return {.findings = unlabelled};
    const QString kernelType = kernelTypeOf(sources);
    if (const auto error = checkKernelDevel(pool, kernelType))
        return {.findings = {*error}};

    const Release &release = settings.release;
    const bool isMergedAlready =
        previous && previous->isRendered() && std::ranges::equal(sources, previous->sources, mergesAlike);
    const MergedIgnition ignition =
        isMergedAlready ? MergedIgnition{previous->spec["config"], previous->origins} : mergeConfigs(sources, release);
    MergedPool merged{.origins = ignition.origins, .findings = checkCompression(pool, ignition)};
    merged.spec = Value::map({
        {"baseOSExtensionsContainerImage",
         lastImage(sources, "baseOSExtensionsContainerImage", settings.osImages.extensions, release)},
        {"config", ignition.config},
        {"extensions", concatenated(sources, "extensions")},
        {"fips",
         std::ranges::any_of(sources, [](const MachineConfigPtr &source) { return source->spec()["fips"].toBool(); })},
        {"kernelArguments", concatenated(sources, "kernelArguments")},
        {"kernelType", kernelType},
        {"osImageURL", lastImage(sources, "osImageURL", settings.osImages.base, release)},
    });
    if (previous && previous->spec == merged.spec) {
        merged.name = previous->renderedName;
        return merged;
    }
    merged.name = Lazy<QString>([name = pool.pool.name, spec = merged.spec] { return renderedNameOf(name, spec); });
    if (const auto error = release.behaviours.limitsRenderedSize && settings.mode == Mode::Cluster
            ? checkSize(pool, merged)
            : std::nullopt)
        return {.findings = {*error}};
    return merged;
}

QMap<QString, TemplateValues> valuesThatCount(const RenderedPool &pool,
                                              const QHash<QString, QMap<QString, TemplateValues>> &byConfig)
{
    QMap<QString, TemplateValues> byPath;
    for (qsizetype source = 0; source < pool.sources.size(); ++source) {
        const QMap<QString, TemplateValues> own = byConfig.value(pool.sources[source]->name);
        for (const auto &[path, values] : own.asKeyValueRange()) {
            const auto replacesText = [&](const Contribution &each) { return each.source > source && givesText(each); };
            if (pool.origins.contains(path) && std::ranges::none_of(pool.origins.value(path), replacesText))
                byPath.insert(path, values);
        }
    }
    return byPath;
}

QString renderedNameOf(const QString &pool, const Value &spec)
{
    QCryptographicHash hash(QCryptographicHash::Md5);
    hash.addData(
        QByteArray::fromHex("107ccee48b38afaf4fe586769d9ad36e195d2ffdac6a2507ae0da0b96e115734db830cceda8d7487"
                            "bcb5c097e93e7ea54053b3770fa8d0c5926b3ae385bcee1a211aebca20ad1fea2990944f06ce1716"));
    hash.addData(toGoYaml(spec));
    return phrase(u"rendered-%1-%2", pool, hash.result().toHex());
}

} // namespace slipway
