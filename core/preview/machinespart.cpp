#include "document/yamlwriter.h"
#include "host/disk.h"
#include "machineconfig/nodefiles.h"
#include "machineconfig/provenance.h"
#include "machineconfig/readable.h"
#include "preview/parts.h"
#include "secrets/patterns.h"

#include <algorithm>
#include <ranges>

namespace slipway {
namespace {

constexpr qsizetype mostFiles = 20;

bool comesFrom(const MachineConfig &config, const TextSpan &document)
{
    if (config.object)
        return isShapedBy(*config.object, document);
    return std::ranges::any_of(config.causes, [&](const Place &cause) { return document.contains(cause); });
}

/// The pools that take any of the configs, with the workers first.
QList<const RenderedPool *> poolsTaking(const QSet<const MachineConfig *> &configs, const Rendering &rendering)
{
    QList<const RenderedPool *> pools;
    for (const RenderedPool &pool : rendering.pools) {
        const auto isOne = [&](const MachineConfigPtr &source) { return configs.contains(source.get()); };
        if (pool.isRendered() && std::ranges::any_of(pool.sources, isOne))
            pools.insert(pool.pool.name == rendering.workersName ? 0 : pools.size(), &pool);
    }
    return pools;
}

QList<Place> causesOfKubeletLines(const QString &text, const RenderedPool &pool)
{
    const QMap<QString, Writers> byKey = writersOfKubeletKeys(pool);
    return causesOfYamlLines(text, [&](const FieldPath &path) {
        QStringList steps;
        for (const PathStep &step : path | std::views::take_while(&PathStep::isKey))
            steps.append(toText(step.key));
        const Writers writers = byKey.value(steps.join(u'.'));
        return writers.isEmpty() ? Place() : writers.last().place;
    });
}

void collectTexts(const Field &field, QList<Field> &texts)
{
    constexpr qsizetype shortestToRecognise = 4;
    constexpr qsizetype mostTexts = 500;
    if (field->isString() && field->utf8().size() >= shortestToRecognise && texts.size() < mostTexts)
        texts.append(field);
    for (const Field &child : field.items() + field.members())
        collectTexts(child, texts);
}

/// A generator notes one cause for a whole file. A line that repeats one of that object's values comes from that value.
QList<Place> causesOfGeneratedLines(const QString &text, const Place &cause, const Cluster &cluster)
{
    QList<Field> values;
    if (const ObjectPtr object = cluster.find(cause.object))
        collectTexts(object->spec(), values);
    std::ranges::stable_sort(values, std::greater(), [](const Field &value) { return value->utf8().size(); });
    QList<Place> causes;
    for (const QByteArray &line : text.toUtf8().split('\n')) {
        const auto repeated =
            std::ranges::find_if(values, [&](const Field &value) { return line.contains(value->utf8()); });
        causes.append(repeated == values.end() ? cause : repeated->place());
    }
    return causes;
}

Result<QString> shownTextOf(const NodeEntry &entry, const RenderedPool &pool)
{
    if (entry.isSecret() || hasPrivateMode(entry.entry))
        return failure(u"it may hold credentials. Machines can reveal it");
    if (entry.hasUnknownText && pool.filledFrom.contains(entry.path))
        return u"# Not the file: Slipway lacks this template's text.\n# The cluster fills it from:\n"_s
            + describeValues(pool.filledFrom[entry.path], Secrets::Masked);
    return contentsOf(entry).transform(readableText).transform(withSecretTextMasked);
}

PreviewPart partOfFile(const NodeEntry &entry, const Writer &own, const RenderedPool &pool, const Cluster &cluster)
{
    const Writer last = writersOfPath(pool, entry.path).last();
    PreviewPart part{
        .title = fileNameOf(entry.path), .note = phrase(u"%1 on %2", entry.path, pool.pool.name), .path = entry.path};
    const Result<QString> text = shownTextOf(entry, pool);
    part.text = text ? *text : phrase(u"# Not shown: %1.\n", text.error());
    if (!text)
        return part;
    if (entry.path == nodePaths::kubeletConf) {
        part.causes = causesOfKubeletLines(part.text, pool);
    } else if (const Place cause = sourceOfFileField(pool, entry.path, {}); last.source->isGenerated()) {
        part.causes = causesOfGeneratedLines(part.text, cause, cluster);
    } else {
        part.causes = QList<Place>(part.text.trimmed().count(u'\n') + 1, cause);
    }
    if (own.isShadowed && !(own.source->isGenerated() && last.source->isGenerated()))
        part.note += phrase(u", where %1 overrides this one", last.author());
    return part;
}

QList<PreviewPart> partsOfFiles(const RenderedPool &pool, const TextSpan &document, const Cluster &cluster)
{
    const auto isOwn = [&](const Writer &writer) { return document.contains(writer.place); };
    QList<PreviewPart> parts;
    for (const NodeEntry &entry : nodeEntriesOf(pool)) {
        const Writers writers = writersOfPath(pool, entry.path);
        const auto own = std::ranges::find_if(writers, [&](const Writer &writer) {
            return isOwn(writer)
                || (entry.path == nodePaths::kubeletConf && writer.source->isGenerated()
                    && comesFrom(*writer.source, document));
        });
        const bool hasText = entry.type != NodeEntry::Type::Directory && entry.type != NodeEntry::Type::Link;
        if (own != writers.end() && hasText && parts.size() < mostFiles)
            parts.insert(entry.path == nodePaths::kubeletConf ? 0 : parts.size(),
                         partOfFile(entry, *own, pool, cluster));
    }
    return parts;
}

QList<PreviewPart> partsOfKernelArguments(const RenderedPool &pool, const TextSpan &document)
{
    PreviewPart part{.title = u"Kernel arguments"_s, .note = u"on "_s + pool.pool.name};
    for (const Writer &writer : writersOfKernelArguments(pool)) {
        part.text += withSecretTextMasked(writer.sets.simplified()) + u'\n';
        part.causes.append(writer.place);
    }
    const bool hasOwn = std::ranges::any_of(part.causes, [&](const Place &cause) { return document.contains(cause); });
    return hasOwn ? QList{part} : QList<PreviewPart>();
}

PreviewPart partOfGenerated(const MachineConfig &config)
{
    const Value manifest = readableManifest(config.manifest.value(), Secrets::Masked);
    return {.title = config.name,
            .note = u"the MachineConfig that the cluster generates"_s,
            .path = u"generated.yaml"_s,
            .text = toText(toOrderedYaml(manifest))};
}

} // namespace

PreviewShare previewMachines(const Review &review, const TextSpan &document)
{
    const Rendering &rendering = review.rendering;
    QSet<const MachineConfig *> configs;
    for (const RenderedPool &pool : rendering.pools) {
        for (const MachineConfigPtr &source : pool.sources) {
            if (!configs.contains(source.get()) && comesFrom(*source, document))
                configs.insert(source.get());
        }
    }
    const QList<const RenderedPool *> pools = poolsTaking(configs, rendering);
    if (pools.isEmpty())
        return {};

    const RenderedPool &pool = *pools.first();
    PreviewShare share{.parts = partsOfFiles(pool, document, *review.cluster) + partsOfKernelArguments(pool, document)};
    // Several generated configs may write one file, each repeating the one before. The last one counts.
    QMap<QString, MachineConfigPtr> generatedByFile;
    for (const MachineConfigPtr &source : pool.sources) {
        if (source->isGenerated() && configs.contains(source.get()))
            generatedByFile.insert(source->ignition["storage"]["files"].items().value(0)["path"].toString(), source);
    }
    for (const MachineConfigPtr &source : std::as_const(generatedByFile))
        share.parts.append(partOfGenerated(*source));
    QStringList names;
    for (const RenderedPool *each : pools)
        names.append(each->pool.name);
    constexpr qsizetype mostNames = 4;
    share.headline = phrase(u"This reaches the nodes of %1.",
                            names.size() > mostNames ? counted(names.size(), u"pool") : listed(names));
    return share;
}

} // namespace slipway
