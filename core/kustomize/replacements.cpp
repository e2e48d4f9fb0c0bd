// Follows api/filters/replacement/replacement.go of kubernetes-sigs/kustomize.
#include "kustomize/replacements.h"

#include "kustomize/fieldpaths.h"
#include "kustomize/keys.h"
#include "kustomize/targets.h"

#include <algorithm>

namespace slipway::kustomize {
namespace {

/// The part at that index, if the text is cut at each delimiter. A text may have millions of parts.
std::optional<QByteArrayView> partAt(QByteArrayView text, QByteArrayView delimiter, qint64 index)
{
    qsizetype end = text.indexOf(delimiter);
    for (; index > 0 && end >= 0; --index) {
        text.slice(end + delimiter.size());
        end = text.indexOf(delimiter);
    }
    if (index != 0)
        return std::nullopt;
    return end < 0 ? text : text.first(end);
}

QByteArray pathOrName(const Value &path)
{
    return path.isZero() ? "metadata.name"_ba : path.utf8();
}

/// What a replacement copies.
struct CopiedValue {
    Field field; ///< Holds nothing if the source is not found.
    SecretPlaces secretPlaces;
};

void addPlacesOf(const Value &value, const Resource &owner, SecretPlaces &places)
{
    const Position position = value.position();
    places.insert({owner.files.value(position.file), {position.line, position.column}});
    for (const Value &item : value.items())
        addPlacesOf(item, owner, places);
    for (const Value::Member &member : value.members())
        addPlacesOf(member.value, owner, places);
}

CopiedValue sourceValueOf(BuildJob &job, const Field &source, ResourceSet &resources)
{
    const QByteArray name = source["name"]->utf8();
    const QByteArray nameSpace = source["namespace"]->utf8();
    const Gvk type = Gvk::ofSelector(source.value());
    QList<qsizetype> matches = name.isEmpty() ? resources.indexes() : resources.everNamed(name);
    job.spend(source, matches.size());
    matches.removeIf([&](qsizetype index) {
        return std::ranges::none_of(resources.at(index).allIds(), [&](const ResourceId &id) {
            return type.selects(id.type) && (name.isEmpty() || name == id.name)
                && (nameSpace.isEmpty() || nameSpace == id.scope);
        });
    });
    if (matches.size() > 1)
        job.fail(source, phrase(u"This source matches %1 objects. Narrow it to one.", matches.size()));
    if (matches.isEmpty())
        job.failUnlessPartial(source, u"This source matches no object. Correct it, or add the object to resources."_s);
    if (matches.size() != 1)
        return {};

    resources.entangle(matches.first());
    const Resource &resource = resources.at(matches.first());
    const QByteArray path = pathOrName(source["fieldPath"].value());
    Value value = valueAtFieldPath(resource.value, path);
    if (!value.isSet() || ((value.isMap() || value.isList()) && value.isZero())) {
        job.fail(source["fieldPath"],
                 phrase(u"The %1 has nothing at %2. Correct fieldPath.", resource.id.title(), quoted(toText(path))));
        return {};
    }
    if (const Field options = source["options"]; !options["delimiter"]->isZero()) {
        const QByteArray text = textOf(value);
        const qint64 index = options["index"]->toInteger();
        const auto part = partAt(text, options["delimiter"]->utf8(), index);
        if (value.isMap() || value.isList() || !part)
            job.fail(options,
                     phrase(u"The source has no part at index %1. Correct the delimiter or the index.", index));
        value = Value(part.value_or(QByteArrayView()).toByteArray(), value.position());
    }
    // What an earlier replacement has copied to the source may be copied on.
    CopiedValue copied{resource.field().holding(value), resource.secretPlaces};
    if (resource.id.type.kind == "Secret" && !path.contains("metadata.") && job.admit(copied.field, value, 0))
        addPlacesOf(value, resource, copied.secretPlaces);
    job.spend(source, std::ssize(copied.secretPlaces));
    return copied;
}

Result<Value> replacedValue(const Value &old, const Value &value, const Value &options)
{
    const QByteArray &delimiter = options["delimiter"].utf8();
    const bool isCollection = old.exists() ? old.isMap() || old.isList() : value.isMap() || value.isList();
    if (isCollection)
        return delimiter.isEmpty() ? Result<Value>(value) : failure(u"a delimiter works only on a scalar");
    QByteArray text = textOf(value);
    if (!delimiter.isEmpty()) {
        const QByteArray whole = textOf(old);
        const qint64 index = options["index"].toInteger();
        if (const auto part = partAt(whole, delimiter, index))
            text = QByteArray(whole).replace(part->data() - QByteArrayView(whole).data(), part->size(), text);
        else
            text = index < 0 ? text + delimiter + whole : whole + delimiter + text;
    }
    return scalarLike(old, text, value.position());
}

void replaceIn(BuildJob &job, const Field &target, const CopiedValue &value, ResourceSet &resources, qsizetype index)
{
    QList<Field> paths = target["fieldPaths"].items();
    if (paths.isEmpty())
        paths.append(target.holding({}));
    const Value options = target["options"].value();
    if (!job.spend(target, std::ssize(value.secretPlaces)))
        return;
    resources.edit(index).secretPlaces.insert(value.secretPlaces.begin(), value.secretPlaces.end());
    for (const Field &path : std::as_const(paths)) {
        Resource &resource = resources.edit(index);
        const auto change = [&](const Value &old, qsizetype depth, bool isInText) -> Result<Value> {
            const Result<Value> changed =
                replacedValue(old, job.copy(value.field, resource, depth), isInText ? Value() : options);
            if (changed && !job.grow(path, {0, changed->utf8().size()}))
                return failure(u"the build has stopped");
            return changed;
        };
        const QByteArray written = pathOrName(path.value());
        const Result<Value> changed =
            withFieldPathChanged(resource.value, written, {change, options["create"].toBool()});
        if (!changed)
            job.fail(path,
                     phrase(u"In the %1, %2 cannot be replaced: %3.", resource.id.title(), quoted(toText(written)),
                            changed.error()));
        if (!job.spend(path, 10))
            return;
        resources.setPatchedValue(index, *changed);
    }
}

void applyReplacement(BuildJob &job, const Field &replacement, ResourceSet &resources)
{
    const Field given = replacement["sourceValue"];
    if (given->exists() == replacement["source"]->exists() || !replacement["targets"]->exists()) {
        job.fail(replacement, u"A replacement needs targets, and either source or sourceValue. Add what is missing."_s);
        return;
    }
    const CopiedValue value =
        given->exists() ? CopiedValue{given} : sourceValueOf(job, replacement["source"], resources);
    job.noteEdit(replacement, replacement->with("value", value.field.value()));
    if (!value.field->exists())
        return;
    for (const Field &target : replacement["targets"].items()) {
        if (!target["select"]->exists())
            job.fail(target, u"This target does not say which objects it is for. Add select."_s);
        const TargetSelector select(job, target["select"]);
        QList<TargetSelector> rejects;
        for (const Field &reject : target["reject"].items())
            rejects.emplace_back(job, reject);
        for (const qsizetype index : select.candidatesIn(job, resources)) {
            const Resource &resource = resources.at(index);
            const auto isRejectedBy = [&](const TargetSelector &reject) {
                return (reject.asksForId() && reject.matchesAnyId(resource))
                    || (reject.asksForMetadata() && reject.matchesMetadata(resource));
            };
            if (select.matchesAnyId(resource) && select.matchesMetadata(resource) && job.spend(target, rejects.size())
                && std::ranges::none_of(rejects, isRejectedBy))
                replaceIn(job, target, value, resources, index);
        }
    }
}

} // namespace

void applyReplacements(BuildJob &job, const Field &entry, ResourceSet &resources)
{
    if (entry["path"]->isZero()) {
        applyReplacement(job, entry, resources);
        return;
    }
    if (entry["source"]->exists() || !entry["targets"]->isZero())
        job.fail(entry, u"This entry has both a path and a replacement of its own. Split it in two."_s);
    const Field document = job.loadDocument(entry["path"]);
    if (document.files().isEmpty())
        return;
    if (!document->exists())
        job.fail(entry, u"This file holds no replacement. Add one, or remove this entry."_s);
    for (const Field &each : document->isList() ? document.items() : QList{document})
        applyReplacement(job, decodeReplacement(job, each), resources);
}

} // namespace slipway::kustomize
