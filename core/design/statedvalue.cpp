#include "design/statedvalue.h"

namespace slipway {
namespace {

ObjectPtr ownObjectAt(const Place &place, const Cluster &cluster)
{
    const Objects copies = cluster.index.copiesOf(place.object.kind());
    const auto found = std::ranges::find_if(copies, [&](const ObjectPtr &copy) {
        return copy->isOwn() && copy->id == place.object && copy->files.contains(place.file);
    });
    return found == copies.end() ? nullptr : *found;
}

Field statingField(const DesignValue &value, const Cluster &cluster)
{
    if (!cluster.sources->fileAt(value.place.file) || cluster.sources->isDumpFile(value.place.file))
        return {};
    const ObjectPtr object = ownObjectAt(value.place, cluster);
    const Field field = fieldAtText(object ? object->field() : cluster.installConfig, value.place.field);
    const bool isShownAsWritten = field->isString() ? field->toString() == value.text
                                                    : field->isInteger() && toText(field->toInteger()) == value.text;
    return isShownAsWritten && field.place().file == value.place.file ? field : Field();
}

} // namespace

Value statedValueOf(const DesignValue &value, const Cluster &cluster)
{
    return statingField(value, cluster).value();
}

Result<FileEdit> restate(const DesignValue &value, const Value &wanted, const Cluster &cluster)
{
    const Field field = statingField(value, cluster);
    if (!field->exists())
        return failure(u"The value has changed meanwhile. Try again.");
    if (const ObjectPtr object = ownObjectAt(value.place, cluster))
        return editObject(cluster, *object, {{field.path(), wanted}});
    return editFields(cluster, cluster.sources->fileAt(value.place.file)->document, {{field.path(), wanted}});
}

} // namespace slipway
