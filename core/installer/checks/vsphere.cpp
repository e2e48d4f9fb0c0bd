// Follows installer: pkg/types/vsphere/validation/ (platform.go and machinepool.go), and
// pkg/asset/agent/installconfig.go.
#include "installer/checks/checker.h"

#include <QRegularExpression>

#include <algorithm>

namespace slipway::installer {
namespace {

void checkVCenters(ConfigChecker &checker)
{
    for (const Field &vcenter : checker.platform["vcenters"].items()) {
        const Field server = vcenter["server"];
        if (checker.files.isAgentBased && vcenter->without("port").isZero())
            continue;
        if (checker.require(server, u"the vCenter's name or address") && !isHost(server->utf8()))
            checker.refuse(server, u"This is no address or lower-case DNS name. Leave out any scheme and port."_s);
        checker.require(vcenter["user"], u"the vCenter's user");
        checker.require(vcenter["password"], u"that user's password");
        checker.require(vcenter["datacenters"], u"a list of the datacenters to use");
    }
}

void checkInventoryPaths(ConfigChecker &checker, const Field &topology)
{
    const QByteArray datacenter = topology["datacenter"]->utf8();
    const auto checkBelow = [&](const Field &path, const QByteArray &folder) {
        const qsizetype split = path->utf8().indexOf('/' + folder + '/', 1);
        const bool isInDatacenter = folder == "host"
            ? datacenter.isEmpty() || datacenter.contains(path->utf8().mid(1, split - 1))
            : path->utf8().contains(datacenter);
        if (!path->isZero() && (!path->utf8().startsWith('/') || split < 0 || !isInDatacenter))
            checker.refuse(path,
                           phrase(u"%1 is no path in this datacenter. Write it as /%2/%3/NAME.",
                                  quoted(path->toString()), datacenter.isEmpty() ? "DATACENTER"_ba : datacenter,
                                  folder));
    };
    for (const auto &[key, folder] : vsphereFolders)
        checkBelow(topology[key], folder);
    checkBelow(topology["resourcePool"], "host");
}

void checkTopology(ConfigChecker &checker, const Field &topology)
{
    constexpr qsizetype most = 10;
    static const QRegularExpression tagId(
        uR"(\Aurn:vmomi:InventoryServiceTag:[[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}:\S+\z)"_s);
    const Field &vsphere = checker.platform;
    // Old files for machines that the user provides name neither a cluster nor a network.
    const bool isOldUpi = !vsphere["vCenter"]->isZero() && vsphere["cluster"]->isZero() && vsphere["network"]->isZero();
    checker.require(topology["datacenter"], u"the datacenter's name");
    checker.require(topology["datastore"], u"a path such as /DATACENTER/datastore/NAME");
    if (!isOldUpi) {
        checker.require(topology["computeCluster"], u"a path such as /DATACENTER/host/NAME");
        checker.require(topology["networks"], u"a list with the machines' port group");
    }
    checkInventoryPaths(checker, topology);
    for (const Field &list : {topology["networks"], topology["tagIDs"]}) {
        if (list->items().size() > most)
            checker.refuse(list, phrase(u"%1 takes at most %2 entries. Remove some.", list.key(), most));
    }
    for (const Field &tag : topology["tagIDs"].items()) {
        if (!tagId.match(tag->toString()).hasMatch())
            checker.refuse(tag, u"This is no tag's ID. Write it as urn:vmomi:InventoryServiceTag:UUID:GLOBAL."_s);
    }
}

void checkZoneTypes(ConfigChecker &checker, const Field &domain)
{
    const Field region = domain["regionType"];
    const Field zone = domain["zoneType"];
    if (region->isZero() && zone->isZero())
        return;
    checker.require(region, u"Datacenter or ComputeCluster");
    checker.require(zone, u"ComputeCluster or HostGroup");
    if (region->utf8() == "HostGroup" || (region->utf8() == "ComputeCluster" && zone->utf8() != "HostGroup"))
        checker.refuse(region,
                       u"A region is a Datacenter, or a ComputeCluster whose zones are each a HostGroup. Use "
                       "one of those."_s);
    if (zone->utf8() == "HostGroup")
        checker.require(domain["topology"]["hostGroup"], u"the host group's name");
}

void checkFailureDomains(ConfigChecker &checker)
{
    const Field list = checker.platform["failureDomains"];
    QSet<QByteArray> servers;
    for (const Value &vcenter : checker.platform["vcenters"]->items())
        servers.insert(vcenter["server"].utf8());
    const bool hasCredentials = std::ranges::any_of(servers, [](const QByteArray &name) { return !name.isEmpty(); });
    QSet<QByteArray> names;
    QSet<std::pair<QByteArray, QByteArray>> zones;
    for (const Field &entry : list.items()) {
        if (checker.files.isAgentBased && hasCredentials)
            checker.require(entry["topology"]["folder"], u"a path such as /DATACENTER/vm/NAME");
        if (checker.files.isAgentBased && entry["name"]->utf8() == generatedFailureDomain)
            continue;
        // The installer reports these without their index.
        const Field domain = list.holding(entry.value());
        checker.require(domain["name"], u"a name for the failure domain");
        checker.checkUnique(domain["name"], names);
        checker.require(domain["region"], u"the region's tag");
        const std::pair zone(domain["region"]->utf8(), domain["zone"]->utf8());
        if (checker.require(domain["zone"], u"the zone's tag") && zones.contains(zone))
            checker.refuse(domain["zone"],
                           u"An earlier failure domain has this zone in this region. Give each its own."_s);
        zones.insert(zone);
        const Field server = domain["server"];
        if (checker.require(server, u"one of the vcenters") && !servers.contains(server->utf8()))
            checker.refuse(
                server,
                phrase(u"%1 is not among the vcenters. Add it there, or correct it.", quoted(server->toString())));
        checkZoneTypes(checker, domain);
        checkTopology(checker, domain["topology"]);
    }
}

void checkStaticHosts(ConfigChecker &checker, const QSet<QByteArray> &domains)
{
    const Field hosts = checker.platform["hosts"];
    QHash<QByteArray, qint64> byRole;
    for (const Field &host : hosts.items()) {
        ++byRole[host["role"]->utf8()];
        if (checker.require(host["role"], u"bootstrap, control-plane or compute"))
            checker.checkListedValue(host["role"]);
        if (const Field domain = host["failureDomain"]; !domain->isZero() && !domains.contains(domain->utf8()))
            checker.refuse(domain, u"No failure domain has this name. Use one from failureDomains."_s);
        const Field device = host["networkDevice"];
        checker.require(device["ipAddrs"], u"a list with the host's address and prefix length");
        for (const Field &address : device["ipAddrs"].items()) {
            if (!parseCidr(address->utf8()))
                checker.refuse(address,
                               u"This takes an address with its prefix length. Write it like 192.0.2.10/24."_s);
        }
        checker.checkAddress(device["gateway"]);
        for (const Field &server : device["nameservers"].items())
            checker.checkAddress(server);
        if (device["nameservers"]->items().size() > 3)
            checker.refuse(device["nameservers"], u"A host takes at most three name servers. Remove some."_s);
    }
    for (const auto &[role, wanted] :
         {std::pair("bootstrap", qint64{1}), std::pair("control-plane", checker.nodes.masters),
          std::pair("compute", checker.nodes.workers)}) {
        if (hosts->exists() && byRole[role] != wanted)
            checker.refuse(hosts,
                           phrase(u"The install has %1 of the role %2, and this list has %3. Make them agree.",
                                  counted(wanted, u"machine"), role, byRole[role]));
    }
}

void checkDataDisks(ConfigChecker &checker, const Field &disks)
{
    constexpr qsizetype mostDisks = 29;
    constexpr qint64 largest = 16384;
    static const QRegularExpression diskName(uR"(\A[a-zA-Z0-9](?:[-\w]{0,78}[a-zA-Z0-9])?\z)"_s);
    if (disks->items().size() > mostDisks)
        checker.refuse(disks, phrase(u"A machine takes at most %1 data disks. Remove some.", mostDisks));
    for (const Field &disk : disks.items()) {
        if (!diskName.match(disk["name"]->toString()).hasMatch())
            checker.refuse(disk["name"], u"A disk needs a name. Use up to 80 letters, digits and inner - or _."_s);
        if (const Field size = disk["sizeGiB"]; size->isZero() || size->toInteger() > largest)
            checker.refuse(size, phrase(u"A disk needs a size. Set sizeGiB to at most %1.", largest));
        checker.checkListedValue(disk["provisioningMode"]);
    }
}

void checkVSphereMachines(ConfigChecker &checker, const Field &machines, const QSet<QByteArray> &domains)
{
    for (const Field &size :
         {machines["cpus"], machines["coresPerSocket"], machines["memoryMB"], machines["osDisk"]["diskSizeGB"]}) {
        if (size->toInteger() < 0)
            checker.refuse(size, phrase(u"%1 cannot be negative. Correct it.", size.key()));
    }
    const auto orFour = [](const Field &count) { return count->toInteger() > 0 ? count->toInteger() : 4; };
    const qint64 cpus = orFour(machines["cpus"]);
    const qint64 cores = orFour(machines["coresPerSocket"]);
    if (cpus % cores != 0)
        checker.refuse(machines[cores > cpus ? "coresPerSocket" : "cpus"],
                       phrase(u"%1 CPUs do not fill sockets of %2 cores; each is 4 by default. Make cpus a multiple of "
                              u"coresPerSocket.",
                              cpus, cores));
    QSet<QByteArray> zones;
    for (const Field &zone : machines["zones"].items()) {
        checker.checkUnique(zone, zones);
        if (!domains.contains(zone->utf8()))
            checker.refuse(
                zone,
                phrase(u"No failure domain is named %1. Use a name from failureDomains.", quoted(zone->toString())));
    }
    checkDataDisks(checker, machines["dataDisks"]);
}

} // namespace

void checkVSphere(ConfigChecker &checker)
{
    if (!checker.isOn("vsphere"))
        return;
    const Field &vsphere = checker.platform;
    checker.checkListedValue(vsphere["diskType"]);
    if (!checker.files.isAgentBased)
        checker.require(vsphere["vcenters"], u"a list with a vCenter's server, user, password and datacenters");
    checkVCenters(checker);
    checkFailureDomains(checker);

    QSet<QByteArray> domains;
    for (const Value &domain : vsphere["failureDomains"]->items())
        domains.insert(domain["name"].utf8());
    if (!checker.files.isAgentBased)
        checkStaticHosts(checker, domains);
    for (const Field &pool : poolsOf(checker.config))
        checkVSphereMachines(checker, pool["platform"]["vsphere"], domains);
}

} // namespace slipway::installer
