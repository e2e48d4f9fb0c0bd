// Follows cluster-network-operator: pkg/network/ovn_kubernetes.go. It makes `80-ipsec-ROLE-extensions`.
#include "machineconfig/generators/generators.h"

#include "ignition/unitfile.h"
#include "machineconfig/generators/clusterinputs.h"
#include "machineconfig/generators/refilling.h"

#include <algorithm>

namespace slipway {
namespace {

bool hasUsersIpsecConfig(const QString &role, const Generation &generation)
{
    return std::ranges::any_of(generation.all(kinds::machineConfig), [&](const ObjectPtr &config) {
        return config->annotation("user-ipsec-machine-config").utf8() == "true"
            && config->labels()[labels::role].toString() == role;
    });
}

void addIpsecConfig(const QString &name, const QString &role, const Place &cause, Generation &generation)
{
    const QString unit = u"ipsecenabler.service"_s;
    const TemplateValues values{{u"ipsec"_s, {"yes", cause}}};
    MachineConfig config = generation.makeConfig(name, role, {});
    config.ignition = withValueAt(
        config.ignition, {"systemd", "units"},
        Value::list({Value::map({{"name", unit}, {"enabled", true}, {filledFromKey, digestOfValues(values)}})}));
    config.manifest = config.manifest.holding(config.manifest->with(
        "spec", Value::map({{"config", config.ignition}, {"extensions", Value::strings({u"ipsec"_s})}})));
    config.causes = {{unitPath(unit), cause}, {u"extensions"_s, cause}};
    generation.add(config);
    generation.filledFrom[name] = {{unitPath(unit), values}};
    if (generation.dump.hasTemplatesFor(role))
        generation.markConfigInexact(name, cause, u"IPsec adds a unit whose text Slipway does not have"_s);
}

void generateIpsecConfigs(Generation &generation)
{
    const std::optional<Field> setting =
        networkSetting(generation, {"defaultNetwork", "ovnKubernetesConfig", "ipsecConfig"});
    if (!setting || generation.cluster.topology() == Topology::Hosted)
        return;
    const QStringList roles{u"master"_s, u"worker"_s};
    const Field mode = (*setting)["mode"];
    // A block without a mode is the older way to say Full.
    const bool isWanted = setting->value().isMap() && mode->utf8() != "Disabled"
        && !std::ranges::all_of(roles, [&](const QString &role) { return hasUsersIpsecConfig(role, generation); });
    for (const QString &role : roles) {
        const QString name = phrase(u"80-ipsec-%1-extensions", role);
        const ObjectPtr existing = generation.cluster.find(kinds::machineConfig, name);
        const bool isNetworkOperators = existing && !existing->annotation("user-ipsec-machine-config").exists()
            && (existing->origin == Object::Origin::Dump || !existing->value["metadata"]["ownerReferences"].isZero());
        if (isWanted && !existing)
            addIpsecConfig(name, role, mode.place(), generation);
        else if (!isWanted && isNetworkOperators)
            generation.superseded.insert(name);
    }
}

} // namespace

extern const Generator ipsecGenerator{
    .title = u"IPsec",
    .marker = u"80-ipsec-",
    .reads = {kinds::networkOperator},
    .consults = {kinds::machineConfig},
    .run = generateIpsecConfigs,
};

} // namespace slipway
