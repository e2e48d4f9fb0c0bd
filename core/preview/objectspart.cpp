#include "document/yamlwriter.h"
#include "machineconfig/readable.h"
#include "preview/parts.h"

#include <algorithm>

namespace slipway {
namespace {

/// A kustomization or a List can stand for thousands.
constexpr qsizetype mostObjects = 20;

bool hasFieldIn(const Field &field, const TextSpan &document)
{
    return document.contains(field.place())
        || std::ranges::any_of(field.items() + field.members(),
                               [&](const Field &child) { return hasFieldIn(child, document); });
}

PreviewPart partOfObject(const Object &object, const ObjectVerdict *verdict)
{
    const Value stored = verdict ? verdict->stored.get() : Value();
    const Value shown = readableManifest(withSecretsMasked(stored.exists() ? stored : object.value), Secrets::Masked);
    const QString text = toText(toOrderedYaml(shown));
    const auto causeOf = [written = object.field()](const FieldPath &path) {
        const Field field = fieldAt(written, path);
        return field->exists() ? field.place() : Place();
    };
    return {.title = object.title(),
            .note = stored.exists() ? u"as the cluster stores it"_s : u"as it is sent to the cluster"_s,
            .path = u"object.yaml"_s,
            .text = text,
            .causes = causesOfYamlLines(text, causeOf)};
}

QString describeObjects(const Objects &objects, const ObjectVerdict *verdict)
{
    if (objects.size() > 1)
        return phrase(u"This shapes %1.", counted(objects.size(), u"object"));
    if (verdict && verdict->stored.get().exists())
        return phrase(u"The API server takes %1, and fills in its defaults.", objects.first()->title());
    if (verdict && !verdict->hasSchema)
        return phrase(u"Slipway has no schema for %1, so it was not checked.", objects.first()->kind);
    return phrase(u"This gives %1.", objects.first()->title());
}

} // namespace

bool isShapedBy(const Object &object, const TextSpan &document)
{
    if (!object.files.contains(document.file) && object.parent.file != document.file)
        return false;
    if (document.contains(object.place()) || document.contains(object.parent))
        return true;
    return object.files.size() > 1 && object.files.contains(document.file) && hasFieldIn(object.field(), document);
}

PreviewShare previewObjects(const Review &review, const TextSpan &document)
{
    Objects objects;
    std::ranges::copy_if(review.cluster->index.copies(), std::back_inserter(objects),
                         [&](const ObjectPtr &object) { return isShapedBy(*object, document); });
    if (objects.isEmpty())
        return {};
    const auto verdictOn = [&verdicts = review.schemas.verdicts](const ObjectPtr &object) -> const ObjectVerdict * {
        const auto found = std::ranges::find(verdicts, object, &ObjectVerdict::object);
        return found == verdicts.end() ? nullptr : &*found;
    };
    PreviewShare share{describeObjects(objects, verdictOn(objects.first()))};
    for (const ObjectPtr &object : objects.mid(0, mostObjects))
        share.parts.append(partOfObject(*object, verdictOn(object)));
    return share;
}

} // namespace slipway
