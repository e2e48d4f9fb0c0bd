#include "impact/privacy.h"

#include "host/disk.h"
#include "ignition/unitfile.h"
#include "sources/kustomization.h"
#include "sources/sourcetree.h"

#include <algorithm>

namespace slipway {
namespace {

bool isDumped(const MachineConfig &source, const QString &cause, const Cluster &cluster)
{
    using Maker = MachineConfig::Maker;
    if (source.object)
        return source.object->origin == Object::Origin::Dump || source.maker == Maker::Dump
            || source.maker == Maker::Kept || std::ranges::any_of(source.object->files, [&](const QString &file) {
                   return cluster.sources->isDumpFile(file);
               });
    return cluster.sources->isDumpFile(source.causes.value(cause).file);
}

/// The entries that the dump gives for one path, or that are generated from its objects.
Value::Items dumpedEntries(const RenderedPool &pool, const QString &path, const Cluster &cluster)
{
    Value::Items entries;
    for (const auto &[index, entry] : pool.origins.value(path)) {
        if (isDumped(*pool.sources[index], path, cluster))
            entries.append(entry);
    }
    return entries;
}

Value::Items dumpedFields(const RenderedPool &pool, const QString &name, const Cluster &cluster)
{
    Value::Items values;
    for (const MachineConfigPtr &source : pool.sources) {
        const QByteArray key = name == changedFields::osImage ? "osImageURL"_ba : name.toUtf8();
        const Value value = name == changedFields::passwd ? source->ignition[key] : source->spec()[key];
        if (!value.isZero() && source->object && isDumped(*source, name, cluster))
            values.append(value);
    }
    return values;
}

Value::Items dumpedParts(const NodeChange &change, const Value &entry, const RenderedPool &pool, const Cluster &cluster)
{
    if (change.subject == NodeChange::Subject::Field)
        return dumpedFields(pool, change.name, cluster);
    if (change.subject == NodeChange::Subject::File)
        return dumpedEntries(pool, change.name, cluster);
    Value::Items parts = dumpedEntries(pool, unitPath(change.name), cluster);
    for (const Value &dropIn : entry["dropins"].items())
        parts += dumpedEntries(pool, dropInPath(change.name, dropIn["name"].toString()), cluster);
    return parts;
}

QList<TemplateValues> dumpedValuesAmong(const QMap<QString, TemplateValues> &filledFrom, const Sources &sources)
{
    // A value that is read from a dump's templates has no place.
    const auto isDumped = [&](const Place &place) {
        return place.file.isEmpty() ? !sources.dumpFiles.isEmpty() : sources.isDumpFile(place.file);
    };
    QList<TemplateValues> dumped;
    for (const TemplateValues &values : filledFrom) {
        for (const auto &[name, value] : values.asKeyValueRange()) {
            const QList<TemplateValue::Part> whole{{value.text, value.place}};
            for (const TemplateValue::Part &part : value.parts.isEmpty() ? whole : value.parts) {
                if (!part.text.isEmpty() && isDumped(part.place))
                    dumped.append({{name, {part.text}}});
            }
        }
    }
    return dumped;
}

/// Whether the place is a line of a kustomization on which a generator names a hidden file.
bool namesHiddenFile(const Place &place, const Sources &sources)
{
    const ManifestFilePtr file = isKustomizationName(fileNameOf(place.file)) ? sources.fileAt(place.file) : nullptr;
    if (!file)
        return false;
    const auto isHiddenFileOnLine = [&](const Value &written) {
        if (!written.isString() || written.position().line != place.position.line)
            return false;
        // Kustomize reads no file outside the kustomization's own folder.
        const QString real = sources.tree->realPathOf(pathFrom(*file, written.toString().section(u'=', -1)));
        return real.mid(sources.tree->realPathOf(folderOf(place.file)).size()).contains(u"/.");
    };
    const Value &document = file->document.value();
    return std::ranges::any_of(
        document["configMapGenerator"].items() + document["secretGenerator"].items(), [&](const Value &generator) {
            return std::ranges::any_of(generator["files"].items() + generator["envs"].items() << generator["env"],
                                       isHiddenFileOnLine);
        });
}

bool holdsHiddenText(const Field &field, const Object &config, const Sources &sources)
{
    if (field->isString())
        return namesHiddenFile(field.place(), sources) || config.hasSecretAt(field.place());
    return std::ranges::any_of(field.items() + field.members(),
                               [&](const Field &part) { return holdsHiddenText(part, config, sources); });
}

/// The files, units and fields to which a kustomization's replacement has copied the text of a hidden file or a Secret.
QSet<QString> namesWithCopiedText(const Object &config, const Sources &sources)
{
    const auto isFromElsewhere = [](const Value &part) { return part.position().file != 0; };
    const bool mayHoldCopies = std::ranges::any_of(config.files, isKustomizationName, fileNameOf)
        && (isKustomizationName(fileNameOf(config.file)) || holdsForAnyPart(config.value["spec"], isFromElsewhere));
    if (config.secretPlaces.empty() && !mayHoldCopies)
        return {};
    QSet<QString> names;
    const Field ignition = config.spec()["config"];
    for (const Field &entry : ignition["storage"]["files"].items() + ignition["systemd"]["units"].items()) {
        if (holdsHiddenText(entry, config, sources))
            names.insert(entry[entry["path"]->exists() ? "path" : "name"]->toString());
    }
    for (const Field &field : config.spec().members()) {
        if (field.key() != "config" && holdsHiddenText(field, config, sources))
            names.insert(toText(field.key()));
    }
    return names;
}

QSet<QString> namesFromHiddenFiles(const RenderedPool &pool, const Sources &sources)
{
    QSet<QString> names;
    for (const MachineConfigPtr &source : pool.sources) {
        if (source->object)
            names += source->object->fromHiddenFiles + namesWithCopiedText(*source->object, sources);
    }
    for (const auto &[path, values] : pool.filledFrom.asKeyValueRange()) {
        if (std::ranges::any_of(values,
                                [&](const TemplateValue &value) { return namesHiddenFile(value.place, sources); }))
            names.insert(path);
    }
    return names;
}

bool haveSameDump(const Cluster &one, const Cluster &other)
{
    const auto bytesOf = [](const ManifestFilePtr &file) -> const QByteArray & { return file->source.bytes; };
    return std::ranges::equal(
        one.sources->dumpFiles, other.sources->dumpFiles,
        [&](const auto &left, const auto &right) { return left == right || bytesOf(left) == bytesOf(right); });
}

} // namespace

void markPrivateParts(Transition &transition, const Cluster &before, const Cluster &after)
{
    if (transition.changes.isEmpty())
        return;
    const QSet<QString> hidden = namesFromHiddenFiles(transition.before, *before.sources)
        + namesFromHiddenFiles(transition.after, *after.sources);
    for (NodeChange &change : transition.changes) {
        change.isFromHiddenFile = hidden.contains(change.name);
        change.dumped = dumpedParts(change, change.before, transition.before, before)
            + dumpedParts(change, change.after, transition.after, after);
        change.dumpedValues = dumpedValuesAmong(change.filledFrom[0], *before.sources)
            + dumpedValuesAmong(change.filledFrom[1], *after.sources);
        if (change.name == changedFields::kernelArguments)
            change.swapsDump = !haveSameDump(before, after);
    }
}

} // namespace slipway
