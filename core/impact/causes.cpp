#include "impact/causes.h"

#include "document/yamlwriter.h"
#include "machineconfig/provenance.h"

#include <QHash>

#include <algorithm>
#include <ranges>

namespace slipway {
namespace {

/// One source's value for the part being traced.
struct SourceValue {
    const MachineConfig *source = nullptr;
    Value value;
};

using SourceValues = QList<SourceValue>;

/// The innermost part of `value` that is missing or different in `other`. If `value` only lacks something, returns
/// `value` itself.
Value firstNewPart(const Value &value, const Value &other)
{
    for (const auto &[key, member] : other.isMap() ? value.members() : Value::Members()) {
        if (member != other[key] && member.position().isKnown())
            return firstNewPart(member, other[key]);
    }
    const Value::Items &items = value.items();
    // How many times more each item occurs here than in `other`.
    QHash<QByteArray, qsizetype> surplus;
    for (const Value &item : items)
        ++surplus[toCanonicalYaml(item)];
    for (const Value &item : other.items())
        --surplus[toCanonicalYaml(item)];
    for (qsizetype index = 0; index < items.size(); ++index) {
        const Value &item = items[index];
        const Value replaced = other.items().value(index);
        if (item != replaced && item.position().isKnown() && surplus.value(toCanonicalYaml(item)) > 0)
            return firstNewPart(item, items.contains(replaced) ? Value() : replaced);
    }
    return value;
}

/// The place of the last value that differs from what the same source has on the other side.
Place lastDifferingPlace(const SourceValues &values, const SourceValues &others, const QString &cause)
{
    for (const SourceValue &written : values | std::views::reverse) {
        const auto same =
            std::ranges::find(others, written.source->name, [](const SourceValue &each) { return each.source->name; });
        const Value other = same == others.end() ? Value() : same->value;
        if (Place place = placeIn(*written.source, firstNewPart(written.value, other), cause);
            written.value != other && !place.file.isEmpty())
            return place;
    }
    return {};
}

ChangeSource newerOf(const Place &inNew, const Place &inOld)
{
    return inNew.file.isEmpty() && !inOld.file.isEmpty() ? ChangeSource{inOld, true} : ChangeSource{inNew, false};
}

ChangeSource sourceAmong(const SourceValues &before, const SourceValues &after, const QString &cause)
{
    return newerOf(lastDifferingPlace(after, before, cause), lastDifferingPlace(before, after, cause));
}

/// Many objects feed kubelet.conf, so it is traced key by key.
ChangeSource sourceOfKubeletChange(const RenderedPool &before, const RenderedPool &after)
{
    const QMap<QString, Writers> oldKeys = writersOfKubeletKeys(before);
    const QMap<QString, Writers> newKeys = writersOfKubeletKeys(after);
    const auto winner = [](const Writers &writers) { return writers.value(writers.size() - 1); };
    ChangeSource found;
    for (const QString &key : newKeys.keys() + oldKeys.keys()) {
        const Writer was = winner(oldKeys.value(key));
        const Writer is = winner(newKeys.value(key));
        const ChangeSource source = was.sets == is.sets ? ChangeSource() : newerOf(is.place, was.place);
        if (!source.place.file.isEmpty() && (found.place.file.isEmpty() || (found.isOld && !source.isOld)))
            found = source;
    }
    return found;
}

/// The field behind a value that a template's entry is filled from, if one differs.
ChangeSource sourceOfTemplateChange(const RenderedPool &before, const RenderedPool &after, const QString &path)
{
    const TemplateValues oldValues = before.filledFrom.value(path);
    const TemplateValues newValues = after.filledFrom.value(path);
    for (const QString &name : differingValues(oldValues, newValues)) {
        const TemplateValue was = oldValues[name];
        const TemplateValue is = newValues[name];
        const Place added = is.placeOfNews(was);
        const Place removed = was.placeOfNews(is);
        // Where a list only loses an entry, the field that had it is still there.
        const bool isSameField = removed.object == is.place.object && removed.field == is.place.field;
        const bool staysAtField = added.file.isEmpty() && (removed.file.isEmpty() || isSameField);
        if (const ChangeSource source = newerOf(staysAtField ? is.place : added, removed); !source.place.file.isEmpty())
            return source;
    }
    return {};
}

} // namespace

ChangeSource sourceOfChangedPath(const RenderedPool &before, const RenderedPool &after, const QString &path)
{
    if (ChangeSource source = path == nodePaths::kubeletConf ? sourceOfKubeletChange(before, after) : ChangeSource();
        !source.place.file.isEmpty())
        return source;
    if (ChangeSource source = sourceOfTemplateChange(before, after, path); !source.place.file.isEmpty())
        return source;
    const auto valuesOf = [&](const RenderedPool &pool) {
        SourceValues values;
        for (const auto &[index, entry] : pool.origins.value(path))
            values.append({pool.sources[index].get(), entry});
        return values;
    };
    return sourceAmong(valuesOf(before), valuesOf(after), path);
}

ChangeSource sourceAmongObjects(const Cluster &before, const Cluster &after, const QList<Kind> &kinds)
{
    const auto firstDiffering = [&](const Cluster &side, const Cluster &otherSide) {
        for (const Kind kind : kinds) {
            for (const ObjectPtr &object : side.all(kind)) {
                const ObjectPtr other = otherSide.find(kind, object->name, object->nameSpace);
                const Field spec = object->spec();
                if (const Value otherSpec = other ? other->value["spec"] : Value(); spec.value() != otherSpec)
                    return spec.holding(firstNewPart(spec.value(), otherSpec)).place();
            }
        }
        return Place();
    };
    return newerOf(firstDiffering(after, before), firstDiffering(before, after));
}

bool isSameOnBothSides(const Place &place, const Cluster &before, const Cluster &after)
{
    const auto textIn = [&](const Cluster &side) {
        if (place.object.isNull())
            return place.file == after.installConfig.place().file ? side.installConfig.value() : Value();
        Value::Items specs;
        for (const ObjectPtr &object : side.index.copiesOf(place.object.kind())) {
            if (object->id == place.object)
                specs.append(Value::map({{"labels", object->labels()}, {"spec", object->value["spec"]}}));
        }
        return unlessZero(Value::list(specs));
    };
    const Value text = textIn(after);
    return text.exists() && text == textIn(before);
}

ChangeSource sourceOfChangedField(const RenderedPool &before, const RenderedPool &after, const FieldPath &path)
{
    const auto valuesOf = [&](const RenderedPool &pool) {
        SourceValues values;
        for (const MachineConfigPtr &source : pool.sources) {
            if (const Value value = valueAt(source->spec().with("config", source->ignition), path); !value.isZero())
                values.append({source.get(), value});
        }
        return values;
    };
    return sourceAmong(valuesOf(before), valuesOf(after), pathToText(path));
}

} // namespace slipway
