// Follows coreos/butane, config/util/util.go, with the fields of base/v0_6/schema.go.
#include "butane/translation.h"
#include "document/scalar.h"
#include "ignition/shapebuilders.h"

#include <algorithm>

namespace slipway {
namespace {

using namespace shapes;

/// Adds Butane's own fields to Ignition's.
Shape withButaneFields(Shape shape)
{
    for (Shape &field : shape.fields)
        field = withButaneFields(field);
    Fields added;
    if (shape.field("source"))
        added = {text("inline"), text("local")};
    else if (shape.name == "units" || shape.name == "dropins")
        added = {since(4, text("contentsLocal"))};
    else if (shape.name == "users")
        added = {since(4, texts("sshAuthorizedKeysLocal"))};
    else if (shape.name == "filesystems")
        added = {flag("withMountUnit")};
    else if (shape.name == "storage")
        added = {objects("trees", {}, {text("local"), text("path")})};
    else if (shape.name == "ignition")
        std::erase_if(shape.fields, [](const Shape &field) { return field.name == "version"; });
    shape.fields.insert(shape.fields.end(), added.begin(), added.end());
    return shape;
}

Shape makeButaneShape()
{
    const Shape &clevis = *spec3Shape().field("storage")->field("luks")->field("clevis");
    const Fields luks{*clevis.field("tang"),     integer("threshold"),     flag("tpm2"),
                      since(4, flag("discard")), since(5, text("device")), since(5, object("cex", {flag("enabled")}))};
    Shape shape = withButaneFields(spec3Shape());
    shape.fields.insert(
        shape.fields.end(),
        {
            text("variant"),
            text("version"),
            object("metadata", {text("name"), {.name = "labels", .type = Shape::Type::TextMap}}),
            object("openshift", {texts("kernelArguments"), texts("extensions"), flag("fips"), text("kernelType")}),
            object("bootDevice", {text("layout"), object("luks", luks), object("mirror", {texts("devices")})}),
            since(4, object("grub", {objects("users", {}, {text("name"), text("passwordHash")})})),
        });
    return shape;
}

Value decodeScalar(Value::Type type, const Field &field, Translation &translation)
{
    const bool isPlain = field->spelling() == Value::Spelling::Unresolved;
    const Value resolved = isPlain ? resolvePlainScalar(field->utf8(), field->position()) : field.value();
    if (!resolved.isSet())
        return {};
    Value value = type == Value::Type::String ? field->withSpelling(Value::Spelling::Ordinary) : throughJson(resolved);
    if (value.type() != type) {
        translation.report(Rule::ButaneInvalid, field, u"%1", wrongTypeMessage(field.holding(value), type));
        return {};
    }
    return value;
}

Value decodeField(const Shape &shape, const Field &field, Translation &translation);

Value decodeObject(const Shape &shape, const Field &object, Translation &translation)
{
    QList<const Shape *> known;
    QStringList names;
    for (const Shape &field : shape.fields) {
        if (field.since <= translation.version.ignition) {
            known.append(&field);
            names.append(QString::fromUtf8(inSnakeCase(field.name)));
        }
    }
    Value::Members members;
    for (const Field &member : object.members()) {
        const QString key = QString::fromUtf8(member.key());
        if (const Shape *field = known.value(names.indexOf(key))) {
            members.append({field->name, decodeField(*field, member, translation)});
            continue;
        }
        translation.result.findings.append(
            {Rule::ButaneUnknownKey, member.place(),
             phrase(u"This version of Butane has no key %1 here, and drops it with all below it.%2", quoted(key),
                    didYouMean(key, names))});
    }
    return Value::map(members, object->position());
}

Value decodeField(const Shape &shape, const Field &field, Translation &translation)
{
    Value value = decodeScalar(shape.jsonType(), field, translation);
    if (value.isMap() && shape.type == Shape::Type::Object)
        return decodeObject(shape, field, translation);
    if (value.isMap()) {
        Value::Members texts;
        for (const Field &member : field.members())
            texts.append({member.key(),
                          Value(decodeScalar(Value::Type::String, member, translation).utf8(), member->position())});
        return Value::map(texts, value.position());
    }
    if (!value.isList())
        return value;

    Value::Items items;
    for (const Field &item : field.items()) {
        const Value decoded =
            decodeScalar(shape.type == Shape::Type::Texts ? Value::Type::String : Value::Type::Map, item, translation);
        if (decoded.exists())
            items.append(decoded.isMap() ? decodeObject(shape, item, translation) : decoded);
    }
    return Value::list(items, field->position());
}

} // namespace

QByteArray inSnakeCase(const QByteArray &key)
{
    const QByteArray camel = QByteArray(key).replace("MiB", "Mib");
    QByteArray snake;
    for (const char letter : camel) {
        if (letter >= 'A' && letter <= 'Z')
            snake += '_';
        snake += letter;
    }
    return snake.toLower();
}

Place Translation::placeOf(const Field &field)
{
    Place place = field.place();
    place.field = QString::fromUtf8(inSnakeCase(place.field.toUtf8()));
    return place;
}

Value decodeButane(const Field &document, Translation &translation)
{
    static const Shape shape = makeButaneShape();
    return decodeObject(shape, document, translation);
}

} // namespace slipway
