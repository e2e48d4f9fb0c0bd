// Follows the JSON tags of kubernetes/api, and the strategies in kubernetes/kubernetes, pkg/registry.
#include "policy/storedform.h"

#include "kubechecks/defaults.h"
#include "kubechecks/input.h"
#include "kubechecks/kubechecks.h"
#include "policy/request.h"
#include "schema/apidecoding.h"
#include "schema/steps.h"

#include <algorithm>

namespace slipway {
namespace {

using kubechecks::withDefault;

constexpr Kind routeKind{"route.openshift.io", "Route"};

/// OpenAPI does not say which fields are pointers, whose zero is kept. Most texts are not, and most numbers and flags
/// are.
bool isLeftOut(const Schema &parent, const Schema &field, const Value &value, Kind kind)
{
    if (!value.isZero() || parent.required.contains(field.name))
        return false;
    if (value.isMap())
        return field.mapValues != nullptr;
    if (value.isString() && field.name == "storageClassName")
        return kind.name == "PersistentVolume";
    if (value.isString())
        return field.name != "type" || parent.name != "hostPath";
    return value.isList()
        || kubechecks::isAmong(field.name,
                               {"globalDefault", "healthCheckNodePort", "hostIPC", "hostNetwork", "hostPID", "hostPort",
                                "initialDelaySeconds", "minReadySeconds", "nodePort", "paused",
                                "publishNotReadyAddresses", "readOnly", "stdin", "stdinOnce", "tty", "unschedulable"});
}

Value asGoWritesIt(const Value &value, const Schema &schema, Kind kind)
{
    if (const auto quantity = schema.type == Schema::Type::Quantity ? Quantity::of(value) : std::nullopt)
        return {quantity->roundedToMilli().toString(), value.position()};
    if (value.isList() && schema.items) {
        Value::Items items = value.items();
        for (Value &item : items)
            item = asGoWritesIt(item, *schema.items, kind);
        return Value::list(items, value.position());
    }
    if (!value.isMap())
        return value;
    Value::Members members = value.members();
    for (auto &[key, member] : members) {
        if (const Schema *child = schema.child(key))
            member = asGoWritesIt(member, *child, kind);
        if (const Schema *field = schema.property(key); field && isLeftOut(schema, *field, member, kind))
            member = {};
    }
    // A struct that is no pointer is written even when it is empty.
    const auto addEmpty = [&](const char *key) {
        if (!value[key].isSet())
            members.append({key, Value::map()});
    };
    if (schema.property("image") && schema.property("resources") && schema.property("livenessProbe"))
        addEmpty("resources");
    if (schema.property("metadata"))
        addEmpty("metadata");
    if (kind.name == "NetworkPolicy" && schema.name == "spec")
        addEmpty("podSelector");
    return Value::map(members, value.position());
}

Value withRouteDefaults(Value route)
{
    route = withDefault(route, {"spec", "wildcardPolicy"}, "None");
    QList<FieldPath> backends{{"spec", "to"}};
    for (qsizetype index = 0; index < std::min<qsizetype>(route["spec"]["alternateBackends"].items().size(), 3);
         ++index)
        backends.append({"spec", "alternateBackends", index});
    for (const FieldPath &backend : std::as_const(backends))
        route =
            withDefault(withDefault(route, backend + FieldPath{"kind"}, "Service"), backend + FieldPath{"weight"}, 100);
    const Value tls = route["spec"]["tls"];
    const QByteArray termination = tls["termination"].utf8().toLower();
    return tls.isSet()
        ? withValueAt(route, {"spec", "tls", "termination"}, termination.isEmpty() ? "edge" : termination)
        : route;
}

Value withRegistryDefaults(Value object, Kind kind)
{
    if (kind == routeKind)
        return withRouteDefaults(object);
    if (kind != kinds::nameSpace)
        return object;
    object = withValueAt(object, {"metadata", "labels", nameSpaceNameLabel}, object["metadata"]["name"]);
    return withDefault(object, {"spec", "finalizers"}, Value::list({"kubernetes"}));
}

} // namespace

Value storedForm(const Value &object, Kind kind, const KindSchema *schema)
{
    if (!schema)
        return object;
    const Field field(object, {}, {});
    QList<UnknownField> unknown;
    Value value = schema->isGoType ? decodedAsGo(schema->root, field).value : normalized(schema->root, field, unknown);
    if (schema->isGoType) {
        const Decoded typed = decodeAs(field.holding(value), kind);
        value = typed.faults.isEmpty() ? withDerivedDefaults(kind, typed.value) : value;
        value = withRegistryDefaults(asGoWritesIt(value, schema->root, kind), kind);
    }
    Value::Members metadata = value["metadata"].members();
    metadata.removeIf([&](const Value::Member &member) {
        return member.value.isZero() || (member.key == "namespace" && !schema->isNamespaced);
    });
    return value.with("metadata", Value::map(metadata, value["metadata"].position()));
}

bool knowsAllDefaults(Kind kind, const KindSchema *schema)
{
    return schema && (!schema->isGoType || hasKubeChecks(kind) || kind == routeKind || kind.name == "ServiceAccount");
}

QString whyUndecodable(const Value &object, const KindSchema &schema)
{
    if (!schema.isGoType)
        return {};
    const GoDecoding decoding = decodedAsGo(schema.root, Field(object, {}, {}));
    if (!decoding.findings.isEmpty())
        return phrase(u"%1 gets a value that does not suit its type", decoding.findings.first().place.field);
    if (!decoding.unknown.isEmpty())
        return u"there is no field "_s + pathToText(decoding.unknown.first().field.path());
    return {};
}

} // namespace slipway
