#include "machineconfig/provenance.h"

#include "document/jsonwriter.h"
#include "document/reader.h"
#include "document/scalar.h"
#include "ignition/dataurl.h"
#include "ignition/unitfile.h"
#include "machineconfig/generators/kubeletconf.h"

#include <algorithm>
#include <ranges>

namespace slipway {
namespace {

using Maker = MachineConfig::Maker;

/// The fields that an entry sets, apart from those that only identify it.
QStringList fieldsSetBy(const Value &entry, Maker maker)
{
    QStringList fields;
    for (const auto &[key, value] : entry.members()) {
        const bool setsNoText = key == "contents" && value.isMap() && !value["source"].exists();
        if (!QByteArrayList{"path", "name", "overwrite", "dropins", filledFromKey}.contains(key) && !setsNoText)
            fields.append(toText(key));
    }
    const bool hasUnknownText =
        entry[filledFromKey].exists() || (maker == Maker::StandIn && !entry["dropins"].exists());
    if (hasUnknownText && !fields.contains(u"contents"))
        fields.append(u"contents"_s);
    fields.sort();
    return fields;
}

/// A cause recorded for the key itself or for a mapping above it.
Place causeOfKey(const MachineConfig &source, QString key)
{
    while (!source.causes.contains(kubeletKeyCause(key)) && key.contains(u'.'))
        key.truncate(key.lastIndexOf(u'.'));
    return source.causes.value(kubeletKeyCause(key));
}

/// Each generated kubelet.conf repeats the keys of the one before. Such a repeat does not count as a new writer.
void addWriter(Writers &writers, Writer writer)
{
    const bool isRepeat = !writers.isEmpty() && writers.last().sets == writer.sets && writer.source->isGenerated()
        && (writer.place.file.isEmpty()
                ? writers.last().place.file.isEmpty() || writers.last().source->maker == Maker::Dump
                : writers.last().place == writer.place);
    if (isRepeat) {
        // If several of the operator's configs restore a value, a node gets the last one.
        if (writers.size() > 1 && writers.last().place.file.isEmpty())
            writers.last().source = writer.source;
        return;
    }
    if (!writers.isEmpty())
        writers.last().isShadowed = true;
    writers.append(std::move(writer));
}

QMap<QString, Field> kubeletKeysIn(const Value &contents, const QByteArrayList &only)
{
    Value::Members wanted = parseFirstDocument(decodeResource(contents).value_or(QByteArray())).members();
    if (!only.isEmpty())
        wanted.removeIf([&](const Value::Member &member) { return !only.contains(member.key); });
    return kubeletKeys({Value::map(wanted), {}, {}});
}

Place lastWriterOf(const RenderedPool &pool, const QString &path, const FieldPath &below)
{
    const Contributions contributions = pool.origins.value(path);
    for (const auto &[index, entry] : contributions | std::views::reverse) {
        const Value part = below.isEmpty() ? entry : valueAt(entry, below.first(1));
        const Value own = part["source"].exists() ? part["source"] : part;
        if (own.exists() || entry[filledFromKey].exists() || index == contributions.first().source)
            return placeIn(*pool.sources[index], own.exists() ? own : entry, path);
    }
    return {};
}

/// The last source that has the same value in the same field, or in a list the same item.
Place lastSourceWith(const RenderedPool &pool, const FieldPath &path)
{
    const Value wanted = valueAt(pool.spec, path);
    const auto index = std::ranges::find_if_not(path, &PathStep::isKey);
    const FieldPath outer = path.first(index - path.begin());
    for (const MachineConfigPtr &source : pool.sources | std::views::reverse) {
        const Value own = valueAt(source->spec().with("config", source->ignition), outer);
        for (const Value &candidate : own.isList() ? own.items() : Value::Items{own}) {
            const Value part = index == path.end() ? candidate : valueAt(candidate, path.sliced(outer.size() + 1));
            const bool holdsWanted = part == wanted || (part.isMap() && wanted.isMap());
            if (part.exists() && holdsWanted)
                return placeIn(*source, part, pathToText(outer));
        }
    }
    return index == path.end() || path.size() == outer.size() + 1 ? Place()
                                                                  : lastSourceWith(pool, path.first(path.size() - 1));
}

} // namespace

Place placeIn(const MachineConfig &source, const Value &value, const QString &cause)
{
    if (source.object)
        return source.manifest.holding(value).place();
    const Value::Items &arguments = source.spec()["kernelArguments"].items();
    const auto same = std::ranges::find_if(arguments, [&](const Value &each) { return each.isSharedWith(value); });
    return source.argumentCauses.value(same - arguments.begin(), source.causes.value(cause));
}

QString Writer::author() const
{
    if (!place.object.isNull() || !place.file.isEmpty())
        return place.object.isNull() ? place.file.section(u'/', -1) : place.object.title();
    return source->maker == Maker::StandIn ? u"the release's template"_s : u"the operator"_s;
}

Writers writersOfPath(const RenderedPool &pool, const QString &path)
{
    Writers writers;
    QSet<QString> setLater;
    const Contributions contributions = pool.origins.value(path);
    for (const auto &[index, entry] : contributions | std::views::reverse) {
        const MachineConfigPtr &source = pool.sources[index];
        const QStringList fields = fieldsSetBy(entry, source->maker);
        const auto isOverridden = [&](const QString &field) {
            return field != u"append" && (setLater.contains(field) || setLater.contains(u"target"_s));
        };
        writers.prepend({source, placeIn(*source, entry, path), fields.join(u", "),
                         !fields.isEmpty() && std::ranges::all_of(fields, isOverridden)});
        setLater += QSet<QString>(fields.begin(), fields.end());
    }
    return writers;
}

Writers writersOfKernelArguments(const RenderedPool &pool)
{
    Writers writers;
    for (const MachineConfigPtr &source : pool.sources) {
        const Value::Items &arguments = source->spec()["kernelArguments"].items();
        for (qsizetype index = 0; index < arguments.size(); ++index) {
            const Place place = source->argumentCauses.isEmpty()
                ? placeIn(*source, arguments[index], u"kernelArguments"_s)
                : source->argumentCauses[index];
            writers.append({source, place, arguments[index].toString()});
        }
    }
    return writers;
}

QMap<QString, Writers> writersOfKubeletKeys(const RenderedPool &pool, const QByteArrayList &only)
{
    QMap<QString, Writers> byKey;
    Value contents;
    QMap<QString, Field> keys;
    for (const auto &[index, entry] : pool.origins.value(nodePaths::kubeletConf)) {
        const MachineConfigPtr &source = pool.sources[index];
        if (!entry["contents"]["source"].exists())
            continue;
        const Place whole = placeIn(*source, entry, nodePaths::kubeletConf);
        // The operator's two base configs nearly always have the same text.
        if (std::exchange(contents, entry["contents"]) != entry["contents"])
            keys = kubeletKeysIn(contents, only);
        for (const auto &[key, field] : std::as_const(keys).asKeyValueRange()) {
            const QByteArray value =
                field->isList() || field->isMap() ? toCompactJson(field.value()) : scalarText(field.value());
            addWriter(byKey[key], {source, source->object ? whole : causeOfKey(*source, key), toText(value)});
        }
        for (auto &&[key, writers] : byKey.asKeyValueRange()) {
            if (!keys.contains(key))
                addWriter(writers, {source, source->causes.value(kubeletKeyCause(key), whole), u"not set"_s});
        }
    }
    return byKey;
}

Place sourceOfRenderedField(const RenderedPool &pool, const FieldPath &path)
{
    if (path.size() < 2 || path.first() != PathStep("spec"))
        return pool.pool.manifest.place();
    const FieldPath inSpec = path.sliced(1);
    constexpr qsizetype entryDepth = 4; // config.storage.files[N] or config.systemd.units[N]
    const Value entry = inSpec.size() >= entryDepth ? valueAt(pool.spec, inSpec.first(entryDepth)) : Value();
    const FieldPath below = inSpec.mid(entryDepth);
    if (pool.origins.contains(entry["path"].toString()))
        return lastWriterOf(pool, entry["path"].toString(), below);
    if (inSpec.value(2) != PathStep("units") || !entry.exists())
        return lastSourceWith(pool, inSpec);
    const QString unit = entry["name"].toString();
    if (below.size() >= 2 && below.first() == PathStep("dropins"))
        return lastWriterOf(pool, dropInPath(unit, valueAt(entry, below.first(2))["name"].toString()), below.sliced(2));
    return lastWriterOf(pool, unitPath(unit), below);
}

Place sourceOfFileField(const RenderedPool &pool, const QString &path, const FieldPath &inFile)
{
    QStringList steps;
    for (const PathStep &step : inFile | std::views::take_while(&PathStep::isKey))
        steps.append(toText(step.key));
    if (path != nodePaths::kubeletConf || steps.isEmpty())
        return lastWriterOf(pool, path, {"contents"});
    const Writers writers = writersOfKubeletKeys(pool, {inFile.first().key}).value(steps.join(u'.'));
    return writers.isEmpty() ? lastWriterOf(pool, path, {"contents"}) : writers.last().place;
}

RenderedPool sourceAlone(const RenderedPool &pool, qsizetype index)
{
    const MachineConfigPtr source = pool.sources.value(index);
    if (!source)
        return {};
    const Value config = source->ignition.exists() ? source->ignition : source->spec()["config"];
    return {.pool = pool.pool,
            .sources = {source},
            .spec = source->spec().with("config", config),
            .origins = mergeIgnition({source->ignition}).origins};
}

Place placeOf(const MachineConfig &source)
{
    if (!source.parent.object.isNull())
        return source.parent;
    for (const Value &file : source.object ? Value::Items() : source.ignition["storage"]["files"].items()) {
        if (Place cause = source.causes.value(file["path"].toString()); !cause.file.isEmpty())
            return cause;
    }
    return source.object ? source.object->place()
                         : source.causes.value(u"kernelType"_s, source.causes.value(u"extensions"_s));
}

QString describeOrigin(const MachineConfig &source)
{
    const Place place = placeOf(source);
    switch (source.maker) {
    case Maker::User:
        return place.file.section(u'/', -1);
    case Maker::Dump:
        return u"the cluster's own"_s;
    case Maker::StandIn:
        return u"stand-in for the template"_s;
    case Maker::Kept:
        return u"generated in the cluster"_s;
    case Maker::Generator:
        break;
    }
    return place.object.isNull() ? u"generated"_s : u"generated from "_s + place.object.title();
}

} // namespace slipway
