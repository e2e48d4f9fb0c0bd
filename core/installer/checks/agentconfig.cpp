// Follows installer: pkg/asset/agent/agentconfig/, and pkg/asset/agent/manifests/nmstateconfig.go.
#include "installer/checks/checker.h"

#include <QRegularExpression>

#include <algorithm>

namespace slipway::installer {
namespace {

QList<Address> staticAddressesOf(const Value &host)
{
    QList<Address> addresses;
    for (const Value &link : host["networkConfig"]["interfaces"].items()) {
        for (const Value &entry : link["ipv4"]["address"].items() + link["ipv6"]["address"].items()) {
            if (const auto address = parseAddress(entry["ip"].utf8()))
                addresses.append(*address);
        }
    }
    return addresses;
}

void checkAgentHostCount(ConfigChecker &checker, const Field &hosts)
{
    const NodeCounts &wanted = checker.nodes;
    QHash<QByteArray, qint64> byRole;
    for (const Value &host : hosts->items())
        ++byRole[host["role"].utf8()];
    // Hosts without a role count as masters, then as arbiters, and the rest as workers.
    qint64 spare = byRole[""];
    for (const auto &[role, replicas] :
         {std::pair("master"_ba, wanted.masters), std::pair("arbiter"_ba, wanted.arbiters),
          std::pair("worker"_ba, wanted.workers)}) {
        const qint64 taken = role == "worker" ? spare : std::clamp<qint64>(replicas - byRole[role], 0, spare);
        const qint64 count = byRole[role] + taken;
        spare -= taken;
        const QString counts = phrase(u"This lists %1 of the role %2, and install-config.yaml asks for %3.",
                                      counted(count, u"host"), role, replicas);
        if (count > replicas)
            checker.refuse(hosts, counts + u" Remove hosts, or raise the replicas."_s);
        else if (count > 0 && count < replicas)
            checker.warn(
                Rule::InstallConfigRisky, hosts,
                counts + u" The install waits for the others, which need DHCP. List them, or lower the replicas."_s);
    }
}

void checkInterfaces(ConfigChecker &checker, const Field &hosts)
{
    QSet<QByteArray> macs;
    for (const Field &host : hosts.items()) {
        checker.require(host["interfaces"],
                        u"a list with an interface's name and macAddress, by which the host is known");
        for (const Field &link : host["interfaces"].items()) {
            checker.require(link["name"], u"the interface's name, such as eno1");
            checker.require(link["macAddress"], u"the interface's MAC address");
            checkMac(checker, link["macAddress"]);
            checker.checkUnique(link["macAddress"], macs);
        }
    }
}

void checkRendezvous(ConfigChecker &checker, const Field &agent)
{
    const Field field = agent["rendezvousIP"];
    const Field hosts = agent["hosts"]->isZero() ? checker.config["platform"]["baremetal"]["hosts"] : agent["hosts"];
    const auto canBeRendezvous = [](const Value &host) {
        return host["role"].utf8() != "worker" && !staticAddressesOf(host).isEmpty();
    };
    if (std::ranges::none_of(hosts->items(), canBeRendezvous))
        checker.require(field, u"the address of the control plane node that runs the install");
    const auto address = checker.checkAddress(field);
    if (address && !checker.machineNetworks.all().isEmpty() && !checker.machineNetworks.holding(*address))
        checker.warn(Rule::InstallConfigRisky, field,
                     phrase(u"%1 is in no machine network, so that host will fail its checks once it has booted. "
                            u"Choose an address in %2, or correct that network.",
                            field->utf8(), describeNetwork(checker.machineNetworks.all().first())));
}

} // namespace

void checkAgentHosts(ConfigChecker &checker, const Field &hosts)
{
    const auto rendezvous = parseAddress(checker.files.agentConfig.config["rendezvousIP"]->utf8());
    QStringList roles{u"master"_s, u"worker"_s};
    if (checker.behaviours.agentTakesArbiter)
        roles.append(u"arbiter"_s);
    for (const Field &host : hosts.items()) {
        const Field role = host["role"];
        checker.checkOneOf(role, roles);
        if (role->utf8() == "worker" && rendezvous && staticAddressesOf(host.value()).contains(*rendezvous))
            checker.refuse(role,
                           u"This worker has the rendezvous address, which belongs to a control plane node. "
                           "Change rendezvousIP, or this role."_s);
        const Field hints = host["rootDeviceHints"];
        checkRootDevice(checker, hints);
        for (const Field &hint : {hints["wwnWithExtension"], hints["wwnVendorExtension"]}) {
            if (!hint->isZero())
                checker.refuse(hint, phrase(u"The agent-based installer takes no %1. Use wwn.", hint.key()));
        }
    }
    if (checker.config->exists())
        checkAgentHostCount(checker, hosts);
}

void checkAgentConfig(ConfigChecker &checker)
{
    static const QRegularExpression hasScheme(uR"(\A[a-zA-Z][a-zA-Z0-9+.-]*+:)"_s);
    const Field &agent = checker.files.agentConfig.config;
    const Field version = agent["apiVersion"];
    if (version->isZero())
        checker.refuse(version, u"The installer needs apiVersion. Set it to v1beta1."_s, setFix(version, {"v1beta1"}));
    checker.checkListedValue(version);
    checkRendezvous(checker, agent);
    checkTimeServers(checker, agent["additionalNTPSources"]);
    if (const Field url = agent["bootArtifactsBaseURL"]; !url->isZero() && !hasScheme.match(url->toString()).hasMatch())
        checker.refuse(url, u"This URL has no scheme. Start it with http:// or https://."_s);
    checkInterfaces(checker, agent["hosts"]);
    checkAgentHosts(checker, agent["hosts"]);
}

} // namespace slipway::installer
