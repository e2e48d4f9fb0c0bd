// Follows api/filters/imagetag and api/internal/image/image.go of kubernetes-sigs/kustomize.
#include "kustomize/images.h"

#include "cel/pattern.h"

namespace slipway::kustomize {
namespace {

QByteArray changedImage(QByteArray name, const Value &entry)
{
    // A colon before the first slash is a registry's port.
    const qsizetype path = std::max<qsizetype>(name.indexOf('/'), 0);
    const auto takeFrom = [&](char mark) {
        const qsizetype at = name.indexOf(mark, path);
        const QByteArray part = at < 0 ? QByteArray() : name.sliced(at + 1);
        name.truncate(at < 0 ? name.size() : at);
        return part;
    };
    QByteArray digest = takeFrom('@');
    QByteArray tag = takeFrom(':');
    if (!entry["newName"].isZero())
        name = entry["newName"].utf8();
    if (!entry["newTag"].isZero() || !entry["digest"].isZero()) {
        tag = entry["newTag"].utf8();
        digest = entry["digest"].utf8();
    } else if (!entry["tagSuffix"].isZero()) {
        tag += entry["tagSuffix"].utf8();
        digest.clear();
    }
    return name + (tag.isEmpty() ? tag : ':' + tag) + (digest.isEmpty() ? digest : '@' + digest);
}

/// Changes the image of each item of every list named `containers` or `initContainers`.
Value withContainerImages(const Value &value, const std::function<Value(const Value &)> &change, qint64 &visits)
{
    ++visits;
    if (!value.isMap() && !value.isList())
        return value;
    Value changed =
        withEachChild(value, [&](const Value &child) { return withContainerImages(child, change, visits); });
    for (const char *key : {"containers", "initContainers"}) {
        if (!changed[key].isList())
            continue;
        const Value containers = withEachChild(changed[key], [&](const Value &container) {
            const Value image = change(container["image"]);
            return image.isSharedWith(container["image"]) ? container : container.with("image", image);
        });
        if (!containers.isSharedWith(changed[key]))
            changed = changed.with(key, containers);
    }
    return changed;
}

} // namespace

void setImage(BuildJob &job, const Field &entry, const FieldSpecs &specs, ResourceSet &resources)
{
    const auto pattern = cel::Pattern::compile('^' + entry["name"]->utf8() + R"((:[\w.{}-]*)?(@sha256:[\w.{}-]*)?$)");
    if (!pattern) {
        job.fail(entry["name"], phrase(u"This is read as a regular expression, and %1. Correct it.", pattern.error()));
        return;
    }
    FieldSpecs existingFields = specs;
    for (FieldSpec &spec : existingFields)
        spec.creates = false;
    const Place place = entry.place();
    for (const qsizetype index : resources.indexes()) {
        if (resources.at(index).id.type.kind == "CustomResourceDefinition" || job.hasFailed())
            continue;
        const auto change = [&](const Value &old) {
            if (!old.isString() || !pattern->isFoundIn(old.utf8()))
                return old;
            const QByteArray image = changedImage(old.utf8(), entry.value());
            const bool changes = image != old.utf8() && job.grow(entry, {0, image.size()});
            return changes ? Value(image, resources.edit(index).positionOf(place)) : old;
        };
        qint64 visits = 0;
        const Value old = resources.at(index).value;
        resources.setValue(index, withContainerImages(old, change, visits));
        job.spend(entry, visits / 10);
        changeFields(job, entry, resources, index, existingFields,
                     [&](const Value &image, Position) { return change(image); });
    }
}

} // namespace slipway::kustomize
