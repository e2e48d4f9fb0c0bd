#include "expand/installconfig.h"

#include "expand/expansion.h"
#include "host/disk.h"
#include "installer/generated.h"
#include "sources/installerfile.h"

#include <algorithm>

namespace slipway {
namespace {

QString agentConfigBeside(const ManifestFile &file)
{
    return joinPath(folderOf(file.source.path), installer::agentConfigName.toString());
}

/// The file's path, with its extension as the installer spells it.
QString installersPathOf(const ManifestFile &file)
{
    return joinPath(folderOf(file.source.path), withLowerCaseExtension(fileNameOf(file.source.path)));
}

bool hasUnreadAgentConfig(const ManifestFile &installConfig, const Sources &sources)
{
    return std::ranges::contains(sources.roots, installConfig.source.path, &ParsedRoot::path)
        && inspect(agentConfigBeside(installConfig)).type == EntryType::File;
}

bool showsRunningCluster(const Expansion &expansion)
{
    return !expansion.sources.dumpFiles.isEmpty()
        || std::ranges::any_of(expansion.index.appliedOf(kinds::machineConfig), [](const ObjectPtr &config) {
               return config->annotation(annotations::generatedBy).exists();
           });
}

Findings warnOfOtherInstallConfigs(const QList<Install> &installs, const ManifestFilePtr &inEffect)
{
    Findings findings;
    for (const Install &install : installs) {
        if (install.installConfig && install.installConfig != inEffect)
            findings.append({Rule::DuplicateObject, install.installConfig->document.place(),
                             phrase(u"A cluster has one install-config, and %1 is the one that counts. Open only one "
                                    u"cluster's folder.",
                                    inEffect->source.path)});
    }
    return findings;
}

Findings noteUnknownConfigs(const Install &install, const Field &config)
{
    const Field cause = installer::causeOfUnknownConfigs(config);
    if (!cause->exists() && !install.isAgentBased)
        return {};
    return {
        Finding(Rule::RenderNotExact, cause->exists() ? cause.place() : config.place(),
                phrase(u"The rendered configs are not exact: for %1, the installer adds MachineConfigs that Slipway "
                       u"does not know. Compare with \"oc get mc\" after the install.",
                       cause->exists() ? cause.key() : "an agent-based install"_ba))
            .as(Severity::Note)};
}

} // namespace

QList<Install> installsAmong(const QList<ManifestFilePtr> &files, const Sources &sources)
{
    QMap<QString, ManifestFilePtr> agentConfigs;
    for (const ManifestFilePtr &file : files) {
        if (file->role == ManifestFile::Role::AgentConfig)
            agentConfigs.insert(installersPathOf(*file), file);
    }
    QList<Install> installs;
    for (const ManifestFilePtr &file : files) {
        if (file->role != ManifestFile::Role::InstallConfig)
            continue;
        const ManifestFilePtr agentConfig = agentConfigs.take(agentConfigBeside(*file));
        installs.append({file, agentConfig, agentConfig || hasUnreadAgentConfig(*file, sources)});
    }
    for (const ManifestFilePtr &alone : std::as_const(agentConfigs))
        installs.append({nullptr, alone, true});
    return installs;
}

Install installInEffect(const QList<ManifestFilePtr> &files, const Sources &sources)
{
    Install inEffect;
    for (const Install &install : installsAmong(files, sources)) {
        if (install.installConfig || !inEffect.installConfig)
            inEffect = install;
    }
    return inEffect;
}

void expandAgentConfigs(Expansion &expansion)
{
    QSet<QString> paths;
    for (const ManifestFilePtr &file : std::as_const(expansion.files)) {
        if (file->role == ManifestFile::Role::InstallConfig)
            paths.insert(agentConfigBeside(*file));
    }
    for (qsizetype index = 0; !paths.isEmpty() && index < expansion.files.size(); ++index) {
        const ManifestFilePtr file = expansion.files.at(index);
        if (file->role == ManifestFile::Role::Manifests && paths.contains(installersPathOf(*file)))
            expansion.files[index] = std::make_shared<const ManifestFile>(readAgentConfig(file->source));
    }
}

Field expandInstallConfig(Expansion &expansion, Topology topology)
{
    const Sources &sources = expansion.sources;
    const Install install = installInEffect(sources.dumpFiles + expansion.files, sources);
    if (!install.installConfig)
        return {};
    const InstallerFile::Reading reading = install.installConfig->installer->readBy(
        sources.request.release ? sources.request.release : expansion.settings.release);
    const Field &config = reading.decoded.config;
    expansion.findings += warnOfOtherInstallConfigs(installsAmong(expansion.files, sources), install.installConfig);
    if (topology == Topology::Hosted || !config->exists() || showsRunningCluster(expansion))
        return config;

    for (const auto &[object, isSkippedByAgent] : reading.generated) {
        if (!(isSkippedByAgent && install.isAgentBased) && !expansion.index.find(object->type(), object->name, {}))
            expansion.index.add(object, expansion.findings);
    }
    expansion.findings += noteUnknownConfigs(install, config);
    return config;
}

} // namespace slipway
