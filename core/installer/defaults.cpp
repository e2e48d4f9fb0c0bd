// Follows installer: pkg/types/defaults/installconfig.go, and pkg/types/baremetal/defaults/platform.go.
#include "installer/defaults.h"

#include "installer/addresses.h"
#include "installer/installconfig.h"

#include <algorithm>

namespace slipway::installer {
namespace {

Value withDefault(const Value &block, const char *key, const Value &value)
{
    return block[key].isZero() ? block.with(key, value) : block;
}

Value networkingWithDefaults(Value networking, const QByteArray &platform)
{
    const char *machines = platform == "powervs" ? "192.168.18.0/24" : defaultMachineNetwork;
    networking = withDefault(networking, "networkType", ovnKubernetes);
    networking = withDefault(networking, "machineNetwork", Value::list({Value::map({{"cidr", machines}})}));
    networking = withDefault(networking, "serviceNetwork", Value::list({defaultServiceNetwork}));
    return withDefault(networking, "clusterNetwork",
                       Value::list({Value::map({{"cidr", defaultClusterNetwork}, {"hostPrefix", defaultHostPrefix}})}));
}

/// The architecture stays unset: its default is that of the installer's own build.
Value poolWithDefaults(Value pool)
{
    const QByteArray name = pool["name"].utf8();
    if (!pool["replicas"].exists())
        pool = pool.with("replicas", name == "edge" || name == "arbiter" ? 0 : 3);
    return withDefault(pool, "hyperthreading", "Enabled");
}

Value computeWithDefaults(const Value &compute)
{
    Value::Items pools = compute.items();
    if (std::ranges::none_of(pools, [](const Value &pool) { return pool["name"].utf8() == "worker"; }))
        pools.append(Value::map({{"name", "worker"}}));
    std::ranges::transform(pools, pools.begin(), poolWithDefaults);
    return Value::list(pools, compute.position());
}

Value bareMetalWithDefaults(Value block)
{
    block = withDefault(block, "provisioningNetwork", "Managed");
    if (block["provisioningNetwork"].utf8() == "Disabled")
        return block;
    block = withDefault(block, "provisioningNetworkCIDR", "172.22.0.0/24");
    const auto network = parseCidr(block["provisioningNetworkCIDR"].utf8());
    for (const auto &[key, number] : {std::pair("bootstrapProvisioningIP", 2), std::pair("clusterProvisioningIP", 3)}) {
        if (const auto address = network ? hostIn(*network, number) : std::nullopt)
            block = withDefault(block, key, address->toText());
    }
    return block;
}

} // namespace

Field withDefaults(const Field &config)
{
    const Field platform = platformOf(config);
    Value value = config.value();
    value = value.with("networking", networkingWithDefaults(value["networking"], platform.key()));
    value = value.with("controlPlane", poolWithDefaults(value["controlPlane"].with("name", "master")));
    if (value["arbiter"].exists())
        value = value.with("arbiter", poolWithDefaults(value["arbiter"].with("name", "arbiter")));
    value = value.with("compute", computeWithDefaults(value["compute"]));
    value = withDefault(value, "publish", "External");
    if (platform.key() == "baremetal")
        value = withValueAt(value, platform.path(), bareMetalWithDefaults(platform.value()));
    return config.holding(value);
}

} // namespace slipway::installer
