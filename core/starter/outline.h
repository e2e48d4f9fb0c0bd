#pragma once

#include "installer/defaults.h"
#include "release/builtin.h"
#include "sources/settings.h"

namespace slipway {

/// The cluster that a new workspace describes. A hosted one has only a name, a release and workers.
struct ClusterOutline {
    enum class Platform { BareMetal, VSphere, Aws, None };
    enum class Size { Standard, Compact, SingleNode };

    QString name;
    Version release = defaultRelease;
    Topology topology = Topology::Standalone;
    Platform platform = Platform::BareMetal;
    bool wantsAgent = true;
    Size size = Size::Standard;
    int controlPlaneNodes = 3; ///< Like `workers`, only for the standard size.
    int workers = 3;
    QString baseDomain = QStringLiteral("example.com");

    // Each list of networks or addresses has one entry, or two for dual stack.
    QStringList machineNetworks{QString::fromLatin1(installer::defaultMachineNetwork)};
    QStringList clusterNetworks{QString::fromLatin1(installer::defaultClusterNetwork)};
    QStringList serviceNetworks{QString::fromLatin1(installer::defaultServiceNetwork)};
    int hostPrefix = installer::defaultHostPrefix; ///< For IPv4.
    QStringList apiVips;
    QStringList ingressVips;
    QString rendezvousIp;

    QString region;
    QString vcenter;
    QString installationDisk;
    QString sshKey;
    QString proxy;
    QStringList noProxy;
    QString mirror; ///< The registry that oc-mirror filled, perhaps with a path.
    QStringList timeServers;
    QStringList pools;

    /// A single node of one's own is installed without a platform.
    Platform installedPlatform() const;
    bool isAgentBased() const { return wantsAgent && platform != Platform::Aws; }
    int masterCount() const;
    int workerCount() const;

    // Which of the fields above the files use.
    bool hasVips() const;
    bool hasVCenter() const { return installedPlatform() == Platform::VSphere && !isAgentBased(); }
    bool bootstrapsInPlace() const;
};

/// The outline with the usual addresses of its machine networks as its VIPs and rendezvous address.
ClusterOutline withUsualAddresses(ClusterOutline outline);

} // namespace slipway
