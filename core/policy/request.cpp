// Follows kubernetes/apiserver, pkg/admission/plugin/cel/condition.go and pkg/registry/rest/create.go.
#include "policy/request.h"

#include "policy/datums.h"
#include "schema/schema.h"

namespace slipway {
namespace {

enum class Presence { Certain, Uncertain };

cel::Datum setByServer(const FieldPath &path, Presence presence)
{
    return cel::Fault{phrase(u"the API server sets %1", pathToText(path)), true, presence == Presence::Uncertain};
}

cel::Datum withServerField(const cel::Datum &object, const FieldPath &path, Presence presence = Presence::Certain)
{
    return withFallback(object, path, setByServer(path, presence));
}

/// A Service gets its addresses and node ports before validating policies see it.
cel::Datum withAllocations(cel::Datum service, const Value &spec)
{
    if (spec["type"].utf8() == "ExternalName")
        return service;
    for (const char *key : {"clusterIP", "clusterIPs", "ipFamilies", "ipFamilyPolicy"})
        service = withServerField(service, {"spec", key});
    const bool isExposed = spec["type"].utf8() == "NodePort" || spec["type"].utf8() == "LoadBalancer";
    for (qsizetype index = 0; isExposed && index < std::min<qsizetype>(spec["ports"].items().size(), 1000); ++index)
        service = withServerField(service, {"spec", "ports", index, "nodePort"}, Presence::Uncertain);
    return service;
}

cel::Datum objectDatum(const PolicyRequest &request, const Value &value, bool hasServerFields)
{
    if (!value.exists())
        return {};
    cel::Datum object = withServerField(plainDatum(value), {"metadata", "managedFields"});
    if (request.isNamespaced)
        object = withFallback(object, {"metadata", "namespace"},
                              request.nameSpace.isEmpty() ? cel::unknown(u"the object names no namespace"_s)
                                                          : request.nameSpace.toUtf8());
    if (request.isUpdate())
        object = withServerField(object, {"metadata", "resourceVersion"});
    if (!hasServerFields)
        return object;
    for (const char *key : {"uid", "creationTimestamp"})
        object = withServerField(object, {"metadata", key});
    object = withServerField(object, {"metadata", "generation"}, Presence::Uncertain);
    if (request.isUpdate() || (request.schema && request.schema->isGoType && request.schema->root.property("status")))
        object = withServerField(object, {"status"}, Presence::Uncertain);
    if (request.kind == Kind{"route.openshift.io", "Route"} && value["spec"]["subdomain"].isZero())
        return withServerField(object, {"spec", "host"});
    if (request.kind == Kind{"batch", "Job"})
        return withServerField(object, {"spec", "selector"});
    if (request.kind == Kind{groups::core, "PersistentVolumeClaim"})
        return withServerField(object, {"spec", "storageClassName"}, Presence::Uncertain);
    return request.kind == Kind{groups::core, "Service"} ? withAllocations(object, value["spec"]) : object;
}

cel::Datum userDatum(const PolicyRequest &request)
{
    const QString cause = u"only the cluster knows who sends the request"_s;
    const cel::Datum perhaps = cel::Fault{cause, true, true};
    const bool isKnown = !request.user.isEmpty();
    return cel::Map{{"username"_ba, "groups"_ba, "uid"_ba, "extra"_ba},
                    {isKnown ? request.user.toUtf8() : cel::unknown(cause),
                     isKnown ? plainDatum(Value::strings(request.groups)) : cel::unknown(cause), perhaps, perhaps}};
}

cel::Datum requestDatum(const PolicyRequest &request, const Value &object)
{
    const QByteArray group = request.kind.group.toByteArray();
    const Value kind =
        Value::map({{"group", group}, {"version", request.version}, {"kind", request.kind.name.toByteArray()}});
    const Value resource = Value::map({{"group", group}, {"version", request.version}, {"resource", request.resource}});
    const Value &name = object["metadata"]["name"];
    const Value options = Value::map(
        {{"apiVersion", "meta.k8s.io/v1"}, {"kind", request.isUpdate() ? "UpdateOptions" : "CreateOptions"}});
    cel::Datum datum = plainDatum(Value::map({
        {"kind", kind},
        {"requestKind", kind},
        {"resource", resource},
        {"requestResource", resource},
        {"name", unlessZero(name)},
        {"namespace", request.kind == kinds::nameSpace ? name : unlessZero(request.nameSpace)},
        {"operation", request.isUpdate() ? "UPDATE" : "CREATE"},
        {"dryRun", false},
        {"options", options},
    }));
    if (request.isNamespaced)
        datum = withFallback(datum, {"namespace"}, cel::unknown(u"the object names no namespace"_s));
    datum = withFallback(datum, {"options", "fieldManager"}, cel::Fault{u"the client names itself"_s, true, true});
    return withFallback(datum, {"userInfo"}, userDatum(request));
}

cel::Datum nameSpaceDatum(const PolicyRequest &request)
{
    if (!request.isNamespaced)
        return {};
    if (request.nameSpace.isEmpty())
        return cel::unknown(u"the object names no namespace"_s);
    const Value written = request.nameSpaceObject ? request.nameSpaceObject->value["metadata"] : Value();
    cel::Datum datum = plainDatum(Value::map({
        {"metadata",
         Value::map({{"name", request.nameSpace},
                     {"labels", request.nameSpaceObject ? request.nameSpaceLabels() : Value()},
                     {"annotations", unlessZero(written["annotations"])},
                     {"finalizers", unlessZero(written["finalizers"])}})},
        {"spec", Value::map({{"finalizers", Value::list({"kubernetes"})}})},
        {"status", Value::map({{"phase", "Active"}})},
    }));
    for (const char *key : {"creationTimestamp", "resourceVersion"})
        datum = withServerField(datum, {"metadata", key});
    if (request.nameSpaceObject)
        return datum;
    const cel::Datum missing = cel::unknown(phrase(u"the workspace has no Namespace %1", request.nameSpace));
    return withFallback(withFallback(datum, {"metadata", "labels"}, missing), {"metadata", "annotations"}, missing);
}

} // namespace

Value PolicyRequest::nameSpaceLabels() const
{
    return (nameSpaceObject ? nameSpaceObject->labels() : Value()).with(nameSpaceNameLabel, nameSpace);
}

QList<cel::Datum> requestDatums(const PolicyRequest &request, const Value &object, PolicyPhase phase)
{
    return {objectDatum(request, object, phase == PolicyPhase::Validating || request.isUpdate()),
            objectDatum(request, request.old, true), requestDatum(request, object), nameSpaceDatum(request)};
}

} // namespace slipway
