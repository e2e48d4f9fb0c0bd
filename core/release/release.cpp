#include "release/release.h"

#include "kube/node.h"
#include "release/drafts.h"
#include "release/payload.h"

#include <QRegularExpression>

#include <algorithm>

namespace slipway {
namespace {

struct ReleaseHint {
    Version version;
    Place place;
};

std::optional<ReleaseHint> releaseHintIn(const Field &field, QStringView text)
{
    return leadingVersion(text).transform([&](Version version) { return ReleaseHint{version, field.place()}; });
}

std::optional<ReleaseHint> hostedClusterTag(const Cluster &cluster)
{
    const ObjectPtr hostedCluster = cluster.last(kinds::hostedCluster);
    if (!hostedCluster || cluster.topology != Topology::Hosted)
        return std::nullopt;
    return releaseHintIn(hostedCluster->spec()["release"]["image"], releaseTagOf(*hostedCluster));
}

std::optional<ReleaseHint> desiredVersion(const Cluster &cluster)
{
    const ObjectPtr clusterVersion = cluster.last(kinds::clusterVersion);
    const Field root = clusterVersion ? clusterVersion->field() : Field();
    const Field running = root["status"]["desired"]["version"];
    const Field wanted = root["spec"]["desiredUpdate"]["version"];
    const Field channel = root["spec"]["channel"];
    return releaseHintIn(running, running->toString())
        .or_else([&] { return releaseHintIn(wanted, wanted->toString()); })
        .or_else([&] { return releaseHintIn(channel, channel->toString().section(u'-', -1)); });
}

std::optional<ReleaseHint> highestAt(const Objects &objects, const FieldPath &path)
{
    std::optional<ReleaseHint> highest;
    for (const ObjectPtr &object : objects) {
        const Value value = valueAt(object->value, path);
        const auto version = leadingVersion(value.toString());
        if (version && (!highest || *version >= highest->version))
            highest = {*version, fieldAt(object->field(), path).place()};
    }
    return highest;
}

std::optional<ReleaseHint> newestKubelet(const Cluster &cluster)
{
    auto hint = highestAt(cluster.all(kinds::node), kubeletVersionPath());
    if (!hint)
        return hint;
    // Each release has the next minor of Kubernetes.
    const QList<Version> &releases = coveredReleases();
    const int steps = hint->version.minor - releaseFacts(releases.first()).kubernetes.minor;
    const int covered = std::clamp(steps, 0, static_cast<int>(releases.size()) - 1);
    hint->version = {releases[covered].major, releases[covered].minor + steps - covered};
    return hint;
}

std::optional<ReleaseHint> inferredRelease(const Cluster &cluster)
{
    return hostedClusterTag(cluster)
        .or_else([&] { return desiredVersion(cluster); })
        .or_else([&] {
            return highestAt(cluster.all(kinds::machineConfig),
                             {"metadata", "annotations", annotations::releaseVersion});
        })
        .or_else([&] { return newestKubelet(cluster); });
}

std::pair<Version, QString> chooseRelease(const Cluster &cluster, Findings &findings)
{
    const QList<Version> &releases = coveredReleases();
    const std::optional<Version> &setting = cluster.settings.release;
    if (setting && !releases.contains(*setting)) {
        findings.append({Rule::SettingsInvalid, cluster.settings.document["release"].place(),
                         phrase(u"Slipway does not know the release %1. Write %2.", setting->toString(),
                                alternatives(coveredReleaseNames()))});
    }
    if (cluster.release)
        return {*cluster.release, u"flag"_s};
    if (setting && releases.contains(*setting))
        return {*setting, settingsFileName.toString()};

    const auto hint = inferredRelease(cluster);
    if (!hint)
        return {defaultRelease, u"default"_s};
    const Version nearest = nearestCoveredRelease(hint->version);
    if (nearest != hint->version) {
        findings.append({Rule::ReleaseNotCovered, hint->place,
                         phrase(u"This cluster runs %1, which Slipway does not cover, so the answers are for %2. "
                                u"Choose another with --release.",
                                hint->version.toString(), nearest.toString())});
    }
    return {nearest, hint->place.object.title()};
}

} // namespace

Release releaseOf(const Cluster &cluster)
{
    Release release = releaseBeforeDrafts(cluster);
    applyDraftGates(cluster.settings.document["draftGates"], release);
    return release;
}

Release releaseBeforeDrafts(const Cluster &cluster)
{
    Findings findings;
    const auto [version, chosenBy] = chooseRelease(cluster, findings);
    Release release{releaseFacts(version)};
    release.profile = cluster.topology == Topology::Hosted ? Profile::Hypershift : Profile::SelfManagedHA;
    release.chosenBy = chosenBy;
    release.readingFindings = findings;
    if (!cluster.payload.folder.isEmpty())
        applyPayload(cluster.payload.folder, cluster.payload.documents, release);
    return release;
}

Version nearestCoveredRelease(Version version)
{
    const QList<Version> &releases = coveredReleases();
    return releases[std::max<qsizetype>(std::ranges::upper_bound(releases, version) - releases.begin() - 1, 0)];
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
