#include "review/installchecks.h"

#include "expand/installconfig.h"
#include "gates/selection.h"
#include "sources/installerfile.h"

namespace slipway {
namespace {

installer::DecodedConfig decodedBy(const ManifestFilePtr &file, Version release)
{
    return file ? file->installer->readBy(release).decoded : installer::DecodedConfig();
}

} // namespace

Findings checkWithGates(installer::InstallFiles files, const ReleaseFacts &release)
{
    const Selection selection = selectionOfInstallConfig(files.installConfig.config);
    const QString set = selection.featureSet.isEmpty() ? QString(featureSets::standard) : selection.featureSet;
    files.release = release.version;
    files.lacksGate = [&](const QString &name) {
        // A gate that the release no longer has guards nothing, and an unknown set has its own finding.
        const auto gate = release.gates.gates.constFind(name);
        if (gate == release.gates.gates.cend())
            return false;
        if (set == featureSets::custom)
            return !selection.forcedNames(true).contains(name);
        return release.gates.featureSets.contains(set)
            && !gate->isOn(Profile::SelfManagedHA, set, release.version.major);
    };
    return installer::checkInstallFiles(files);
}

Findings checkInstalls(const Cluster &cluster, const Release &release)
{
    Findings findings;
    for (const Install &install : installsAmong(cluster.files, *cluster.sources))
        findings += checkWithGates({.installConfig = decodedBy(install.installConfig, release.version),
                                    .agentConfig = decodedBy(install.agentConfig, release.version),
                                    .isAgentBased = install.isAgentBased},
                                   release);
    return findings;
}

void addInstallsTo(Coverage &coverage, const Cluster &cluster, const Release &release)
{
    using installer::ConfigFile;
    for (const ManifestFilePtr &file : cluster.files) {
        const QString kind = installerKindOf(*file);
        if (kind.isEmpty())
            continue;
        ++coverage.objects;
        ++coverage.checked;
        const bool isAgents = file->role == ManifestFile::Role::AgentConfig;
        const Field unchecked = installer::firstUncheckedField(
            decodedBy(file, release.version).config, isAgents ? ConfigFile::AgentConfig : ConfigFile::InstallConfig);
        if (unchecked->exists())
            coverage.unchecked.append({GapReason::RulesNotRun, unchecked.place(), kind});
    }
}

} // namespace slipway
