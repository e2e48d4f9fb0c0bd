// Follows installer: pkg/types/validation/installconfig.go. The service networks decide which IP families there are.
#include "installer/checks/checker.h"

namespace slipway::installer {
namespace {

constexpr const char *platformsWithIpv6 = "baremetal vsphere openstack ovirt nutanix none external";

void checkFamiliesOf(ConfigChecker &checker, const char *key, const Networks &networks, const QByteArray &ipFamily)
{
    const Field list = checker.networking[key];
    // AWS hands out the machines' IPv6 network itself.
    const bool needsIpv6 = !checker.isOn("aws") || &networks != &checker.machineNetworks;
    if (!networks.has(false) || !networks.has(true)) {
        if (needsIpv6 || !networks.has(false))
            checker.refuse(list,
                           phrase(u"The service networks make this a dual-stack cluster, but %1 has no %2 "
                                  u"network. Add one.",
                                  key, networks.has(false) ? "IPv6" : "IPv4"));
        return;
    }
    const bool isIpv6First = networks.all().first().isIpv6();
    const bool takesEither = checker.isOn("baremetal vsphere openstack")
        || (checker.isOn("none external") && checker.behaviours.takesIpv6FirstWithoutPlatform);
    if (!takesEither && isIpv6First != (ipFamily == "DualStackIPv6Primary"))
        checker.refuse(
            list,
            phrase(u"Here the installer wants the %1 network first. Swap the entries.", isIpv6First ? "IPv4" : "IPv6"));
}

void checkDualStack(ConfigChecker &checker, const QByteArray &ipFamily)
{
    if (checker.serviceNetworks.all().size() != 2)
        checker.refuse(
            checker.networking["serviceNetwork"],
            u"A dual-stack cluster has exactly two service networks, one of each family. Remove the rest."_s);
    const bool isOnCloud = ipFamily.startsWith("DualStack")
        && (checker.isOn("aws") || (checker.isOn("azure") && checker.behaviours.takesDualStackOnAzure));
    if (!checker.isOn(platformsWithIpv6) && !isOnCloud && checker.platform->exists())
        checker.refuse(checker.networking,
                       phrase(u"The installer makes no dual-stack cluster on %1 with these settings. Keep only the "
                              u"IPv4 networks.",
                              checker.platform.key()));
    checkFamiliesOf(checker, "machineNetwork", checker.machineNetworks, ipFamily);
    checkFamiliesOf(checker, "serviceNetwork", checker.serviceNetworks, ipFamily);
    checkFamiliesOf(checker, "clusterNetwork", checker.clusterNetworks, ipFamily);
}

} // namespace

void checkStack(ConfigChecker &checker)
{
    const Networks &services = checker.serviceNetworks;
    const Field ipFamily = checker.platform["ipFamily"];
    if (ipFamily->exists())
        checker.checkListedValue(ipFamily);
    if (services.has(false) && services.has(true)) {
        checkDualStack(checker, ipFamily->utf8());
    } else if (services.has(true)) {
        if (!checker.isOn(platformsWithIpv6) && checker.platform->exists())
            checker.refuse(
                checker.networking,
                phrase(u"The installer makes no cluster with IPv6 alone on %1. Use IPv4.", checker.platform.key()));
    } else if (services.all().size() > 1) {
        checker.refuse(checker.networking["serviceNetwork"],
                       u"A cluster has one service network for each IP family. Keep one."_s);
    }
}

} // namespace slipway::installer
