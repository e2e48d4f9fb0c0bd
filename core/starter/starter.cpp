#include "starter/parts.h"

#include "document/reader.h"
#include "document/yamlwriter.h"
#include "host/disk.h"
#include "installer/addresses.h"
#include "kube/names.h"
#include "review/installchecks.h"
#include "secrets/masking.h"

#include <algorithm>

namespace slipway {
namespace {

constexpr QStringView settingsText = uR"(# What Slipway judges this folder as.
format: %1
release: "%2"
topology: %3
)";

constexpr const char *installConfigComment = "# Fill in the variables in the copy that you\n"
                                             "# install from, and keep secrets out of git.\n";
constexpr const char *mirrorComment = "# If the mirror has a CA of its own, add that\n# as additionalTrustBundle.\n";
constexpr const char *agentConfigComment = "# The hosts get their addresses by DHCP. For static\n"
                                           "# ones, list them under hosts with a networkConfig.\n";

Finding outlineFault(const QString &field, const QString &message)
{
    return {Rule::InstallConfigInvalid, {.field = field}, message};
}

/// The name is a folder's too, so it is stricter than the installer's.
Findings checkOutlineName(const QString &name)
{
    constexpr qsizetype longest = 54;
    if (name.size() <= longest && hasForm(name.toUtf8(), NameForm::DnsLabel))
        return {};
    return {outlineFault(
        u"metadata.name"_s,
        u"Name the cluster with up to 54 lower-case letters, digits and inner hyphens, such as prod-east."_s)};
}

/// An empty list would silently give the installer's default.
Findings checkNothingIsEmpty(const ClusterOutline &outline)
{
    Findings findings;
    const auto need = [&](const QStringList &list, const QString &field, QStringView what) {
        if (list.isEmpty())
            findings.append(outlineFault(field, phrase(u"Enter %1.", what)));
    };
    need(outline.machineNetworks, u"networking.machineNetwork"_s, u"the network of the machines");
    need(outline.clusterNetworks, u"networking.clusterNetwork"_s, u"a network for the pods");
    need(outline.serviceNetworks, u"networking.serviceNetwork"_s, u"a network for the services");
    if (outline.hasVips() && findings.isEmpty()) {
        need(outline.apiVips, u"apiVIPs"_s, u"a free address of the machine network for the API");
        need(outline.ingressVips, u"ingressVIPs"_s, u"a free address of the machine network for the ingress");
    }
    return findings;
}

Findings checkManifestInputs(const ClusterOutline &outline)
{
    Findings findings;
    for (const QString &server : outline.timeServers) {
        if (!installer::isHost(server.toUtf8()))
            findings.append(outlineFault(u"timeServers"_s,
                                         phrase(u"%1 is no address or lower-case DNS name. Put "
                                                u"commas between the time servers.",
                                                quoted(server))));
    }
    QSet<QString> taken{u"master"_s, u"worker"_s, u"arbiter"_s, u"control-plane"_s};
    for (const QString &pool : outline.workerCount() > 0 ? outline.pools : QStringList()) {
        if (!hasForm(pool.toUtf8(), NameForm::DnsLabel))
            findings.append(outlineFault(
                u"pools"_s, phrase(u"%1 cannot name a pool. Use %2.", quoted(pool), describeForm(NameForm::DnsLabel))));
        else if (taken.contains(pool))
            findings.append(
                outlineFault(u"pools"_s, phrase(u"The name %1 is taken. Choose another for this pool.", pool)));
        taken.insert(pool);
    }
    return findings;
}

} // namespace

QList<FileToWrite> starterFiles(const ClusterOutline &outline)
{
    QList<FileToWrite> files{
        {settingsFileName.toString(),
         phrase(settingsText, settingsFormat, outline.release.toString(), topologyName(outline.topology)).toUtf8()}};
    if (outline.topology == Topology::Hosted)
        return files + starterHostedCluster(outline);

    const QByteArray config = QByteArray(installConfigComment) + (outline.mirror.isEmpty() ? "" : mirrorComment)
        + toOrderedYaml(starterInstallConfig(outline));
    // A proxy's URL may hold a password.
    files.append({installer::installConfigName.toString(), config, holdsSecrets(config)});
    if (const Value agent = starterAgentConfig(outline); agent.exists())
        files.append({installer::agentConfigName.toString(), agentConfigComment + toOrderedYaml(agent)});
    return files + starterManifests(outline);
}

Findings checkOutline(const ClusterOutline &outline)
{
    Findings findings = checkOutlineName(outline.name);
    if (outline.topology == Topology::Hosted)
        return findings;
    const auto decoded = [&](const Value &document, installer::ConfigFile file) {
        // With a position, a value does not pass for one of the installer's defaults.
        return installer::decode(
            {parseFirstDocument(document.exists() ? toOrderedYaml(document) : QByteArray()), {}, {}}, file,
            outline.release);
    };
    findings += checkNothingIsEmpty(outline) + checkManifestInputs(outline);
    findings +=
        checkWithGates({.installConfig = decoded(starterInstallConfig(outline), installer::ConfigFile::InstallConfig),
                        .agentConfig = decoded(starterAgentConfig(outline), installer::ConfigFile::AgentConfig),
                        .isAgentBased = outline.isAgentBased()},
                       releaseFacts(outline.release));
    findings.removeIf([](const Finding &finding) { return finding.rule == Rule::InstallConfigUnfilled; });
    std::ranges::stable_partition(findings, &Finding::isError);
    return findings;
}

Result<void> createWorkspace(const QString &folder, const ClusterOutline &outline)
{
    if (const Findings errors = errorsOf(checkOutline(outline)); !errors.isEmpty())
        return std::unexpected(errors.first().message);
    const auto isHidden = [](const DiskEntry &entry) { return entry.name.startsWith(u'.'); };
    if (!std::ranges::all_of(listFolder(folder).value_or(QList<DiskEntry>()), isHidden))
        return failure(u"%1 has files already. Open it, or choose another name or place.", folder);
    return writeFiles(folder, starterFiles(outline)).transform_error([](const QString &cause) {
        return phrase(u"Cannot write %1. Choose another place.", cause);
    });
}

} // namespace slipway
