// Follows kubernetes/kubernetes, pkg/apis/core/v1/defaults.go.
#include "kubechecks/defaults.h"

#include <QSet>

namespace slipway::kubechecks {
namespace {

const char *pullPolicyFor(const QByteArray &image)
{
    const qsizetype at = image.indexOf('@');
    const QByteArray name = at < 0 ? image : image.first(at);
    const qsizetype colon = name.lastIndexOf(':');
    const bool hasTag = colon > name.lastIndexOf('/');
    return (hasTag ? name.endsWith(":latest") : at < 0 && !image.isEmpty()) ? "Always" : "IfNotPresent";
}

Value withEachContainer(const Value &spec, const std::function<Value(const Value &)> &change)
{
    return withEachItem(withEachItem(spec, {"containers"}, change), {"initContainers"}, change);
}

Value withVolumeDefaults(const Value &volume)
{
    if (volume.members().size() == (volume["name"].exists() ? 1 : 0))
        return volume.with("emptyDir", Value::map());
    const Value &image = volume["image"];
    return image.exists() ? withDefault(volume, {"image", "pullPolicy"}, pullPolicyFor(image["reference"].utf8()))
                          : volume;
}

Value withSpecDefaults(Value spec)
{
    spec = withEachContainer(withEachItem(spec, {"volumes"}, withVolumeDefaults), [](const Value &container) {
        return withDefault(container, {"imagePullPolicy"}, pullPolicyFor(container["image"].utf8()));
    });
    const Value account = spec[spec["serviceAccountName"].exists() ? "serviceAccountName" : "serviceAccount"];
    return account.exists() ? spec.with("serviceAccountName", account).with("serviceAccount", account) : spec;
}

Value withHostPort(const Value &port)
{
    return withDefault(port, {"hostPort"}, port["containerPort"]);
}

} // namespace

Value withDefault(const Value &object, const FieldPath &path, const Value &value)
{
    const Value written = valueAt(object, path);
    return !written.isSet() || (written.isString() && written.isZero()) ? withValueAt(object, path, value) : object;
}

Value withEachItem(const Value &object, const FieldPath &path, const std::function<Value(const Value &)> &change)
{
    const Value list = valueAt(object, path);
    if (list.items().isEmpty())
        return object;
    Value::Items items = list.items();
    for (Value &item : items)
        item = change(item);
    return withValueAt(object, path, Value::list(std::move(items), list.position()));
}

Value withDefaultMembers(const Value &own, const Value &offered)
{
    Value::Members members = own.members();
    QSet<QByteArray> keys;
    for (const Value::Member &member : own.members())
        keys.insert(member.key);
    for (const Value::Member &member : offered.members()) {
        if (!keys.contains(member.key))
            members.append(member);
    }
    return members.size() == own.members().size() ? own : Value::map(std::move(members), own.position());
}

Value withTemplateDefaults(const Value &object, const FieldPath &path)
{
    const FieldPath spec = path + FieldPath{"spec"};
    return withValueAt(object, spec, withSpecDefaults(valueAt(object, spec)));
}

Value withPodDefaults(const Value &pod)
{
    const Value spec = withDefault(withSpecDefaults(pod["spec"]), {"enableServiceLinks"}, true);
    return pod.with("spec", withEachContainer(spec, [&](const Value &written) {
                        const Value container =
                            spec["hostNetwork"].toBool() ? withEachItem(written, {"ports"}, withHostPort) : written;
                        const Value &resources = written["resources"];
                        const Value requests = withDefaultMembers(resources["requests"], resources["limits"]);
                        return requests.isSharedWith(resources["requests"])
                            ? container
                            : container.with("resources", resources.with("requests", requests));
                    }));
}

} // namespace slipway::kubechecks
