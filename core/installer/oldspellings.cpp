// Follows installer: pkg/types/conversion/installconfig.go, and pkg/types/vsphere/conversion/installconfig.go.
#include "installer/defaults.h"

#include "finding/phrase.h"
#include "installer/addresses.h"
#include "installer/installconfig.h"

namespace slipway::installer {
namespace {

Value filled(const Value &block, const QByteArray &key, const Value &value)
{
    return block[key].isZero() && !value.isZero() ? block.with(key, value) : block;
}

Value listOfOne(const Value &item)
{
    return item.isZero() ? Value() : Value::list({item}, item.position());
}

Finding oldSpelling(const Field &field, const QString &successor)
{
    return {Rule::InstallConfigOutdated, field.place(),
            phrase(u"The installer still takes %1, with a warning. Write %2 instead.", field.key(), successor)};
}

Value convertedNetworking(Value networking)
{
    const Value machines = networking["machineCIDR"];
    networking = filled(networking, "networkType", networking["type"]);
    networking = filled(networking, "clusterNetwork", networking["clusterNetworks"]);
    networking = filled(networking, "serviceNetwork", listOfOne(networking["serviceCIDR"]));
    networking = filled(networking, "machineNetwork", listOfOne(Value::map({{"cidr", machines}}, machines.position())));
    if (const Value type = networking["networkType"]; type.utf8().compare(ovnKubernetes, Qt::CaseInsensitive) == 0)
        networking = networking.with("networkType", Value(ovnKubernetes, type.position()));

    Value::Items pods = networking["clusterNetwork"].items();
    for (Value &entry : pods) {
        const Value length = entry["hostSubnetLength"];
        const qint64 bits = entry["cidr"].utf8().contains(':') ? 128 : 32;
        if (!length.isZero())
            entry = filled(entry, "hostPrefix", Value(bits - boundedNumber(length), length.position()));
    }
    return pods.isEmpty()
        ? networking
        : networking.with("clusterNetwork", Value::list(pods, networking["clusterNetwork"].position()));
}

Value convertedVips(const Field &platform, Findings &findings)
{
    Value block = platform.value();
    for (const VipKeys &keys : vipKeysOf(platform.key())) {
        const Field single = platform[keys.single];
        if (!single->isZero() && !block[keys.list].isZero() && !block[keys.list].items().contains(single.value()))
            findings.append({Rule::InstallConfigInvalid, single.place(),
                             phrase(u"%1 is the old spelling of %2, which lacks this address. Keep only %2.",
                                    keys.single, keys.list)});
        block = filled(block, keys.list, listOfOne(single.value()));
    }
    return block;
}

Value convertedBareMetal(const Field &platform, Findings &findings)
{
    Value block = platform.value();
    if (const Value external = block["provisioningDHCPExternal"]; external.toBool())
        block = filled(block, "provisioningNetwork", Value("Unmanaged", external.position()));
    const Field old = platform["provisioningHostIP"];
    block = filled(block, "clusterProvisioningIP", old.value());
    if (!old->isZero() && old.value() != block["clusterProvisioningIP"])
        findings.append(
            {Rule::InstallConfigInvalid, old.place(),
             u"This is the old spelling of clusterProvisioningIP, which has another address. Remove it."_s});
    return block;
}

Value convertedAws(const Field &platform, Version release, Findings &findings)
{
    Value block = platform.value();
    if (const FieldPath image{"defaultMachinePlatform", "amiID"}; valueAt(block, image).isZero())
        block = withValueAt(block, image, unlessZero(block["amiID"]));
    const Field subnets = platform["subnets"];
    if (subnets->isZero())
        return block;
    if (!block["vpc"]["subnets"].isZero()) {
        findings.append({Rule::InstallConfigInvalid, subnets.place(),
                         u"This is the old spelling of vpc.subnets, and the installer refuses both together. Keep only "
                         "vpc.subnets."_s});
        return block;
    }
    if (rootKey(ConfigFile::InstallConfig).at(platform.path())->keyNames(release).contains(u"vpc"))
        findings.append(oldSpelling(subnets, u"vpc.subnets"_s));
    Value::Items entries;
    for (const Value &id : subnets->items())
        entries.append(Value::map({{"id", id}}, id.position()));
    return withValueAt(block, {"vpc", "subnets"}, Value::list(entries, subnets->position()));
}

/// A bare name stands for the object of that name in the datacenter.
Value withInventoryPaths(Value topology)
{
    for (const auto &[key, folder] : vsphereFolders) {
        const Value name = topology[key];
        if (!name.isZero() && !name.utf8().startsWith('/'))
            topology =
                topology.with(key,
                              Value(QByteArray('/' + topology["datacenter"].utf8() + '/' + folder + '/' + name.utf8()),
                                    name.position()));
    }
    return topology;
}

Value failureDomainFromOldKeys(const Value &block, const Value &server)
{
    const Value topology = Value::map({{"datacenter", block["datacenter"]},
                                       {"computeCluster", block["cluster"]},
                                       {"datastore", block["defaultDatastore"]},
                                       {"folder", block["folder"]},
                                       {"resourcePool", block["resourcePool"]},
                                       {"networks", Value::list({Value(block["network"].utf8())})}});
    return Value::map({{"name", generatedFailureDomain},
                       {"region", "generated-region"},
                       {"zone", "generated-zone"},
                       {"server", server},
                       {"topology", topology}});
}

Value convertedVSphere(const Field &platform, Findings &findings)
{
    Value block = platform.value();
    if (!block["vCenter"].isZero())
        findings.append(oldSpelling(platform["vCenter"], u"vcenters and failureDomains"_s));
    Value::Items domains = block["failureDomains"].items();
    if (block["vcenters"].isZero()) {
        Value::Items datacenters = listOfOne(block["datacenter"]).items();
        for (Value &domain : domains) {
            domain = filled(domain, "server", block["vCenter"]);
            domain = domain.with("topology", filled(domain["topology"], "datacenter", block["datacenter"]));
            datacenters += listOfOne(domain["topology"]["datacenter"]).items();
        }
        const Value vcenter = Value::map({{"server", block["vCenter"]},
                                          {"user", block["username"]},
                                          {"password", block["password"]},
                                          {"datacenters", unlessZero(Value::list(datacenters))}});
        block = filled(block, "vcenters", listOfOne(vcenter));
    }
    if (domains.isEmpty() && !block["vcenters"].isZero())
        domains.append(failureDomainFromOldKeys(block, block["vcenters"].items().first()["server"]));
    for (Value &domain : domains)
        domain = domain.with("topology", withInventoryPaths(domain["topology"]));
    return domains.isEmpty() ? block
                             : block.with("failureDomains", Value::list(domains, block["failureDomains"].position()));
}

} // namespace

Field withOldSpellingsConverted(const Field &config, Version release, Findings &findings)
{
    Value converted = config.value();
    if (const Value &networking = config.value()["networking"]; networking.isMap())
        converted = converted.with("networking", convertedNetworking(networking));
    if (const Field mirrors = config["imageContentSources"]; !mirrors->isZero())
        findings.append(oldSpelling(mirrors, u"imageDigestSources"_s));

    Field platform = platformOf(config);
    if (!platform->exists())
        return config.holding(converted);
    platform = platform.holding(convertedVips(platform, findings));
    Value block = platform.value();
    if (platform.key() == "baremetal")
        block = convertedBareMetal(platform, findings);
    else if (platform.key() == "aws")
        block = convertedAws(platform, release, findings);
    else if (platform.key() == "vsphere")
        block = convertedVSphere(platform, findings);
    return config.holding(withValueAt(converted, platform.path(), block));
}

} // namespace slipway::installer
