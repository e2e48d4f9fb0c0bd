#include "release/newrelease.h"

#include "document/datafile.h"
#include "document/jsonwriter.h"
#include "release/layers.h"
#include "release/maturity.h"
#include "release/payload.h"

#include <QRegularExpression>

#include <algorithm>

namespace slipway {
namespace {

/// An even 4.y supports two minors and an odd one supports one, so that paused pools can go from even to even.
/// From 5.0 the cycle has three releases.
int lagSupportedBy(Version release)
{
    return release.major == 4 ? 2 - release.minor % 2 : 1 + release.minor % 3;
}

bool followsPromotionOrder(const Gate &gate, const GateMaturity &maturity, const Release &release)
{
    return std::ranges::all_of(allProfiles, [&](Profile profile) {
        const QStringList sets = featureSetsAt(maturity.of(profile), release.gates.featureSets);
        return std::ranges::all_of(release.gates.featureSets, [&](const QString &set) {
            return gate.isOn(profile, set, release.version.major) == sets.contains(set);
        });
    });
}

QString gateLine(const QString &name, const Gate &gate, const GateMaturity &maturity)
{
    QStringList parts{u"from: "_s + maturityName(maturity.standalone)};
    if (maturity.hosted != maturity.standalone)
        parts.append(u"hosted: "_s + maturityName(maturity.hosted));
    if (gate.scope != Gate().scope)
        parts.append(u"scope: "_s + gate.scope);
    if (!gate.team.isEmpty())
        parts.append(phrase(u"team: %1", toCompactJson(gate.team)));
    if (!gate.enhancement.isEmpty())
        parts.append(phrase(u"link: %1", toCompactJson(gate.enhancement)));
    return phrase(u"  %1: {%2}\n", name, parts.join(u", "));
}

Result<QString> changedGateLines(const ReleaseFacts &before, const Release &after)
{
    QString lines;
    for (const auto &[name, gate] : after.gates.gates.asKeyValueRange()) {
        const GateMaturity maturity = maturityOf(name, after).value_or(GateMaturity());
        if (!isGateName(name))
            return failure(u"The payload has a gate named %1, which no API server takes.", quoted(name));
        if (!followsPromotionOrder(gate, maturity, after))
            return failure(u"%1 is on in a feature set without being on in the wider ones, which a release file cannot "
                           u"state. Use the payload itself, with --payload.",
                           name);
        if (maturityOf(name, before) != maturity)
            lines += gateLine(name, gate, maturity);
    }
    for (const QString &name : before.gates.gates.keys()) {
        if (!after.gates.gates.contains(name))
            lines += phrase(u"  %1: ~\n", name);
    }
    return lines;
}

/// Lists the repositories that the release before names. Only the commit of openshift/api can be known here.
QString sourceLines(Version before, const QString &apiCommit)
{
    const Value file = readDataText(layersOf(u"gates"_s, before).last());
    QString lines = u"sources:\n"_s;
    for (const Value::Member &source : file["sources"].members()) {
        const bool isKnown = source.key == "openshift/api" && !apiCommit.isEmpty();
        lines += phrase(u"  %1: %2\n", source.key, isKnown ? apiCommit : u"not recorded"_s);
    }
    return lines;
}

} // namespace

Result<QByteArray> releaseFileFor(Version version, const QList<Value> &payloadDocuments, const QString &apiCommit)
{
    static const QRegularExpression commitId(uR"(\A[0-9a-f]{7,40}\z)"_s);
    if (!apiCommit.isEmpty() && !commitId.match(apiCommit).hasMatch())
        return failure(u"%1 is not a commit. Give 7 to 40 hexadecimal digits.", quoted(apiCommit));
    const QList<Version> &releases = coveredReleases();
    const auto later = std::ranges::lower_bound(releases, version);
    if (later == releases.begin() || version.major > newestMajor)
        return failure(u"A new release must be later than %1, with a major version up to %2.",
                       releases.first().toString(), newestMajor);
    const ReleaseFacts &before = releaseFacts(*std::prev(later));
    Release after{before};
    after.version = version;
    applyPayload({}, payloadDocuments, after);
    if (!after.hasOwnGates)
        return failure(u"The payload has no gate manifests for OpenShift %1. Name the folder that \"oc adm release "
                       u"extract\" wrote.",
                       version.major);

    return changedGateLines(before, after).transform([&](const QString &gates) {
        QString text = phrase(u"# OpenShift %1: what differs from %2. docs/releases.md describes the format.\n"
                              u"%3\nkubernetes: \"%4\"\nkubeletLag: {supported: %5, next: %6}\n",
                              version.toString(), before.version.toString(), sourceLines(before.version, apiCommit),
                              Version{before.kubernetes.major, before.kubernetes.minor + 1}.toString(),
                              lagSupportedBy(version), lagSupportedBy({version.major, version.minor + 1}));
        const auto sorted = [](QStringList sets) {
            sets.sort();
            return sets;
        };
        if (sorted(after.gates.featureSets) != sorted(before.gates.featureSets))
            text += phrase(u"featureSets: %1\n", toCompactJson(Value::strings(sorted(after.gates.featureSets))));
        return (gates.isEmpty() ? text : text + u"\ngates:\n"_s + gates).toUtf8();
    });
}

} // namespace slipway
