#include "starter/parts.h"

namespace slipway {
namespace {

using Platform = ClusterOutline::Platform;

Value starterNetworking(const ClusterOutline &outline)
{
    Value::Items machines;
    for (const QString &cidr : outline.machineNetworks)
        machines.append(Value::map({{"cidr", cidr}}));
    Value::Items pods;
    for (const QString &cidr : outline.clusterNetworks)
        pods.append(Value::map({{"cidr", cidr}, {"hostPrefix", cidr.contains(u':') ? 64 : outline.hostPrefix}}));
    return Value::map({{"networkType", installer::ovnKubernetes},
                       {"machineNetwork", Value::list(machines)},
                       {"clusterNetwork", Value::list(pods)},
                       {"serviceNetwork", Value::strings(outline.serviceNetworks)}});
}

/// What only the site knows is a variable, which Slipway reports until it is filled in.
Value bareMetalHosts(const ClusterOutline &outline)
{
    Value::Items hosts;
    for (const auto &[role, count] :
         {std::pair(u"master"_s, outline.masterCount()), std::pair(u"worker"_s, outline.workerCount())}) {
        for (int number = 0; number < count; ++number) {
            const QString variable = phrase(u"%1_%2", role.toUpper(), number);
            const Value bmc =
                Value::map({{"address", phrase(u"redfish-virtualmedia://${%1_BMC}/redfish/v1/Systems/1", variable)},
                            {"username", "${BMC_USER}"},
                            {"password", "${BMC_PASSWORD}"}});
            hosts.append(Value::map({{"name", phrase(u"%1-%2", role, number)},
                                     {"role", role},
                                     {"bootMACAddress", phrase(u"${%1_MAC}", variable)},
                                     {"bmc", bmc}}));
        }
    }
    return Value::list(hosts);
}

Value withVCenter(const Value &block, const QString &server)
{
    const Value vcenter = Value::map({{"server", server},
                                      {"user", "${VCENTER_USER}"},
                                      {"password", "${VCENTER_PASSWORD}"},
                                      {"datacenters", Value::list({"${DATACENTER}"})}});
    const Value topology = Value::map({{"datacenter", "${DATACENTER}"},
                                       {"computeCluster", "/${DATACENTER}/host/${CLUSTER}"},
                                       {"datastore", "/${DATACENTER}/datastore/${DATASTORE}"},
                                       {"networks", Value::list({"${PORT_GROUP}"})}});
    const Value domain = Value::map(
        {{"name", "default"}, {"region", "default"}, {"zone", "default"}, {"server", server}, {"topology", topology}});
    return block.with("vcenters", Value::list({vcenter})).with("failureDomains", Value::list({domain}));
}

Value starterPlatform(const ClusterOutline &outline)
{
    Value block = Value::map(
        {{"apiVIPs", Value::strings(outline.apiVips)}, {"ingressVIPs", Value::strings(outline.ingressVips)}});
    switch (outline.installedPlatform()) {
    case Platform::BareMetal:
        if (!outline.isAgentBased())
            block = block.with("provisioningNetwork", "Disabled").with("hosts", bareMetalHosts(outline));
        return Value::map({{"baremetal", block}});
    case Platform::VSphere:
        return Value::map({{"vsphere", outline.hasVCenter() ? withVCenter(block, outline.vcenter) : block}});
    case Platform::Aws:
        return Value::map({{"aws", Value::map({{"region", outline.region}})}});
    case Platform::None:
        break;
    }
    return Value::map({{"none", Value::map()}});
}

Value starterProxy(const ClusterOutline &outline)
{
    if (outline.proxy.isEmpty())
        return {};
    // The installer takes no https URL as httpProxy.
    return Value::map({{"httpProxy", outline.proxy.startsWith(u"https:") ? Value() : outline.proxy},
                       {"httpsProxy", outline.proxy},
                       {"noProxy", unlessZero(outline.noProxy.join(u','))}});
}

/// The release's two repositories, where oc-mirror puts them.
Value releaseMirrors(const QString &registry)
{
    const auto entry = [&](const char *source, QStringView path) {
        return Value::map({{"source", source}, {"mirrors", Value::list({phrase(u"%1/openshift/%2", registry, path)})}});
    };
    return registry.isEmpty() ? Value()
                              : Value::list({entry("quay.io/openshift-release-dev/ocp-release", u"release-images"),
                                             entry("quay.io/openshift-release-dev/ocp-v4.0-art-dev", u"release")});
}

} // namespace

Value starterInstallConfig(const ClusterOutline &outline)
{
    return Value::map({
        {"apiVersion", "v1"},
        {"metadata", Value::map({{"name", outline.name}})},
        {"baseDomain", outline.baseDomain},
        {"controlPlane", Value::map({{"name", "master"}, {"replicas", outline.masterCount()}})},
        {"compute", Value::list({Value::map({{"name", "worker"}, {"replicas", outline.workerCount()}})})},
        {"networking", starterNetworking(outline)},
        {"platform", starterPlatform(outline)},
        {"bootstrapInPlace",
         outline.bootstrapsInPlace() ? Value::map({{"installationDisk", outline.installationDisk}}) : Value()},
        {"proxy", starterProxy(outline)},
        {"imageDigestSources", releaseMirrors(outline.mirror)},
        {"pullSecret", "${PULL_SECRET}"},
        {"sshKey", outline.sshKey.isEmpty() ? u"${SSH_KEY}"_s : outline.sshKey},
    });
}

Value starterAgentConfig(const ClusterOutline &outline)
{
    if (!outline.isAgentBased())
        return {};
    return Value::map({{"apiVersion", "v1beta1"},
                       {"kind", "AgentConfig"},
                       {"metadata", Value::map({{"name", outline.name}})},
                       {"rendezvousIP", outline.rendezvousIp},
                       {"additionalNTPSources", unlessZero(Value::strings(outline.timeServers))}});
}

} // namespace slipway
