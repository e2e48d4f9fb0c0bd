#include "kube/stockpool.h"

#include "kube/kinds.h"

namespace slipway {

Value stockPoolManifest(const QByteArray &name)
{
    const auto matching = [](const QByteArray &key, const QByteArray &value) {
        return Value::map({{"matchLabels", Value::map({{key, value}})}});
    };
    const Value poolLabels = Value::map({{labels::poolPrefix + name, ""}, {labels::builtInPool, ""}});
    return Value::map({
        {"apiVersion", "machineconfiguration.openshift.io/v1"},
        {"kind", "MachineConfigPool"},
        {"metadata", Value::map({{"name", name}, {"labels", poolLabels}})},
        {"spec",
         Value::map({{"machineConfigSelector", matching(labels::role, name)},
                     {"nodeSelector", matching("node-role.kubernetes.io/" + name, "")}})},
    });
}

} // namespace slipway
