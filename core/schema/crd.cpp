#include "schema/crd.h"

#include "release/payload.h"

#include "document/positions.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace slipway {
namespace {

QByteArrayList textsIn(const Value &list)
{
    QByteArrayList texts;
    for (const Value &item : list.items())
        texts.append(item.utf8());
    return texts;
}

Bounds boundsBetween(const Value &least, const Value &most)
{
    const auto bound = [](const Value &value) {
        return value.isNumber() ? std::optional(value.toDouble()) : std::nullopt;
    };
    return {bound(least), bound(most)};
}

Schema::Type openApiType(const Value &node)
{
    using enum Schema::Type;
    static const QHash<QByteArray, Schema::Type> types{{"boolean", Boolean}, {"integer", Integer}, {"number", Number},
                                                       {"string", String},   {"array", Array},     {"object", Object}};
    return node["x-kubernetes-int-or-string"].toBool() ? IntOrString : types.value(node["type"].utf8(), Any);
}

Schema::ListType openApiListType(const Value &node)
{
    const QByteArray &name = node["x-kubernetes-list-type"].utf8();
    if (name == "set")
        return Schema::ListType::Set;
    return name == "map" ? Schema::ListType::Map : Schema::ListType::Atomic;
}

CelRule readValidation(const Value &entry)
{
    return {.source = entry["rule"].utf8(),
            .program = compileRule(entry["rule"].utf8()),
            .message = entry["message"].toString().trimmed(),
            .fieldPath = keysOfFieldPath(entry["fieldPath"].toString()),
            .runsWithoutOld = entry["optionalOldSelf"].toBool()};
}

std::shared_ptr<const Schema> subschema(const Value &node)
{
    return node.isMap() ? std::make_shared<const Schema>(readOpenApi(node)) : nullptr;
}

std::vector<Schema> branchesIn(const Value &list)
{
    std::vector<Schema> branches;
    for (const Value &branch : list.items())
        branches.push_back(readOpenApi(branch));
    return branches;
}

} // namespace

QByteArrayList keysOfFieldPath(const QString &text)
{
    static const QRegularExpression step(uR"((?|\.([^.\[]+)|\['(.*?)'\]))"_s);
    QByteArrayList keys;
    for (const QRegularExpressionMatch &match : step.globalMatch(text))
        keys.append(match.capturedView(1).toUtf8());
    return keys;
}

Schema readOpenApi(const Value &node, const QByteArray &name)
{
    const Value &others = node["additionalProperties"];
    Schema schema{
        .name = name,
        .help = node["description"].toString(),
        .type = openApiType(node),
        .isNullable = node["nullable"].toBool(),
        .keepsUnknownFields = node["x-kubernetes-preserve-unknown-fields"].toBool() || others.toBool(),
        .isResource = node["x-kubernetes-embedded-resource"].toBool(),
        .isAtomic = node["x-kubernetes-map-type"].utf8() == "atomic",
        .defaultValue = withPositions(node["default"], [](Position) { return Position(); }),
        .required = textsIn(node["required"]),
        .items = subschema(node["items"]),
        .mapValues = subschema(others),
        .listType = openApiListType(node),
        .listKeys = textsIn(node["x-kubernetes-list-map-keys"]),
        .allowedValues = node["enum"].items(),
        .length = boundsBetween(node["minLength"], node["maxLength"]),
        .range = boundsBetween(node["minimum"], node["maximum"]),
        .itemCount = boundsBetween(node["minItems"], node["maxItems"]),
        .propertyCount = boundsBetween(node["minProperties"], node["maxProperties"]),
        .multipleOf = node["multipleOf"].toDouble(),
        .format = node["format"].utf8(),
        .allOf = branchesIn(node["allOf"]),
        .anyOf = branchesIn(node["anyOf"]),
        .oneOf = branchesIn(node["oneOf"]),
        .negated = subschema(node["not"]),
    };
    schema.range.excludesLeast = node["exclusiveMinimum"].toBool();
    schema.range.excludesMost = node["exclusiveMaximum"].toBool();
    if (node["pattern"].isString())
        schema.pattern = cel::Pattern::compile(node["pattern"].utf8());
    for (const auto &[key, property] : node["properties"].members())
        schema.properties.push_back(readOpenApi(property, key));
    std::ranges::transform(node["x-kubernetes-validations"].items(), std::back_inserter(schema.rules), readValidation);
    return schema;
}

bool variantApplies(const Value &definition, const SchemaTarget &target)
{
    const QByteArray prefix = "include.release.openshift.io/";
    const Value &marks = definition["metadata"]["annotations"];
    const bool namesProfiles =
        std::ranges::any_of(marks.members(), [&](const auto &member) { return member.key.startsWith(prefix); });
    const Value &sets = marks[annotations::featureSet];
    return (!namesProfiles || marks[profileAnnotation(target.profile)].utf8() == "true")
        && (!sets.exists() || sets.toString().split(u',').contains(target.featureSet));
}

KindSchema readDefinition(const Value &definition, const Value &version)
{
    KindSchema kind{.root = readOpenApi(version["schema"]["openAPIV3Schema"]),
                    .plural = definition["spec"]["names"]["plural"].utf8(),
                    .hasStatusSubresource = version["subresources"]["status"].isSet(),
                    .isNamespaced = definition["spec"]["scope"].utf8() != "Cluster"};
    kind.root.isResource = true;
    kind.root.keepsUnknownFields |= !version["schema"]["openAPIV3Schema"].isMap();
    return kind;
}

} // namespace slipway
