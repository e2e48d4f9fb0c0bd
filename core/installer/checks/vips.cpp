// Follows installer: pkg/types/validation/installconfig.go. The virtual addresses of the API and the ingress.
#include "installer/checks/checker.h"

#include <algorithm>

namespace slipway::installer {
namespace {

class VipChecks
{
public:
    explicit VipChecks(ConfigChecker &checker)
        : m_checker(checker)
        , m_isUserManaged(checker.platform["loadBalancer"]["type"]->utf8() == "UserManaged")
        , m_areNeeded(!checker.isOn("vsphere nutanix")
                      || (checker.files.isAgentBased && checker.behaviours.wantsVipsForAgent))
    {
    }

    QList<Address> check(const Field &list, const Field &other)
    {
        if (list->isZero()) {
            checkMissing(list, other);
            return {};
        }
        QList<Address> addresses;
        for (const Field &vip : list.items()) {
            const auto address = m_checker.checkAddress(vip);
            if (!address)
                continue;
            addresses.append(*address);
            if (m_areNeeded && !m_isUserManaged && !m_checker.machineNetworks.all().isEmpty()
                && !m_checker.machineNetworks.holding(*address))
                m_checker.refuse(vip,
                                 phrase(u"%1 is in no machine network. Choose a free address in %2.", vip->utf8(),
                                        describeNetwork(m_checker.machineNetworks.all().first())));
        }
        if (addresses.size() > 2 || (addresses.size() == 2 && isIpv6(addresses[0]) == isIpv6(addresses[1])))
            m_checker.refuse(list, phrase(u"%1 takes one address of each IP family. Remove the others.", list.key()));
        else if (!addresses.isEmpty())
            checkFirstFamily(list, addresses);
        return addresses;
    }

    bool isUserManaged() const { return m_isUserManaged; }

private:
    void checkMissing(const Field &list, const Field &other)
    {
        if (m_checker.isOn("baremetal")) {
            m_checker.warn(Rule::InstallConfigRisky, list,
                           phrase(u"Without %1, the installer looks the address up in DNS, and stops if there is no "
                                  u"record. Set it to a free address of the machine network.",
                                  list.key()));
        } else if (!m_checker.isOn("openstack") && (m_areNeeded || !other->isZero())) {
            // On OpenStack, the installer picks addresses of the machine network.
            m_checker.require(list, u"a list with a free address of the machine network");
        }
    }

    void checkFirstFamily(const Field &list, const QList<Address> &addresses)
    {
        const ConfigChecker &checker = m_checker;
        if (!checker.serviceNetworks.has(false) || !checker.serviceNetworks.has(true))
            return;
        const bool goesByAll = checker.behaviours.ordersVipsByAllNetworks;
        // For Nutanix, the installer puts two addresses in order itself.
        if (addresses.size() > 1 && (!goesByAll || checker.isOn("nutanix")))
            return;
        const auto differs = [&](const Networks &networks) {
            return !networks.all().isEmpty() && networks.all().first().isIpv6() != isIpv6(addresses.first());
        };
        if (differs(checker.machineNetworks)
            || (goesByAll && (differs(checker.serviceNetworks) || differs(checker.clusterNetworks))))
            m_checker.refuse(list,
                             u"In a dual-stack cluster, the first address has the IP family that comes first in "
                             "the lists of networks. Put them all in one order."_s);
    }

    ConfigChecker &m_checker;
    bool m_isUserManaged;
    bool m_areNeeded;
};

} // namespace

void checkVips(ConfigChecker &checker)
{
    if (!checker.isOn("baremetal vsphere nutanix openstack ovirt"))
        return;
    const Field balancer = checker.platform["loadBalancer"];
    if (balancer->exists() && checker.require(balancer["type"], u"OpenShiftManagedDefault or UserManaged"))
        checker.checkListedValue(balancer["type"]);

    const auto [apiKeys, ingressKeys] = vipKeysOf(checker.platform.key());
    const Field api = checker.platform[apiKeys.list];
    const Field ingress = checker.platform[ingressKeys.list];
    VipChecks checks(checker);
    const QList<Address> apiAddresses = checks.check(api, ingress).mid(0, 2);
    const QList<Address> ingressAddresses = checks.check(ingress, api);
    for (const Address &address : apiAddresses) {
        if (!checks.isUserManaged() && ingressAddresses.contains(address))
            checker.report(Finding(Rule::InstallConfigInvalid, api.place(),
                                   phrase(u"%1 is the address of both the API and the ingress. Give each its own.",
                                          address.toText()))
                               .withRelated(ingress.place(), u"The ingress's addresses"_s));
    }

    const Field records = checker.platform["dnsRecordsType"];
    checker.checkListedValue(records);
    if (records->utf8() == "External" && !checks.isUserManaged())
        checker.refuse(records,
                       u"External DNS records go only with your own load balancer. Set loadBalancer.type to "
                       "UserManaged."_s);
}

} // namespace slipway::installer
