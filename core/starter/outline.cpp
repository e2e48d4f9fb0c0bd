#include "starter/outline.h"

#include "finding/phrase.h"
#include "installer/addresses.h"

namespace slipway {

ClusterOutline::Platform ClusterOutline::installedPlatform() const
{
    return size == Size::SingleNode && platform != Platform::Aws ? Platform::None : platform;
}

int ClusterOutline::masterCount() const
{
    if (size == Size::Standard)
        return controlPlaneNodes;
    return size == Size::Compact ? 3 : 1;
}

int ClusterOutline::workerCount() const
{
    return size == Size::Standard ? workers : 0;
}

bool ClusterOutline::hasVips() const
{
    return installedPlatform() == Platform::BareMetal || installedPlatform() == Platform::VSphere;
}

bool ClusterOutline::bootstrapsInPlace() const
{
    return size == Size::SingleNode && installedPlatform() == Platform::None && !isAgentBased();
}

ClusterOutline withUsualAddresses(ClusterOutline outline)
{
    const auto hostsNumbered = [&](int number) {
        QStringList addresses;
        for (const QString &text : std::as_const(outline.machineNetworks)) {
            const auto network = installer::parseCidr(text.toUtf8());
            if (const auto address = network ? installer::hostIn(*network, number) : std::nullopt)
                addresses.append(toText(address->toText()));
        }
        return addresses;
    };
    outline.apiVips = hostsNumbered(5);
    outline.ingressVips = hostsNumbered(6);
    outline.rendezvousIp = hostsNumbered(10).value(0);
    return outline;
}

} // namespace slipway
