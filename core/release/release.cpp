#include "release/release.h"

#include "release/drafts.h"
#include "release/payload.h"

#include <QRegularExpression>

#include <algorithm>

namespace slipway {
namespace {

struct Clue {
    Version version;
    Place place;
};

std::optional<Clue> clueIn(const Field &field, QStringView text)
{
    return leadingVersion(text).transform([&](Version version) { return Clue{version, field.place()}; });
}

std::optional<Clue> hostedClusterTag(const Workspace &workspace)
{
    const ObjectPtr cluster = workspace.last(kinds::hostedCluster);
    if (!cluster || workspace.topology != Topology::Hosted)
        return std::nullopt;
    return clueIn(cluster->spec()["release"]["image"], releaseTagOf(*cluster));
}

std::optional<Clue> desiredVersion(const Workspace &workspace)
{
    const ObjectPtr clusterVersion = workspace.last(kinds::clusterVersion);
    const Field version = clusterVersion ? clusterVersion->field()["status"]["desired"]["version"] : Field();
    return clueIn(version, version->toString());
}

std::optional<Clue> highestAt(const Objects &objects, const FieldPath &path)
{
    std::optional<Clue> highest;
    for (const ObjectPtr &object : objects) {
        const Value value = valueAt(object->value, path);
        const auto version = leadingVersion(value.toString());
        if (version && (!highest || *version >= highest->version))
            highest = {*version, {object->file, value.position(), object->title(), pathToText(path)}};
    }
    return highest;
}

std::optional<Clue> newestKubelet(const Workspace &workspace)
{
    auto clue = highestAt(workspace.all(kinds::node), {"status", "nodeInfo", "kubeletVersion"});
    if (!clue)
        return clue;
    // Each release has the next minor of Kubernetes.
    const QList<Version> &releases = coveredReleases();
    const int steps = clue->version.minor - releaseFacts(releases.first()).kubernetes.minor;
    const int covered = std::clamp(steps, 0, static_cast<int>(releases.size()) - 1);
    clue->version = {releases[covered].major, releases[covered].minor + steps - covered};
    return clue;
}

std::optional<Clue> inferredRelease(const Workspace &workspace)
{
    return hostedClusterTag(workspace)
        .or_else([&] { return desiredVersion(workspace); })
        .or_else([&] {
            return highestAt(workspace.all(kinds::machineConfig),
                             {"metadata", "annotations", annotations::releaseVersion});
        })
        .or_else([&] { return newestKubelet(workspace); });
}

std::pair<Version, QString> chooseRelease(const Workspace &workspace, Findings &findings)
{
    const QList<Version> &releases = coveredReleases();
    const std::optional<Version> &setting = workspace.settings.release;
    if (setting && !releases.contains(*setting)) {
        findings.append({Rule::SettingsInvalid, workspace.settings.document["release"].place(),
                         phrase(u"Slipway does not know the release %1. Write %2.", setting->toString(),
                                alternatives(coveredReleaseNames()))});
    }
    if (workspace.request.release)
        return {*workspace.request.release, u"flag"_s};
    if (setting && releases.contains(*setting))
        return {*setting, settingsFileName.toString()};

    const auto clue = inferredRelease(workspace);
    if (!clue)
        return {defaultRelease, u"default"_s};
    const Version nearest =
        releases[std::max<qsizetype>(std::ranges::upper_bound(releases, clue->version) - releases.begin() - 1, 0)];
    if (nearest != clue->version) {
        findings.append({Rule::ReleaseNotCovered, clue->place,
                         phrase(u"This cluster runs %1, which Slipway does not cover, so the answers are for %2. "
                                u"Choose another with --release.",
                                clue->version.toString(), nearest.toString())});
    }
    return {nearest, clue->place.object};
}

} // namespace

Release releaseOf(const Workspace &workspace)
{
    Release release = releaseBeforeDrafts(workspace);
    applyDraftGates(workspace.settings.document["draftGates"], release);
    return release;
}

Release releaseBeforeDrafts(const Workspace &workspace)
{
    Findings findings;
    const auto [version, chosenBy] = chooseRelease(workspace, findings);
    Release release{releaseFacts(version)};
    release.profile = workspace.topology == Topology::Hosted ? Profile::Hypershift : Profile::SelfManagedHA;
    release.chosenBy = chosenBy;
    release.readingFindings = findings;
    if (!workspace.disk.payloadFolder.isEmpty())
        applyPayload(workspace.disk.payloadFolder, workspace.disk.payloadDocuments, release);
    return release;
}

QString releaseTagOf(const Object &object)
{
    return object.value["spec"]["release"]["image"].toString().section(u'@', 0, 0).section(u'/', -1).section(u':', 1);
}

bool isGateName(const QString &name)
{
    static const QRegularExpression pattern(uR"(\A[A-Za-z0-9-]++(?:\.[A-Za-z0-9-]++)*+\.?\z)"_s);
    return pattern.match(name).hasMatch();
}

} // namespace slipway
