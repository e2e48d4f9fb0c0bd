// Follows installer: pkg/types/validation/installconfig.go. Each network, and how they lie to each other.
#include "installer/checks/checker.h"
#include "installer/defaults.h"

#include <algorithm>

namespace slipway::installer {
namespace {

constexpr const char *ovnJoinSubnet = "100.64.0.0/16";
constexpr std::array ovnSubnets{ovnJoinSubnet, "100.88.0.0/16", "169.254.0.0/17",
                                "fd98::/64",   "fd97::/64",     "fd69::/112"};

bool overlapsFixed(const Network &network, const char *cidr)
{
    const auto fixed = parseCidr(cidr);
    return fixed && overlap(network.cidr, *fixed);
}

/// 2 to this power, but no more than a count of nodes can ever need.
qint64 powerOfTwo(qint64 exponent)
{
    return exponent < 0 ? 0 : qint64{1} << std::min<qint64>(exponent, 33);
}

class NetworkChecks
{
public:
    explicit NetworkChecks(ConfigChecker &checker)
        : m_checker(checker)
        , m_isOvn(checker.networking["networkType"]->utf8() == ovnKubernetes)
        , m_join(checker.networking["ovnKubernetesConfig"]["ipv4"]["internalJoinSubnet"])
    {
    }

    void checkType()
    {
        const Field type = m_checker.networking["networkType"];
        const QByteArray name = type->utf8().toLower();
        if (name == "openshiftsdn" || name == "kuryr")
            m_checker.refuse(type, phrase(u"OpenShift no longer has %1. Use OVNKubernetes.", type->utf8()),
                             makeFix(Fix::ReplaceValue{type->toString(), toText(ovnKubernetes)}));
        else if (!m_isOvn && m_checker.networking["ovnKubernetesConfig"]->exists())
            m_checker.refuse(m_join->exists() ? m_join : type,
                             u"ovnKubernetesConfig goes only with the networkType OVNKubernetes. Remove it."_s);
    }

    void checkMachineNetworks()
    {
        Networks earlier;
        for (const Field &entry : m_checker.networking["machineNetwork"].items()) {
            if (const auto network = checkedNetwork(entry["cidr"], entry.holding(entry.value()["cidr"]))) {
                checkApart(*network, u"machine", earlier, u"machine");
                earlier.add(*network);
            }
        }
    }

    void checkServiceNetworks()
    {
        Networks earlier;
        for (const Field &entry : m_checker.networking["serviceNetwork"].items()) {
            const auto network = checkedNetwork(entry, entry);
            if (!network)
                continue;
            if (const int shortest = network->isIpv6() ? 108 : 12; network->cidr.prefixLength < shortest)
                m_checker.refuse(entry,
                                 phrase(u"A service network is at most a /%1. Make it smaller, such as a /%2.",
                                        shortest, shortest + 4));
            checkApart(*network, u"service", m_checker.machineNetworks, u"machine");
            checkApart(*network, u"service", earlier, u"service");
            earlier.add(*network);
        }
    }

    void checkClusterNetworks()
    {
        Networks earlier;
        for (const Field &entry : m_checker.networking["clusterNetwork"].items()) {
            const auto network = checkedNetwork(entry["cidr"], entry["cidr"]);
            if (!network)
                continue;
            checkApart(*network, u"pod", m_checker.machineNetworks, u"machine");
            checkApart(*network, u"pod", m_checker.serviceNetworks, u"service");
            checkApart(*network, u"pod", earlier, u"pod");
            earlier.add(*network);
            if (m_isOvn || !entry["hostPrefix"]->isZero())
                checkHostPrefix(entry, *network);
        }
    }

    void checkJoinSubnet()
    {
        const auto cidr = parseCidr(m_join->utf8());
        if (!cidr || !m_checker.checkSubnet({m_join, *cidr}, m_join))
            return;
        const Network join{m_join, *cidr};
        checkApart(join, u"join", m_checker.machineNetworks, u"machine");
        checkApart(join, u"join", m_checker.serviceNetworks, u"service");
        checkApart(join, u"join", m_checker.clusterNetworks, u"pod");
        // Three of its addresses go to no node.
        if (powerOfTwo(32 - cidr->prefixLength) - 3 <= m_ipv4Subnets)
            m_checker.refuse(m_join,
                             phrase(u"The pod networks have room for %1, and the join network needs an address "
                                    u"for each and four more. Make it larger.",
                                    counted(m_ipv4Subnets, u"node")));
    }

    /// The agent-based installer asks this of each entry. Without it, the nodes that get no subnet never become ready.
    void checkRoomForNodes()
    {
        const qint64 nodes = m_checker.nodes.total();
        if (isAgentCounting() || m_ipv4Subnets == 0 || m_ipv4Subnets >= nodes)
            return;
        m_checker.warn(Rule::InstallConfigRisky, m_checker.networking["clusterNetwork"], tooFewSubnets(m_ipv4Subnets));
    }

    void checkMtu()
    {
        constexpr qint64 least = 1000;
        constexpr qint64 most = 8901;
        const Field mtu = m_checker.networking["clusterNetworkMTU"];
        if (mtu->isZero())
            return;
        if (!m_checker.isOn("aws") || !m_isOvn)
            m_checker.refuse(mtu,
                             u"The installer takes an MTU only on aws with OVNKubernetes. Set it in a manifest of "
                             "the network operator instead."_s);
        else if (mtu->toInteger() < least || mtu->toInteger() > most)
            m_checker.refuse(mtu, phrase(u"This MTU does not fit AWS. Use one from %1 to %2.", least, most));
    }

private:
    bool isAgentCounting() const
    {
        return m_checker.files.isAgentBased && m_checker.behaviours.agentCountsSubnets && m_isOvn;
    }

    QString tooFewSubnets(qint64 subnets) const
    {
        return phrase(u"Each node takes one subnet of the pod network, which has %1 for %2. Make the network larger, "
                      u"or raise hostPrefix.",
                      subnets, counted(m_checker.nodes.total(), u"node"));
    }

    /// The network under the path that the installer reports it at. Empty if it is no proper one.
    std::optional<Network> checkedNetwork(const Field &field, const Field &reportedAt)
    {
        const auto cidr = parseCidr(field->utf8());
        if (!cidr) {
            if (field->isZero())
                m_checker.require(field, u"a network such as 10.0.0.0/16");
            return std::nullopt;
        }
        Network network{reportedAt, *cidr};
        if (!m_checker.checkSubnet(network, reportedAt))
            return std::nullopt;
        if (overlapsFixed(network, "172.17.0.0/16"))
            m_checker.warn(Rule::InstallConfigRisky, reportedAt,
                           u"This overlaps 172.17.0.0/16, Docker's bridge, so machines that run Docker cannot reach "
                           "it. Choose another network if there are any."_s);
        for (const char *subnet : ovnSubnets) {
            const bool isMoved = subnet == QByteArrayView(ovnJoinSubnet) && m_join->exists();
            if (m_isOvn && m_checker.behaviours.guardsOvnSubnets && !isMoved && overlapsFixed(network, subnet))
                m_checker.refuse(
                    reportedAt,
                    phrase(u"%1 overlaps %2, which OVN-Kubernetes keeps for itself. Choose another network.",
                           field->utf8(), subnet));
        }
        return network;
    }

    void checkApart(const Network &network, QStringView role, const Networks &others, QStringView othersRole)
    {
        const Network *other = others.overlapping(network.cidr);
        if (!other)
            return;
        m_checker.report(Finding(Rule::InstallConfigInvalid, network.field.place(),
                                 phrase(u"The %1 network %2 overlaps the %3 network %4. Move one of them.", role,
                                        describeNetwork(network), othersRole, describeNetwork(*other)))
                             .withRelated(other->field.place(), phrase(u"The %1 network", othersRole)));
    }

    void checkHostPrefix(const Field &entry, const Network &network)
    {
        const Field field = entry["hostPrefix"];
        const qint64 prefix = boundedNumber(field.value());
        const int length = network.cidr.prefixLength;
        const int usual = network.isIpv6() ? 64 : std::max(defaultHostPrefix, length);
        if (prefix == 0) {
            m_checker.refuse(
                field, phrase(u"This entry needs hostPrefix, the size of each node's subnet. Set it to %1.", usual),
                setFix(field, {usual}));
        } else if (prefix < length) {
            m_checker.refuse(field,
                             phrase(u"A node's /%1 does not fit into %2. Use a hostPrefix of %3 or more.", prefix,
                                    network.field->utf8(), length));
        } else if (network.isIpv6() && prefix != usual) {
            m_checker.refuse(field, u"Each node's IPv6 subnet is a /64. Set hostPrefix to 64."_s,
                             setFix(field, {usual}));
        } else {
            checkNodeSubnets(entry, network, prefix);
        }
    }

    void checkNodeSubnets(const Field &entry, const Network &network, qint64 prefix)
    {
        constexpr qint64 longestForAgent = 25;
        const Field field = entry["hostPrefix"];
        const qint64 subnets = powerOfTwo(prefix - network.cidr.prefixLength);
        if (isAgentCounting() && subnets < m_checker.nodes.masters + m_checker.nodes.workers)
            m_checker.refuse(entry, tooFewSubnets(subnets));
        if (network.isIpv6())
            return;
        m_ipv4Subnets += subnets;
        if (m_ipv4Prefix == 0)
            m_ipv4Prefix = prefix;
        if (prefix != m_ipv4Prefix && m_checker.behaviours.wantsEqualHostPrefixes)
            m_checker.refuse(field, phrase(u"All IPv4 entries have one hostPrefix. Set this to %1 too.", m_ipv4Prefix),
                             setFix(field, {m_ipv4Prefix}));
        if (isAgentCounting() && prefix > longestForAgent)
            m_checker.refuse(field,
                             u"The agent-based installer wants 128 addresses for each node. Use a hostPrefix of "
                             "25 or less."_s);
        else if (prefix > 32)
            m_checker.warn(
                Rule::InstallConfigRisky, field,
                u"The installer takes this, but no IPv4 subnet is that small. Use a hostPrefix such as 23."_s);
    }

    ConfigChecker &m_checker;
    bool m_isOvn;
    Field m_join;
    qint64 m_ipv4Prefix = 0; ///< That of the first entry.
    qint64 m_ipv4Subnets = 0;
};

} // namespace

void checkNetworking(ConfigChecker &checker)
{
    NetworkChecks checks(checker);
    checks.checkType();
    checks.checkMachineNetworks();
    checks.checkServiceNetworks();
    checks.checkClusterNetworks();
    checks.checkJoinSubnet();
    checks.checkRoomForNodes();
    checks.checkMtu();
}

} // namespace slipway::installer
