#include "release/payload.h"

namespace slipway {
namespace {

Majors majorsOf(const Object &manifest)
{
    const Value &list = manifest.annotation(annotations::majorVersions);
    Majors majors;
    for (const QString &major : list.toString().split(u',')) {
        if (const int number = major.toInt(); number >= oldestMajor && number <= newestMajor)
            majors.set(number);
    }
    return list.exists() ? majors : majors.set();
}

void addManifest(const Value &lists, const Placement &placement, const Release &builtIn, GateFacts &facts)
{
    const bool applies = placement.majors.test(builtIn.version.major);
    if (applies && !facts.featureSets.contains(placement.featureSet))
        facts.featureSets.append(placement.featureSet);
    const QStringList enabled = gateNamesIn(lists["enabled"]);
    for (const QString &name : enabled + gateNamesIn(lists["disabled"])) {
        if (!facts.gates.contains(name)) {
            Gate &gate = facts.gates[name] = builtIn.gates.gates.value(name);
            gate.profiles.clear();
            gate.enabledIn.clear();
        }
        if (QList<Profile> &profiles = facts.gates[name].profiles; applies && !profiles.contains(placement.profile))
            profiles.append(placement.profile);
    }
    for (const QString &name : enabled)
        facts.gates[name].enabledIn.append(placement);
}

} // namespace

QByteArray profileAnnotation(Profile profile)
{
    return profile == Profile::Hypershift ? "include.release.openshift.io/ibm-cloud-managed"_ba
                                          : "include.release.openshift.io/self-managed-high-availability"_ba;
}

void applyPayload(const QString &folder, const QList<Value> &documents, Release &release)
{
    GateFacts facts = release.gates;
    facts.featureSets.clear();
    facts.gates.clear();
    bool hasDefault = false;
    bool servesMajors = false;
    bool hasTimestamp = false;
    for (const Value &document : documents) {
        const Object manifest(document, {});
        for (const Profile profile : allProfiles) {
            if (!manifest.is(kinds::featureGate)
                || manifest.annotation(profileAnnotation(profile)).utf8() != gateManifestMark)
                continue;
            const QString set = document["spec"]["featureSet"].toString();
            const Placement placement{profile, set.isEmpty() ? featureSets::standard : set, majorsOf(manifest)};
            addManifest(document["status"]["featureGates"].items().value(0), placement, release, facts);
            hasDefault |= set.isEmpty() && profile == release.profile && placement.majors.test(release.version.major);
            servesMajors |= !placement.majors.all();
            hasTimestamp |= document["metadata"]["creationTimestamp"].exists();
        }
    }
    if (!hasDefault) {
        release.gateFindings.append(
            {Rule::PayloadNoGates,
             {.file = folder},
             phrase(
                 u"This payload has no Default gate manifest for %1 on OpenShift %2, so the built-in gates are used. "
                 "Name the folder that \"oc adm release extract\" wrote.",
                 profileName(release.profile), release.version.major)});
        return;
    }
    release.gates = facts;
    release.behaviours.payloadServesMajors = servesMajors;
    release.behaviours.gateManifestsHaveTimestamp = hasTimestamp && !servesMajors;
    release.hasOwnGates = true;
}

QStringList gateNamesIn(const Value &list)
{
    QStringList names;
    for (const Value &entry : list.items())
        names.append(entry["name"].toString());
    return names;
}

} // namespace slipway
