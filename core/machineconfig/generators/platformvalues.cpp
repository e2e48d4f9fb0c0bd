// Follows machine-config-operator: pkg/controller/template/render.go, and installer:
// pkg/asset/manifests/infrastructure.go.
#include "machineconfig/generators/templatevalues.h"

#include "installer/installconfig.h"

#include <QUrl>

namespace slipway {
namespace {

/// As Infrastructure spells it. The operator takes any other for None, as it does a hosted cluster's Agent.
TemplateValue platformNamed(const QByteArray &name, const Place &place)
{
    static const QByteArrayList platforms = QByteArray("AWS Azure BareMetal External GCP IBMCloud KubeVirt Libvirt "
                                                       "Nutanix OpenStack oVirt PowerVS VSphere")
                                                .split(' ');
    for (const QByteArray &platform : platforms) {
        if (platform.compare(name, Qt::CaseInsensitive) == 0)
            return {platform, place};
    }
    return {"None", place};
}

/// A platform's block, in Infrastructure or in install-config.yaml. Older ones have a single address.
void readVips(const Field &block, const QByteArray &apiKey, const QByteArray &ingressKey, TemplateValues &values)
{
    for (const auto &[name, key] : {std::pair(u"apiVips"_s, apiKey), std::pair(u"ingressVips"_s, ingressKey)}) {
        const Field list = block[QByteArray(key + 's')];
        values[name] = valueOfField(list->isZero() && block[key]->exists() ? block[key] : list);
    }
}

void readPlatformBlock(const Field &block, TemplateValues &values)
{
    const auto flag = [&](const char *name, const Field &field, const char *choice) {
        values[toText(name)] = flagValue(field->utf8() == choice, field.place());
    };
    flag("userManagedLoadBalancer", block["loadBalancer"]["type"], "UserManaged");
    flag("externalDnsRecords", block["dnsRecordsType"], "External");
    const Field cloud = block["cloudLoadBalancerConfig"];
    flag("clusterHostedDns", cloud["dnsType"], "ClusterHosted");
    values[u"apiLoadBalancers"_s] = valueOfField(cloud["clusterHosted"]["apiLoadBalancerIPs"]);
    values[u"internalLoadBalancers"_s] = valueOfField(cloud["clusterHosted"]["apiIntLoadBalancerIPs"]);
    values[u"ingressLoadBalancers"_s] = valueOfField(cloud["clusterHosted"]["ingressLoadBalancerIPs"]);
    for (const char *key : {"region", "cloudName", "armEndpoint"})
        values[toText(key)] = valueOfField(block[key]);
}

QByteArray topologyAtInstall(const Field &install)
{
    const auto [masters, arbiters, workers] = installer::nodeCountsOf(install);
    if (arbiters > 0)
        return "HighlyAvailableArbiter";
    if (masters == 1)
        return "SingleReplica";
    return masters == 2 ? "DualReplica" : "HighlyAvailable";
}

void readInstalledPlatform(const Field &install, TemplateValues &values)
{
    if (const Field block = installer::platformOf(install); block->exists()) {
        values[u"platform"_s] = platformNamed(block.key(), block.place());
        readVips(block, "apiVIP", "ingressVIP", values);
        readPlatformBlock(block, values);
        if (const Field dns = block["userProvisionedDNS"]; dns->utf8() == "Enabled")
            values[u"clusterHostedDns"_s] = flagValue(true, dns.place());
    }
    values[u"topology"_s] = {topologyAtInstall(install), install["controlPlane"]["replicas"].place()};
    const Field base = install["baseDomain"];
    if (const QByteArray name = install["metadata"]["name"]->utf8(); !name.isEmpty() && !base->isZero()) {
        const QByteArray domain = name + '.' + (base->utf8().endsWith('.') ? base->utf8().chopped(1) : base->utf8());
        values[u"baseDomain"_s] = {domain, base.place()};
        values[u"apiServer"_s] = {"api-int." + domain + ":6443", base.place()};
    }
}

} // namespace

void readInfrastructureStatus(const Field &status, TemplateValues &values)
{
    const Field type =
        status["platformStatus"]["type"]->isZero() ? status["platform"] : status["platformStatus"]["type"];
    if (!type->isZero()) {
        const Field block = status["platformStatus"][type->utf8().toLower()];
        values[u"platform"_s] = platformNamed(type->utf8(), type.place());
        readVips(block, "apiServerInternalIP", "ingressIP", values);
        readPlatformBlock(block, values);
    }
    if (const Field topology = status["controlPlaneTopology"]; !topology->isZero())
        values[u"topology"_s] = valueOfField(topology);
    if (const Field address = status["apiServerInternalURI"]; !address->isZero()) {
        const QUrl url(address->toString());
        const int port = url.port(url.scheme() == u"http" ? 80 : 443);
        values[u"apiServer"_s] = {phrase(u"%1:%2", url.host(), port).toUtf8(), address.place()};
    }
}

void readPlatformValues(const ClusterInputs &inputs, TemplateValues &values)
{
    if (inputs.install->exists())
        readInstalledPlatform(inputs.install, values);
    if (const Field type = inputs.hosted["platform"]["type"]; !type->isZero()) {
        values[u"platform"_s] = platformNamed(type->utf8(), type.place());
        values[u"region"_s] = valueOfField(inputs.hosted["platform"]["aws"]["region"]);
    }
    readInfrastructureStatus(inputs.infrastructureStatus, values);
    if (!inputs.baseDomain->isZero())
        values[u"baseDomain"_s] = valueOfField(inputs.baseDomain);

    // People edit the addresses in the spec, and the network operator copies them to the status.
    for (const Field &block : inputs.infrastructure["platformSpec"].members()) {
        if (block["apiServerInternalIPs"]->isZero())
            continue;
        readVips(block, "apiServerInternalIP", "ingressIP", values);
        if (!values.contains(u"platform"_s))
            values[u"platform"_s] = platformNamed(block.key(), block.place());
    }
}

} // namespace slipway
