#include "machineconfig/pools.h"

#include "kube/node.h"
#include "kube/stockpool.h"

#include <QMap>

#include <algorithm>

namespace slipway {
namespace {

Pool installersPool(const QByteArray &name)
{
    return {toText(name), Field(stockPoolManifest(name), {}, {kinds::machineConfigPool, toText(name)})};
}

Value updateWidthOf(const Value &management)
{
    if (management["upgradeType"].utf8() == "InPlace")
        return management["inPlace"]["maxUnavailable"];
    const Value &surge = management["replace"]["rollingUpdate"]["maxSurge"];
    const Value &unavailable = management["replace"]["rollingUpdate"]["maxUnavailable"];
    if (surge.isString() || unavailable.isString())
        return surge.isString() ? surge : unavailable;
    const auto count = [](const Value &value) { return std::clamp<qint64>(value.toInteger(), 0, 1'000'000); };
    return (surge.isSet() ? count(surge) : 1) + count(unavailable);
}

} // namespace

bool Pool::isCustom() const
{
    return !nodePool && name != u"master" && name != u"worker" && name != u"arbiter";
}

QString Pool::templateRole() const
{
    return isCustom() ? u"worker"_s : role();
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

Pool poolOfNodePool(const QString &name, const ObjectPtr &nodePool)
{
    const Value &spec = nodePool->value["spec"];
    const Value nodes = Value::map({{"matchLabels", Value::map({{nodePoolLabel, nodePool->name}})}});
    const Value manifest = Value::map(
        {{"metadata", Value::map({{"labels", Value::map({{labels::poolPrefix + name.toUtf8(), ""}})}})},
         {"spec",
          Value::map({{"nodeSelector", nodes},
                      {"maxUnavailable", updateWidthOf(spec["management"])},
                      {"paused", Value(spec["pausedUntil"].utf8() == "true", spec["pausedUntil"].position())}},
                     spec.position())}},
        nodePool->value.position());
    return {name, Field::inFiles(manifest, nodePool->files, nodePool->id), nodePool};
}

} // namespace slipway
