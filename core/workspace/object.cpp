#include "workspace/object.h"

#include "document/scalar.h"
#include "finding/phrase.h"

namespace slipway {
namespace {

QString nameText(const Value &name)
{
    return name.isNumber() || name.isBool() ? QString::fromUtf8(scalarText(name)) : name.toString();
}

} // namespace

Object::Object(const Value &value, QString file, Origin origin)
    : value(value)
    , file(std::move(file))
    , origin(origin)
    , kind(value["kind"].utf8())
    , name(nameText(value["metadata"]["name"]))
    , nameSpace(nameText(value["metadata"]["namespace"]))
{
    const QByteArray &groupAndVersion = value["apiVersion"].utf8();
    const qsizetype slash = groupAndVersion.indexOf('/');
    group = slash < 0 ? QByteArray() : groupAndVersion.first(slash);
    apiVersion = groupAndVersion.sliced(slash + 1);
}

QString Object::title() const
{
    return QString::fromUtf8(kind) + u'/' + name;
}

QString Object::identity() const
{
    return phrase(u"%1/%2/%3/%4", group, kind, nameSpace, name);
}

} // namespace slipway
