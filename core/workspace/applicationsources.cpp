// Follows `GenerateManifests` and `findManifests` in reposerver/repository/repository.go of argoproj/argo-cd.
#include "workspace/applicationsources.h"

#include "host/git.h"
#include "identity/scope.h"
#include "workspace/folders.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace slipway {
namespace {

/// Argo CD's `include` and `exclude`: a star also matches slashes, and braces hold alternatives.
bool matchesFilter(const QString &glob, const QString &path)
{
    QString pattern = QRegularExpression::escape(glob);
    pattern.replace(QRegularExpression(uR"((\\\*)+)"_s), u".*"_s).replace(uR"(\?)"_s, u"."_s);
    pattern.replace(uR"(\{)"_s, u"(?:"_s).replace(uR"(\})"_s, u")"_s);
    if (glob.contains(u'{'))
        pattern.replace(uR"(\,)"_s, u"|"_s);
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(path).hasMatch();
}

EntryPoint plainFolder(const QString &folder, const Value &options, EntryPointReader &reader)
{
    FolderContents contents = reader.contentsOf(folder);
    const QString include = options["include"].toString();
    const QString exclude = options["exclude"].toString();
    const auto isLeftOut = [&, prefix = prefixOfFolder(contents.path)](const QString &path) {
        const QString below = path.mid(prefix.size());
        return (below.contains(u'/') && !options["recurse"].toBool())
            || (!include.isEmpty() && !matchesFilter(include, below))
            || (!exclude.isEmpty() && matchesFilter(exclude, below));
    };
    contents.files.removeIf([&](const ManifestFilePtr &file) {
        return file->role != ManifestFile::Role::Manifests || isLeftOut(file->source.path);
    });
    contents.findings.removeIf([&](const Finding &finding) { return isLeftOut(finding.place.file); });
    return plainEntryPoint(contents);
}

/// From "old=new:tag", "name:tag" or "name@digest".
Value imageEdit(const Value &written)
{
    static const QRegularExpression parts(uR"(\A(?:([^=]+)=)?(.+?)(?::([^:/@]+))?(?:@(.+))?\z)"_s);
    const QRegularExpressionMatch match = parts.match(written.toString());
    const auto part = [&](int index) { return unlessZero(Value(match.captured(index), written.position())); };
    return Value::map({{"name", match.hasCaptured(1) ? part(1) : part(2)},
                       {"newName", match.hasCaptured(1) ? part(2) : Value()},
                       {"newTag", part(3)},
                       {"digest", part(4)}},
                      written.position());
}

/// `source.kustomize` as the keys of a kustomization.
Field kustomizeEdits(const Field &options)
{
    const Value &written = options.value();
    Value::Members edits;
    for (const char *key : {"namePrefix", "nameSuffix", "namespace", "commonAnnotations", "patches", "components"})
        edits.append({key, unlessZero(written[key])});
    const Value &labels = written["commonLabels"];
    if (!labels.isZero() && written["labelWithoutSelector"].toBool()) {
        const Value entry = Value::map({{"pairs", labels}, {"includeTemplates", written["labelIncludeTemplates"]}});
        edits.append({"labels", Value::list({entry.at(labels.position())}, labels.position())});
    } else {
        edits.append({"commonLabels", unlessZero(labels)});
    }
    Value::Items images;
    std::ranges::transform(written["images"].items(), std::back_inserter(images), imageEdit);
    Value::Items replicas;
    for (const Value &entry : written["replicas"].items()) {
        const Value &count = entry["count"];
        replicas.append(count.isString() ? entry.with("count", Value(count.toString().toInt(), count.position()))
                                         : entry);
    }
    edits.append({"images", unlessZero(Value::list(images, written["images"].position()))});
    edits.append({"replicas", unlessZero(Value::list(replicas, written["replicas"].position()))});
    return options.holding(Value::map(edits, written.position()));
}

EntryPoint entryPointOf(const Field &source, EntryPointReader &reader)
{
    const QString path = source["path"]->toString();
    if (source["plugin"]->isSet())
        return unbuiltEntryPoint(source, u"a plugin makes its objects. Check what the plugin prints."_s);
    const std::optional<QString> folder = source["chart"]->isZero() ? findInRepository(path, reader) : std::nullopt;
    if (!folder) {
        return unbuiltEntryPoint(source,
                                 phrase(u"%1 is not among these files. Check it where it is kept, or correct the path.",
                                        quoted(path.isEmpty() ? source["chart"]->toString() : path)));
    }
    if (reader.tree().typeOf(joinPath(*folder, u"Chart.yaml"_s)) == EntryType::File)
        return plainEntryPoint(reader.contentsOf(*folder));
    if (source["directory"]->isZero() && !reader.tree().kustomizationIn(*folder).isEmpty())
        return reader.build(*folder, kustomizeEdits(source["kustomize"]));
    return plainFolder(*folder, source["directory"].value(), reader);
}

/// The top of the git work tree, or of the copy of a commit. Outside git, a path such as "dev" must not lead to /dev.
std::optional<QString> repositoryAbove(QString folder, const SourceTree &tree)
{
    while (tree.realPathOf(folder) != u"/" && tree.isInBounds(joinPath(folder, u".."_s))
           && tree.realPathOf(joinPath(folder, u".."_s)).size() < tree.realPathOf(folder).size())
        folder = joinPath(folder, u".."_s);
    const QString real = tree.realPathOf(folder);
    const bool isTop =
        inspect(joinPath(real, u".git"_s)).type != EntryType::Missing || isInCheckout(joinPath(real, u"a"_s));
    return isTop ? std::optional(folder) : std::nullopt;
}

void changeObjects(EntryPoint &entry, const std::function<ObjectPtr(const ObjectPtr &)> &change)
{
    for (ManifestFilePtr &file : entry.files) {
        Objects objects;
        std::ranges::transform(file->objects, std::back_inserter(objects), change);
        if (objects == file->objects)
            continue;
        ManifestFile changed = *file;
        changed.objects = objects;
        changed.objects.removeAll(nullptr);
        file = std::make_shared<const ManifestFile>(std::move(changed));
    }
}

ObjectPtr inNamespace(const ObjectPtr &object, const QString &nameSpace, const Object &application)
{
    if (nameSpace.isEmpty() || !object->nameSpace.isEmpty() || isClusterScoped(object->type()))
        return object;
    Object placed = object->holding(withValueAt(object->value, {"metadata", "namespace"}, nameSpace));
    if (placed.origin == Object::Origin::Manifest) {
        placed.origin = Object::Origin::Kustomize;
        placed.source = object;
        placed.parent = application.place();
    }
    return std::make_shared<const Object>(std::move(placed));
}

} // namespace

QList<EntryPoint> entryPointsOf(const Object &application, EntryPointReader &reader)
{
    const Field spec = application.spec();
    const QString nameSpace = spec["destination"]["namespace"]->toString();
    QList<EntryPoint> entries;
    for (const Field &source : spec["sources"]->isZero() ? QList{spec["source"]} : spec["sources"].items()) {
        // A source with only a `ref` lends its files to the others.
        if (source["path"]->isZero() && source["chart"]->isZero())
            continue;
        EntryPoint entry = entryPointOf(source, reader);
        changeObjects(entry, [&](const ObjectPtr &object) { return inNamespace(object, nameSpace, application); });
        entries.append(entry);
        if (!source["helm"]->isZero() && !entry.unbuiltSource->exists()) {
            entries.append(unbuiltEntryPoint(
                source["helm"], u"Slipway does not apply these Helm options. Check the chart with the same values."_s));
        }
    }
    // Of several sources with one object, Argo CD takes the last.
    QSet<ObjectId> later;
    for (EntryPoint &entry : entries | std::views::reverse) {
        changeObjects(entry, [&](const ObjectPtr &object) { return later.contains(object->id) ? nullptr : object; });
        for (const ObjectPtr &object : entry.objects())
            later.insert(object->id);
    }
    return entries;
}

EntryPoint unbuiltEntryPoint(const Field &source, const QString &reason)
{
    const Place place = source.place();
    return {.findings = {{Rule::ApplicationNotBuilt, place,
                          phrase(u"What %1 delivers is left out: %2", place.object, reason)}},
            .unbuiltSource = source};
}

QList<EntryPoint> withoutRepeatedSources(const QList<EntryPoint> &entries)
{
    QMultiHash<QString, Objects> known;
    QList<EntryPoint> kept;
    for (const EntryPoint &entry : entries) {
        const Objects objects = entry.objects();
        const auto [first, last] = std::as_const(known).equal_range(entry.path);
        const auto isSame = [&](const Objects &other) {
            return std::ranges::equal(objects, other, {}, &Object::value, &Object::value);
        };
        if (!entry.path.isEmpty() && std::any_of(first, last, isSame))
            continue;
        known.insert(entry.path, objects);
        kept.append(entry);
    }
    return kept;
}

std::optional<QString> findInRepository(const QString &path, EntryPointReader &reader)
{
    const QString clean = QDir::cleanPath(u"./"_s + path);
    const SourceTree &tree = reader.tree();
    if (clean.startsWith(u".."))
        return std::nullopt;
    for (const ParsedRoot &root : reader.sources().roots) {
        if (!root.isFolder)
            continue;
        if (const QString folder = joinPath(root.path, clean); tree.typeOf(folder) == EntryType::Folder)
            return tree.spelt(folder);
        const std::optional<QString> top = repositoryAbove(root.path, tree);
        if (top && tree.typeOf(joinPath(*top, clean)) == EntryType::Folder)
            return tree.spelt(joinPath(*top, clean));
    }
    return std::nullopt;
}

} // namespace slipway
