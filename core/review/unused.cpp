#include "review/unused.h"

#include "expand/budget.h"
#include "host/disk.h"
#include "machineconfig/generators/kubeletconf.h"
#include "mistakes/checks.h"
#include "review/unusedbutane.h"
#include "sources/installerfile.h"
#include "workspace/workspace.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

QList<ManifestFilePtr> unusedFilesOf(const Cluster &cluster)
{
    return cluster.coversUnused ? cluster.workspace->unusedFiles : QList<ManifestFilePtr>();
}

/// Of the fields that the API server takes as they come.
Findings checkEmbeddedKeys(const Object &object, const Release &release)
{
    Findings findings;
    if (const Field conf = object.spec()["kubeletConfig"]; object.is(kinds::kubeletConfig) && conf->isMap())
        decodeKubeletConf(conf, release, findings);
    const Field config = object.spec()["config"];
    const std::optional<Version> version = leadingVersion(config["ignition"]["version"]->toString());
    if (object.is(kinds::machineConfig) && version && version->major == 3)
        findings += checkIgnitionKeys(config, *version);
    return findings;
}

Findings checkInstallersKeys(const InstallerFile &file, Version release)
{
    installer::DecodedConfig decoded = file.readBy(release).decoded;
    const QSet<QString> badValues(decoded.unreadable.cbegin(), decoded.unreadable.cend());
    decoded.findings.removeIf([&](const Finding &finding) { return badValues.contains(finding.place.field); });
    return decoded.findings;
}

bool isAboutAName(const Finding &finding)
{
    constexpr std::array rules{Rule::SchemaUnknownField, Rule::KubeletConfigUnknownField, Rule::IgnitionUnknownKey,
                               Rule::ButaneUnknownKey};
    // A key such as $patch tells of a patch that nothing lists yet.
    return std::ranges::contains(rules, finding.rule) && !finding.place.field.contains(u'$');
}

} // namespace

UnusedCheck checkUnusedFiles(const Cluster &cluster, const Release &release, const UnusedCheck *previous)
{
    const QList<ManifestFilePtr> files = ExpansionBudget().admit(unusedFilesOf(cluster));
    if (files.isEmpty())
        return {};
    UnusedCheck check;
    Cluster library{.sources = cluster.sources};
    Findings found;
    for (const ManifestFilePtr &file : files) {
        check.findings += errorsOf(file->findings);
        if (file->installer)
            check.findings += checkInstallersKeys(*file->installer, release.version);
        for (const ObjectPtr &object : file->objects) {
            library.index.add(object, found);
            found += checkEmbeddedKeys(*object, release);
        }
    }
    for (const ManifestFilePtr &file : translateUnusedButane(cluster))
        found += file->findings;
    // The cluster that takes them one day may have any feature set, and this one has the most fields.
    check.schemas = validateSchemas(library, schemaSourceOf(cluster, release, featureSets::devPreview), nullptr,
                                    previous ? &previous->schemas : nullptr);
    std::ranges::copy_if(check.schemas.findings + found, std::back_inserter(check.findings), isAboutAName);
    return check;
}

QList<Gap> unusedFolders(const Cluster &cluster)
{
    QList<Gap> gaps;
    QHash<QString, qsizetype> indexByFolder;
    for (const ManifestFilePtr &file : unusedFilesOf(cluster)) {
        const QString folder = folderOf(file->source.path);
        if (const auto known = indexByFolder.constFind(folder); known != indexByFolder.cend()) {
            ++gaps[*known].count;
        } else {
            indexByFolder.insert(folder, gaps.size());
            gaps.append({GapReason::Unused, {.file = file->source.path, .position = {1, 1}}});
        }
    }
    return gaps;
}

QList<Gap> looseManifests(const Cluster &cluster)
{
    QList<Gap> gaps;
    for (const ManifestFilePtr &file : unusedFilesOf(cluster)) {
        if (!cluster.workspace->loosePaths.contains(file->source.path))
            continue;
        const auto hidesSomething = [](const Finding &finding) {
            return finding.isError() || finding.rule == Rule::PlaceholderObject
                || finding.rule == Rule::PatchNotApplied;
        };
        if (file->objects.isEmpty() || std::ranges::any_of(file->findings, hidesSomething)) {
            gaps.append({GapReason::Unused, {.file = file->source.path}});
            continue;
        }
        for (const ObjectPtr &object : file->objects)
            gaps.append({GapReason::Unused, object->place()});
    }
    return gaps;
}

} // namespace slipway
