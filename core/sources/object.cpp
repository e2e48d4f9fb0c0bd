#include "sources/object.h"

#include "document/scalar.h"
#include "identity/commonwords.h"

namespace slipway {
namespace {

QString nameText(const Value &name)
{
    return name.isNumber() || name.isBool() ? QString::fromUtf8(scalarText(name)) : name.toString();
}

} // namespace

Object::Object(const Value &value, QString file, Origin origin, Place parent)
    : value(value)
    , file(std::move(file))
    , files{this->file}
    , origin(origin)
    , parent(std::move(parent))
    , kind(sharedWord(value["kind"].utf8()))
    , name(nameText(value["metadata"]["name"]))
    , nameSpace(nameText(value["metadata"]["namespace"]))
{
    const QByteArrayView groupAndVersion = value["apiVersion"].utf8();
    const qsizetype slash = groupAndVersion.indexOf('/');
    group = slash < 0 ? QByteArray() : sharedWord(groupAndVersion.first(slash));
    apiVersion = sharedWord(groupAndVersion.sliced(slash + 1));
    id = {type(), name, nameSpace};
}

Object Object::madeFrom(const Field &parent, const Value &value, Origin origin)
{
    Object object(value, parent.files().value(0), origin, parent.place());
    object.files = parent.files();
    return object;
}

Object Object::holding(const Value &changed) const
{
    Object object(changed, file, origin, parent);
    object.files = files;
    object.source = source;
    object.fromHiddenFiles = fromHiddenFiles;
    object.secretPlaces = secretPlaces;
    return object;
}

bool Object::isMadeLike(const Object &other) const
{
    const auto detailsOf = [](const Object &object) {
        return std::tie(object.origin, object.files, object.parent, object.fromHiddenFiles, object.secretPlaces,
                        object.mayBePartial, object.hasOwnGzipStreams);
    };
    const bool haveOneSource =
        source == other.source || (source && other.source && source->value.isWrittenLike(other.source->value));
    return detailsOf(*this) == detailsOf(other) && haveOneSource && value.isWrittenLike(other.value);
}

} // namespace slipway
