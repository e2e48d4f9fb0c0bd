#include "export/payload.h"

#include "document/jsonwriter.h"
#include "release/payload.h"

#include <algorithm>

namespace slipway {
namespace {

GateManifest manifestFor(Profile profile, const QString &set, int major, const GateFacts &facts)
{
    GateManifest manifest{profile, set, {major}};
    for (const auto &[name, gate] : facts.gates.asKeyValueRange()) {
        if (gate.isOn(profile, set, major))
            manifest.enabled.append(name);
        else if (gate.profiles.contains(profile))
            manifest.disabled.append(name);
    }
    return manifest;
}

/// Neighbouring majors with equal lists share a file.
QList<GateManifest> manifestsByMajors(Profile profile, const QString &set, const GateFacts &facts)
{
    QList<GateManifest> manifests;
    for (int major = oldestMajor; major <= newestMajor; ++major) {
        const GateManifest next = manifestFor(profile, set, major, facts);
        if (!manifests.isEmpty() && manifests.last().enabled == next.enabled)
            manifests.last().majors.append(major);
        else
            manifests.append(next);
    }
    return manifests;
}

Value namesOrNull(const QStringList &names)
{
    Value::Items items;
    for (const QString &name : names)
        items.append(Value::map({{"name", name}}));
    return items.isEmpty() ? Value(nullptr) : Value::list(items);
}

QByteArray manifestText(const GateManifest &manifest, const Behaviours &behaviours)
{
    QStringList majors;
    for (const int major : manifest.majors)
        majors.append(toText(major));
    Value::Members marks{{profileAnnotation(manifest.profile), gateManifestMark}};
    if (!majors.isEmpty())
        marks += {{annotations::featureSet, manifest.featureSet}, {annotations::majorVersions, majors.join(u',')}};
    const Value lists = Value::map(
        {{"disabled", namesOrNull(manifest.disabled)}, {"enabled", namesOrNull(manifest.enabled)}, {"version", ""}});
    const Value object = Value::map({
        {"apiVersion", "config.openshift.io/v1"},
        {"kind", "FeatureGate"},
        {"metadata",
         Value::map({{"annotations", Value::map(marks)},
                     {"creationTimestamp", behaviours.gateManifestsHaveTimestamp ? Value(nullptr) : Value()},
                     {"name", "cluster"}})},
        {"spec",
         Value::map(
             {{"featureSet", manifest.featureSet == featureSets::standard ? Value() : Value(manifest.featureSet)}})},
        {"status", Value::map({{"featureGates", Value::list({lists})}})},
    });
    return toIndentedJson(object, 4) + '\n';
}

QString tableLine(const QStringList &cells)
{
    return u"| "_s + cells.join(u"| ") + u" |\n"_s;
}

QByteArray featuresTable(const QList<GateManifest> &manifests)
{
    // Of several files for one column, the last decides.
    QMap<std::pair<QString, QString>, QSet<QString>> enabledByColumn;
    QMap<QString, QStringList> cellsByGate;
    for (const GateManifest &manifest : manifests) {
        enabledByColumn[{manifest.featureSet, profileName(manifest.profile)}] = {manifest.enabled.begin(),
                                                                                 manifest.enabled.end()};
        for (const QString &name : manifest.enabled + manifest.disabled)
            cellsByGate.insert(name, {name});
    }
    QStringList titles{u"FeatureGate "_s};
    QStringList rules{u"------ "_s};
    const QString enabledCell = uR"(<span style="background-color: #519450">Enabled</span> )"_s;
    for (const auto &[column, enabled] : enabledByColumn.asKeyValueRange()) {
        titles.append(phrase(u"%1 on %2 ", column.first, column.second));
        rules.append(u"--- "_s);
        for (const auto &[name, cells] : cellsByGate.asKeyValueRange())
            cells.append(enabled.contains(name) ? enabledCell : QString());
    }
    QList<QStringList> rows = cellsByGate.values();
    std::ranges::stable_sort(rows, {}, [&](const QStringList &cells) { return cells.count(enabledCell); });
    QString table = tableLine(titles) + tableLine(rules);
    for (const QStringList &cells : std::as_const(rows))
        table += tableLine(cells);
    return table.toUtf8();
}

} // namespace

QString GateManifest::path() const
{
    QString run;
    if (!majors.isEmpty())
        run = majors.size() == 1 ? phrase(u"%1-", majors.first()) : phrase(u"%1-%2-", majors.first(), majors.last());
    return phrase(u"payload-manifests/featuregates/featureGate-%1%2-%3.yaml", run, profileName(profile), featureSet);
}

QList<GateManifest> gateManifestsOf(const ReleaseFacts &release)
{
    QList<GateManifest> manifests;
    for (const Profile profile : allProfiles) {
        for (const QString &set : release.gates.featureSets) {
            if (release.behaviours.payloadServesMajors) {
                manifests += manifestsByMajors(profile, set, release.gates);
            } else {
                manifests.append(manifestFor(profile, set, release.version.major, release.gates));
                manifests.last().majors.clear();
            }
        }
    }
    std::ranges::sort(manifests, {}, &GateManifest::path);
    return manifests;
}

QList<FileToWrite> payloadFilesOf(const ReleaseFacts &release)
{
    const QList<GateManifest> manifests = gateManifestsOf(release);
    QList<FileToWrite> files{{u"features.md"_s, featuresTable(manifests)}};
    for (const GateManifest &manifest : manifests)
        files.append({manifest.path(), manifestText(manifest, release.behaviours)});
    return files;
}

} // namespace slipway
