#include "release/payload.h"

#include <array>

namespace slipway {
namespace {

constexpr std::array<std::pair<Profile, const char *>, 2> profileAnnotations{{
    {Profile::SelfManagedHA, "include.release.openshift.io/self-managed-high-availability"},
    {Profile::Hypershift, "include.release.openshift.io/ibm-cloud-managed"},
}};

Majors majorsOf(const Object &manifest)
{
    const Value &list = manifest.annotation("release.openshift.io/major-version");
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

void applyPayload(const QString &folder, const QList<Value> &documents, Release &release)
{
    GateFacts facts = release.gates;
    facts.featureSets.clear();
    facts.gates.clear();
    bool hasDefault = false;
    bool servesMajors = false;
    for (const Value &document : documents) {
        const Object manifest(document, {});
        for (const auto &[profile, annotation] : profileAnnotations) {
            if (!manifest.is(kinds::featureGate)
                || manifest.annotation(annotation).utf8() != "false-except-for-the-config-operator")
                continue;
            const QString set = document["spec"]["featureSet"].toString();
            const Placement placement{profile, set.isEmpty() ? featureSets::standard : set, majorsOf(manifest)};
            addManifest(document["status"]["featureGates"].items().value(0), placement, release, facts);
            hasDefault |= set.isEmpty() && profile == release.profile && placement.majors.test(release.version.major);
            servesMajors |= !placement.majors.all();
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
