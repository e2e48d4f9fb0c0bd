#pragma once

#include "document/fix.h"
#include "finding/phrase.h"
#include "installer/addresses.h"
#include "installer/checks/checks.h"
#include "installer/installconfig.h"

#include <QSet>

namespace slipway::installer {

/// What the checks of one file share: the install that it belongs to, and ways to report.
class ConfigChecker
{
public:
    ConfigChecker(const InstallFiles &files, ConfigFile file);

    /// Whether the cluster's platform is among these names, which have blanks between them.
    bool isOn(QByteArrayView platforms) const;

    void refuse(const Field &field, const QString &message, FixPtr fix = {});
    void warn(Rule rule, const Field &field, const QString &message, FixPtr fix = {});
    void report(const Finding &finding);

    /// Refuses an empty field, and says whether it has a value. `what` completes "Set it to".
    bool require(const Field &field, QStringView what);
    /// Refuses any other value, unless the field is empty.
    bool checkOneOf(const Field &field, const QStringList &allowed);
    /// The same, with the values that the field's key lists.
    bool checkListedValue(const Field &field);
    /// Refuses a value that `seen` has already.
    void checkUnique(const Field &field, QSet<QByteArray> &seen);
    /// Refuses anything but an address, unless the field is empty.
    std::optional<Address> checkAddress(const Field &field);
    /// Refuses the zero address and host bits.
    bool checkSubnet(const Network &network, const Field &reportedAt);

    const InstallFiles &files;
    const InstallerBehaviours behaviours;
    const Field config; ///< The install-config, whichever file is checked.
    const Field platform;
    const Field networking;
    const Networks machineNetworks;
    const Networks serviceNetworks;
    const Networks clusterNetworks;
    const NodeCounts nodes;
    Findings findings;

private:
    ConfigFile m_file;
    QSet<QString> m_unreadable;
    QSet<QString> m_aboveUnreadable;
};

/// Offers each choice as the field's value.
FixPtr setFix(const Field &field, const QList<Value> &choices);

/// The network as a message names it, with a word if it is a default.
QString describeNetwork(const Network &network);

// Each of these has a file of its name.
void checkGeneral(ConfigChecker &checker);
void checkNetworking(ConfigChecker &checker);
void checkStack(ConfigChecker &checker);
void checkVips(ConfigChecker &checker);
void checkPools(ConfigChecker &checker);
void checkCredentials(ConfigChecker &checker);
void checkProxyAndMirrors(ConfigChecker &checker);
void checkCapabilities(ConfigChecker &checker);
void checkGatedFields(ConfigChecker &checker);
void checkBareMetal(ConfigChecker &checker);
void checkVSphere(ConfigChecker &checker);
void checkAws(ConfigChecker &checker);
void checkAzureAndGcp(ConfigChecker &checker);
void checkAgentInstall(ConfigChecker &checker);
void checkAgentConfig(ConfigChecker &checker);

// What the checks of both files use.
bool hasCapability(const ConfigChecker &checker, const QString &name);
void checkRootDevice(ConfigChecker &checker, const Field &hints);
void checkTimeServers(ConfigChecker &checker, const Field &list);
void checkMac(ConfigChecker &checker, const Field &field);
/// Hosts of either file, as the agent-based installer takes them.
void checkAgentHosts(ConfigChecker &checker, const Field &hosts);

} // namespace slipway::installer
