// Follows installer: pkg/types/baremetal/validation/platform.go.
#include "installer/checks/checker.h"

#include "cel/url.h"

#include <QRegularExpression>

#include <algorithm>

namespace slipway::installer {
namespace {

void checkHostCount(ConfigChecker &checker, const Field &hosts)
{
    const NodeCounts &wanted = checker.nodes;
    QHash<QByteArray, qint64> byRole;
    for (const Value &host : hosts->items())
        ++byRole[host["role"].utf8()];
    // A host with no role, or with another, fills the first gap.
    qint64 spare = hosts->items().size() - byRole["master"] - byRole["arbiter"] - byRole["worker"];
    for (const auto &[role, replicas] : {std::pair("master", wanted.masters), std::pair("arbiter", wanted.arbiters),
                                         std::pair("worker", wanted.workers)}) {
        const qint64 taken = std::clamp<qint64>(replicas - byRole[role], 0, spare);
        spare -= taken;
        if (byRole[role] + taken < replicas) {
            checker.refuse(hosts,
                           phrase(u"There are hosts for %1 of the %2 replicas of the role %3. Add hosts, or lower "
                                  u"the replicas.",
                                  byRole[role] + taken, replicas, role));
            return;
        }
    }
}

/// What stands before the colon, less any "+https". An address without one is IPMI's.
QByteArray bmcDriverOf(const Field &host)
{
    const QByteArray address = host["bmc"]["address"]->utf8();
    return address.contains("://") ? address.split(':').first().split('+').first().toLower() : "ipmi"_ba;
}

void checkHosts(ConfigChecker &checker, const Field &hosts)
{
    checkHostCount(checker, hosts);
    QSet<QByteArray> names;
    QSet<QByteArray> macs;
    for (const Field &host : hosts.items()) {
        const Field name = host["name"];
        if (checker.require(name, u"the host's name") && !isDnsName(name->utf8()))
            checker.refuse(name,
                           phrase(u"%1 is no DNS name. Use lower-case letters, digits, inner hyphens and dots.",
                                  quoted(name->toString())));
        checker.checkUnique(name, names);
        checker.require(host["bootMACAddress"], u"the MAC address of the interface that the host boots from");
        checker.checkUnique(host["bootMACAddress"], macs);
        checker.checkListedValue(host["bootMode"]);
        if (host["bootMode"]->utf8() == "UEFISecureBoot" && !host["bmc"]->isZero() && bmcDriverOf(host) == "ipmi")
            checker.refuse(host["bootMode"], u"IPMI cannot turn secure boot on. Use a Redfish address, or UEFI."_s);
        checkRootDevice(checker, host["rootDeviceHints"]);
        if (const Field network = host["networkConfig"]; network->exists() && !network->isMap())
            checker.report(wrongTypeFinding(Rule::InstallConfigInvalid, network, Value::Type::Map));
    }
}

void checkBmcs(ConfigChecker &checker, const Field &hosts, bool needsVirtualMedia)
{
    QSet<QByteArray> addresses;
    for (const Field &host : hosts.items()) {
        const Field bmc = host["bmc"];
        checker.require(bmc["username"], u"the BMC's user");
        checker.require(bmc["password"], u"the BMC's password");
        checker.checkUnique(bmc["address"], addresses);
        if (checker.require(bmc["address"], u"the BMC's URL") && needsVirtualMedia
            && !bmcDriverOf(host).endsWith("-virtualmedia"))
            checker.refuse(bmc,
                           u"Without a provisioning network, a host boots from virtual media. Use an address "
                           "that starts with redfish-virtualmedia:// or idrac-virtualmedia://."_s);
    }
}

using AddressRange = std::pair<QByteArray, QByteArray>;

/// Empty if the installer runs no DHCP, or the range is refused.
std::optional<AddressRange> checkedDhcpRange(ConfigChecker &checker, const Cidr &network)
{
    constexpr int firstByDefault = 10;
    const Field field = checker.platform["provisioningDHCPRange"];
    if (field->isZero()) {
        const auto first = hostIn(network, firstByDefault);
        if (!first || checker.platform["provisioningNetwork"]->utf8() != "Managed")
            return std::nullopt;
        return AddressRange(first->bytes, QByteArray(first->bytes.size(), '\xff'));
    }
    const QByteArrayList ends = field->utf8().split(',');
    const auto first = parseAddress(ends.first());
    const auto last = parseAddress(ends.last());
    if (ends.size() != 2 || !first || !last)
        checker.refuse(field,
                       u"This is no range of addresses. Write the first and the last with only a comma between."_s);
    else if (!network.contains(*first) || !network.contains(*last))
        checker.refuse(field,
                       phrase(u"This range leaves the provisioning network. Keep it within %1.", cidrText(network)));
    else
        return AddressRange(first->bytes, last->bytes);
    return std::nullopt;
}

void checkProvisioningNetwork(ConfigChecker &checker, const QList<Field> &addresses)
{
    const Field field = checker.platform["provisioningNetworkCIDR"];
    const auto cidr = parseCidr(field->utf8());
    if (!cidr || !checker.checkSubnet({field, *cidr}, field))
        return;
    if (const Network *machines = checker.machineNetworks.overlapping(*cidr))
        checker.refuse(field,
                       phrase(u"The provisioning network %1 overlaps the machine network %2. Move one of them.",
                              describeNetwork({field, *cidr}), describeNetwork(*machines)));
    if (isIpv6(cidr->address) && cidr->prefixLength < 64
        && checker.platform["provisioningNetwork"]->utf8() == "Managed")
        checker.refuse(field, u"The installer's DHCP serves at most a /64. Make this network smaller."_s);
    const auto dhcp = checkedDhcpRange(checker, *cidr);
    for (const Field &each : addresses) {
        const auto address = parseAddress(each->utf8());
        if (address && !cidr->contains(*address))
            checker.refuse(each,
                           phrase(u"%1 is not in the provisioning network. Choose an address in %2.", each->utf8(),
                                  field->utf8()));
        else if (address && dhcp && dhcp->first <= address->bytes && address->bytes <= dhcp->second)
            checker.refuse(
                each, phrase(u"DHCP may hand out %1. Choose an address outside provisioningDHCPRange.", each->utf8()));
    }
}

void checkProvisioning(ConfigChecker &checker)
{
    const Field &metal = checker.platform;
    const bool isDisabled = metal["provisioningNetwork"]->utf8() == "Disabled";
    QList<Field> addresses{metal["clusterProvisioningIP"]};
    if (!checker.files.isAgentBased)
        addresses.append(metal["bootstrapProvisioningIP"]);
    checkBmcs(checker, metal["hosts"], isDisabled);
    checkTimeServers(checker, metal["additionalNTPServers"]);
    if (!isDisabled) {
        checkProvisioningNetwork(checker, addresses);
        return;
    }
    for (const Field &each : std::as_const(addresses)) {
        if (const auto address = parseAddress(each->utf8()); address && !checker.machineNetworks.holding(*address))
            checker.refuse(
                each, u"Without a provisioning network, this address is in a machine network. Choose one there."_s);
    }
}

void checkBootstrapMachine(ConfigChecker &checker)
{
    static const QRegularExpression checksum(uR"((?:\A|&)sha256=[^&]{64}(?:&|\z))"_s);
    const Field &metal = checker.platform;
    const Field provisioningMac = metal["provisioningMACAddress"];
    checkMac(checker, metal["externalMACAddress"]);
    checkMac(checker, provisioningMac);
    if (!provisioningMac->isZero()
        && provisioningMac->utf8().toLower() == metal["externalMACAddress"]->utf8().toLower())
        checker.refuse(provisioningMac, u"externalMACAddress is the same. Give each interface its own."_s);
    for (const Field &image : {metal["bootstrapOSImage"], metal["clusterOSImage"]}) {
        const auto url = cel::Url::parse(image->utf8());
        const bool isUsable =
            url && (url->scheme == "http" || url->scheme == "https") && checksum.match(toText(url->query)).hasMatch();
        if (!image->isZero() && !isUsable)
            checker.refuse(image,
                           u"The installer downloads this image and checks it. Write an http or https URL that "
                           "ends with ?sha256= and the 64 digits."_s);
    }
}

} // namespace

void checkRootDevice(ConfigChecker &checker, const Field &hints)
{
    static const QRegularExpression form(uR"(\A/dev/(?:disk/by-path/)?[^/]*\z)"_s);
    const Field name = hints["deviceName"];
    if (!name->isZero() && !form.match(name->toString()).hasMatch())
        checker.refuse(name,
                       u"The installer takes only /dev/NAME or /dev/disk/by-path/NAME. For a disk's identity, "
                       "use the hint wwn or serialNumber."_s);
}

void checkTimeServers(ConfigChecker &checker, const Field &list)
{
    for (const Field &server : list.items()) {
        if (!isHost(server->utf8()))
            checker.refuse(server,
                           phrase(u"%1 is no address or lower-case DNS name. Give each time server its own entry.",
                                  quoted(server->toString())));
    }
}

void checkMac(ConfigChecker &checker, const Field &field)
{
    if (!field->isZero() && unicastMac(field->utf8()).isEmpty())
        checker.refuse(field,
                       phrase(u"%1 is no interface's MAC address. Write six bytes with an even first one, like "
                              u"52:54:00:12:34:56.",
                              quoted(field->toString())));
}

void checkBareMetal(ConfigChecker &checker)
{
    if (!checker.isOn("baremetal"))
        return;
    const Field &metal = checker.platform;
    const Field hosts = metal["hosts"];
    const bool isKnownMode = checker.checkListedValue(metal["provisioningNetwork"]);
    checker.checkAddress(metal["bootstrapProvisioningIP"]);
    checker.checkAddress(metal["clusterProvisioningIP"]);
    const bool hasBmc =
        std::ranges::any_of(hosts->items(), [](const Value &host) { return !host["bmc"]["address"].isZero(); });
    if (isKnownMode && (hasBmc || !checker.files.isAgentBased))
        checkProvisioning(checker);
    if (checker.files.isAgentBased)
        return;
    checkBootstrapMachine(checker);
    if (hasCapability(checker, u"MachineAPI"_s))
        checkHosts(checker, hosts);
}

} // namespace slipway::installer
