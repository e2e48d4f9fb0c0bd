#include "machineconfig/pools.h"

#include <QMap>

namespace slipway {
namespace {

Pool installersPool(const QByteArray &name)
{
    const auto matching = [](const QByteArray &key, const QByteArray &value) {
        return Value::map({{"matchLabels", Value::map({{key, value}})}});
    };
    const Value manifest = Value::map({
        {"metadata",
         Value::map({{"labels", Value::map({{labels::poolPrefix + name, ""}, {labels::builtInPool, ""}})}})},
        {"spec",
         Value::map({{"machineConfigSelector", matching(labels::role, name)},
                     {"nodeSelector", matching("node-role.kubernetes.io/" + name, "")}})},
    });
    return {toText(name), Field(manifest, {}, {kinds::machineConfigPool, toText(name)})};
}

} // namespace

bool Pool::isCustom() const
{
    return name != u"master" && name != u"worker" && name != u"arbiter";
}

QString Pool::templateRole() const
{
    return isCustom() ? u"worker"_s : name;
}

bool Pool::isControlPlane() const
{
    const auto nodes = Selector::parse(manifest.value()["spec"]["nodeSelector"]);
    return templateRole() != u"worker" || (nodes && nodes->requiresLabel("node-role.kubernetes.io/master"));
}

QList<Pool> poolsFrom(const Objects &defined)
{
    QMap<QString, Pool> pools{{u"master"_s, installersPool("master")}, {u"worker"_s, installersPool("worker")}};
    for (const ObjectPtr &object : defined)
        pools.insert(object->name, {object->name, object->field()});
    return pools.values();
}

} // namespace slipway
