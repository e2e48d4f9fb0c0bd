#include "sources/object.h"

#include "document/scalar.h"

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
    , origin(origin)
    , parent(std::move(parent))
    , kind(value["kind"].utf8())
    , name(nameText(value["metadata"]["name"]))
    , nameSpace(nameText(value["metadata"]["namespace"]))
{
    const QByteArray &groupAndVersion = value["apiVersion"].utf8();
    const qsizetype slash = groupAndVersion.indexOf('/');
    group = slash < 0 ? QByteArray() : groupAndVersion.first(slash);
    apiVersion = groupAndVersion.sliced(slash + 1);
    id = {type(), name, nameSpace};
}

} // namespace slipway
