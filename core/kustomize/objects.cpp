#include "kustomize/objects.h"

#include "finding/phrase.h"
#include "sources/filledtext.h"

#include <QSet>

#include <algorithm>

namespace slipway::kustomize {
namespace {

using SlipsByLine = QHash<std::pair<QString, int>, Findings>;

void collectSlips(const Field &field, const Object &object, const SlipsByLine &slips, Findings &found)
{
    if (field->isMap() || field->isList()) {
        for (const Field &child : field.items() + field.members())
            collectSlips(child, object, slips, found);
        return;
    }
    const Position position = field->position();
    const Findings onLine = slips.value({field.files().value(position.file), position.line});
    for (Finding slip : onLine) {
        // One line may hold several values. A lookalike is reported inside its value, and the others at its key.
        const Place place = field.place();
        if (slip.place.position != place.position
            && (slip.rule != Rule::YamlLookalike || !slip.place.field.endsWith(toText(field.key()))))
            continue;
        if (slip.rule == Rule::YamlPlaceholder && isFilledByController(object, field->utf8()))
            continue;
        slip.place.object = place.object;
        slip.place.field = place.field;
        found.append(slip);
    }
}

} // namespace

void makeObjects(ResourceSet &resources, const QList<qsizetype> &indexes, const Field &kustomization,
                 const ResourceSet &earlier)
{
    const Place parent{kustomization.place().file, {1, 1}};
    for (const qsizetype index : indexes) {
        const Resource &resource = resources.at(index);
        if (!resource.value.exists())
            continue;
        if (resource.object
            && (resource.object->value.isSharedWith(resource.value)
                || (!resource.linkedPairs.isEmpty() && resource.object->value.isWrittenLike(resource.value))))
            continue;
        Object object(resource.value, resource.files.first(), Object::Origin::Kustomize, parent);
        object.files = resource.files;
        object.source = resource.source;
        object.secretPlaces = resource.secretPlaces;
        const std::optional<qsizetype> namesake = earlier.find(resource.id);
        ObjectPtr kept = namesake ? earlier.at(*namesake).object : nullptr;
        if (!kept || !kept->isMadeLike(object))
            kept = std::make_shared<const Object>(std::move(object));
        Resource &changed = resources.edit(index);
        changed.object = kept;
        // Linked pairs are known by their nodes, and an earlier object has others.
        if (changed.linkedPairs.isEmpty())
            changed.value = kept->value;
    }
}

Findings survivingSlips(const Findings &slips, const Objects &objects)
{
    SlipsByLine byLine;
    QSet<QString> files;
    for (const Finding &slip : withoutRepeats(slips)) {
        byLine[{slip.place.file, slip.place.position.line}].append(slip);
        files.insert(slip.place.file);
    }
    Findings found;
    for (const ObjectPtr &object : objects) {
        if (std::ranges::any_of(object->files, [&](const QString &file) { return files.contains(file); }))
            collectSlips(object->field(), *object, byLine, found);
    }
    return found;
}

} // namespace slipway::kustomize
