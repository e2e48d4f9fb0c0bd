#include "admission/pod.h"

namespace slipway {
namespace {

const char *containerListKey(bool isInit)
{
    return isInit ? "initContainers" : "containers";
}

Value withMember(const Value &map, QByteArrayView key, const Value &value)
{
    const bool isEmpty = (value.isList() || value.isMap()) && value.isZero();
    return map.with(key, isEmpty ? Value() : value);
}

} // namespace

Refusal::Refusal(FieldPath field, QString cause, const QString &remedy)
    : Refusal(std::move(field), std::move(cause), QStringList{remedy})
{
}

Refusal::Refusal(FieldPath field, QString cause, QStringList remedies)
    : field(std::move(field))
    , cause(std::move(cause))
    , remedies(std::move(remedies))
{
}

QString Refusal::inFull() const
{
    return (QStringList{cause} + remedies).join(u' ');
}

Finding findingOf(const InputFault &fault)
{
    return {Rule::AdmissionInputInvalid, fault.place, phrase(u"%1 %2", fault.cause, fault.remedy)};
}

FieldPath Container::path(const FieldPath &below) const
{
    return FieldPath{"spec", containerListKey(isInit), index} + below;
}

QList<Container> containersOf(const Value &pod)
{
    QList<Container> containers;
    for (const bool isInit : {false, true}) {
        qsizetype index = 0;
        for (const Value &container : pod["spec"][containerListKey(isInit)].items())
            containers.append({container, index++, isInit});
    }
    return containers;
}

Value withContainers(const Value &pod, const std::function<Value(const Container &)> &change)
{
    Value changed = pod;
    for (const bool isInit : {false, true}) {
        const Value &list = pod["spec"][containerListKey(isInit)];
        Value::Items items;
        for (const Value &container : list.items())
            items.append(change({container, items.size(), isInit}));
        if (items != list.items())
            changed = withSpec(changed, containerListKey(isInit), Value::list(items));
    }
    return changed;
}

Value withSpec(const Value &pod, QByteArrayView key, const Value &value)
{
    return pod.with("spec", withMember(pod["spec"], key, value));
}

Value withAnnotations(const Value &pod, const Value &annotations)
{
    return pod.with("metadata", withMember(pod["metadata"], "annotations", annotations));
}

Value withResources(const Value &container, const Value &requests, const Value &limits)
{
    return container.with("resources",
                          withMember(withMember(container["resources"], "limits", limits), "requests", requests));
}

Value withAccountName(const Value &pod, const Value &name)
{
    return pod.with("spec", pod["spec"].with("serviceAccountName", name).with("serviceAccount", name));
}

const Value &annotationsOf(const Value &object)
{
    return object["metadata"]["annotations"];
}

Value withAnnotation(const Value &pod, QByteArrayView key, const Value &value)
{
    return annotationsOf(pod)[key] == value ? pod : withAnnotations(pod, annotationsOf(pod).with(key, value));
}

FieldPath annotationPath(const QByteArray &key)
{
    return {"metadata", "annotations", key};
}

Value appended(const Value &list, const Value &item)
{
    return Value::list(Value::Items(list.items()) << item);
}

Value withMissing(Value own, const Value &offered)
{
    for (const auto &[key, value] : offered.members()) {
        if (!own[key].exists())
            own = own.with(key, value);
    }
    return own;
}

QByteArrayList keysOf(const Value &map)
{
    QByteArrayList keys;
    for (const Value::Member &member : map.members())
        keys.append(member.key);
    return keys;
}

QByteArray volumeSourceOf(const Value &volume)
{
    for (const Value::Member &member : volume.members()) {
        if (member.key != "name")
            return member.key;
    }
    return {};
}

bool isWindowsPod(const Value &pod)
{
    return pod["spec"]["os"]["name"].utf8() == "windows";
}

Value withoutEmptyGroups(const Value &pod)
{
    const Value &groups = pod["spec"]["securityContext"]["supplementalGroups"];
    return groups.exists() && groups.isZero() ? withValueAt(pod, {"spec", "securityContext", "supplementalGroups"}, {})
                                              : pod;
}

bool hasOwnUserNamespace(const Value &pod)
{
    return isFalse(pod["spec"]["hostUsers"]);
}

bool alwaysEscalates(const Value &context)
{
    return context["privileged"].toBool() || context["capabilities"]["add"].toStrings().contains(u"CAP_SYS_ADMIN");
}

bool isFalse(const Value &flag)
{
    return flag.isBool() && !flag.toBool();
}

} // namespace slipway
