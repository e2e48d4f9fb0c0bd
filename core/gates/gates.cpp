#include "gates/gates.h"

#include "document/fix.h"
#include "gates/kubernetesgates.h"
#include "release/payload.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace slipway {
namespace {

QMap<QString, GateState> statesOfSet(const QString &featureSet, const Place &selectedAt, const Release &release)
{
    QMap<QString, GateState> states;
    for (const auto &[name, gate] : release.gates.gates.asKeyValueRange()) {
        if (gate.profiles.contains(release.profile))
            states.insert(name,
                          {release.isOn(gate, featureSet), gate.isDraft ? GateReason::Draft : GateReason::FeatureSet,
                           selectedAt});
    }
    return states;
}

void pointAtDrafts(const Field &drafts, QMap<QString, GateState> &states)
{
    for (const Field &draft : drafts.items() | std::views::reverse) {
        if (const auto state = states.find(draft["name"]->toString());
            state != states.end() && state->reason == GateReason::Draft)
            state->place = draft.place();
    }
}

bool checkSetIsKnown(const Selection &selection, const Release &release, Findings &findings)
{
    QStringList writable = release.gates.featureSets + QStringList{featureSets::custom};
    writable.removeAll(featureSets::standard);
    if (selection.featureSet.isEmpty() || writable.contains(selection.featureSet))
        return true;
    const Finding unknown(Rule::GateSetUnknown, selection.place(),
                          phrase(u"OpenShift %1 has no feature set %2. Write %3; for Default, leave featureSet out.",
                                 release.version.toString(), quoted(selection.featureSet), alternatives(writable)));
    findings.append(unknown.withFix(nearestValueFix(selection.featureSet, writable)));
    return false;
}

bool checkListsAreApart(const Selection &selection, Findings &findings)
{
    const qsizetype before = findings.size();
    const QStringList enabled = selection.forcedNames(true);
    for (const ForcedGate &gate : selection.forced) {
        if (!gate.isOn && enabled.contains(gate.name)) {
            findings.append(
                {Rule::GateBothLists, gate.place,
                 phrase(
                     u"%1 is forced both on and off. The operator then goes Degraded and an install fails. Remove one.",
                     gate.name)});
        }
    }
    return findings.size() == before;
}

/// Empty if no other release has the gate.
QString hintAboutOtherReleases(const QString &name, const Release &release)
{
    const QList<Version> &releases = coveredReleases();
    const auto has = [&](Version version) {
        const GateFacts &facts = releaseFacts(version).gates;
        return facts.gates.contains(name) || facts.kubernetesGates.contains(name);
    };
    for (qsizetype index = releases.indexOf(release.version) - 1; index >= 0; --index) {
        if (has(releases[index]))
            return phrase(u" It was dropped in %1: remove it.", releases[index + 1].toString());
    }
    for (const Version later : releases) {
        if (later > release.version && has(later))
            return phrase(u" It arrives in %1.", later.toString());
    }
    return {};
}

Finding unknownGateFinding(const ForcedGate &gate, const Release &release)
{
    const auto saying = [&](const QString &hint) {
        return Finding(Rule::GateUnknown, gate.place,
                       phrase(u"OpenShift %1 has no gate %2, and ignores it without an error.%3",
                              release.version.toString(), gate.name, hint));
    };
    if (const QString hint = hintAboutOtherReleases(gate.name, release); !hint.isEmpty())
        return saying(hint);
    const QStringList names = release.gates.gates.keys() + release.gates.kubernetesGates.keys();
    const QString guess = didYouMean(gate.name, names);
    return saying(guess.isEmpty() ? u" Check its spelling."_s : guess).withFix(nearestValueFix(gate.name, names));
}

void force(const ForcedGate &gate, const Release &release, Gates &gates)
{
    const auto report = [&](Rule rule, const QString &message) { gates.findings.append({rule, gate.place, message}); };
    const auto known = release.gates.gates.constFind(gate.name);
    const bool isManagementSide =
        release.profile == Profile::Hypershift && release.gates.managementGates.contains(gate.name);
    if (known != release.gates.gates.cend() && known->profiles.contains(release.profile)) {
        if (release.isOn(*known, featureSets::standard) == gate.isOn)
            report(Rule::GateRedundant,
                   phrase(u"%1 is %2 in Default already. This line can go.", gate.name, gate.isOn ? "on" : "off"));
    } else if (const auto upstream = release.gates.kubernetesGates.constFind(gate.name);
               upstream != release.gates.kubernetesGates.cend()) {
        report(
            Rule::GateKubernetes,
            phrase(u"%1 is a gate of Kubernetes (%2), not of OpenShift. It reaches the kubelet and the API server as "
                   u"it is.",
                   gate.name, upstream->stage));
    } else {
        gates.findings.append(unknownGateFinding(gate, release));
    }
    if (isManagementSide)
        report(Rule::GateManagementSide,
               phrase(u"The HyperShift operator has its own gate %1, which no HostedCluster changes. Set "
                      u"HYPERSHIFT_FEATURESET when you install it.",
                      gate.name));
    gates.states.insert(gate.name, {gate.isOn, GateReason::Forced, gate.place});
}

void handleMissingLists(const Release &release, Gates &gates)
{
    const Selection &selection = gates.selection;
    const bool isFeatureGate = selection.source == Selection::Source::FeatureGate;
    const QString remedy = selection.source == Selection::Source::InstallConfig ? u"List a gate under featureGates."_s
                                                                                : u"Add \"customNoUpgrade: {}\"."_s;
    const auto finding = [&](const QString &effect) {
        return Finding(Rule::GateCustomEmpty, selection.place(),
                       phrase(u"CustomNoUpgrade without its lists %1. %2", effect, remedy));
    };
    if (isFeatureGate && release.behaviours.emptyCustomPublishesNothing) {
        gates.states.clear();
        gates.findings.append(finding(u"makes this release publish no gates at all"_s));
    } else if (isFeatureGate) {
        gates.findings.append(
            finding(u"equals Default in a running cluster, but crashes an install"_s).as(Severity::Warning));
    } else {
        gates.findings.append(finding(u"crashes the program that renders the gates"_s));
    }
}

void compareWithStatus(const Release &release, Gates &gates)
{
    if (gates.selection.source != Selection::Source::FeatureGate)
        return;
    for (const Field &entry : gates.selection.object->field()["status"]["featureGates"].items()) {
        if (leadingVersion(entry["version"]->toString()) != release.version)
            continue;
        QStringList differing;
        for (const bool isOn : {true, false}) {
            const QStringList published = gateNamesIn(entry.value()[isOn ? "enabled" : "disabled"]);
            const QStringList resolved = gates.names(isOn);
            std::ranges::copy_if(published + resolved, std::back_inserter(differing), [&](const QString &name) {
                return published.contains(name) != resolved.contains(name);
            });
        }
        differing.removeDuplicates();
        if (!differing.isEmpty()) {
            gates.findings.append({Rule::GateStatusDiffers, entry.place(),
                                   phrase(u"The status for %1 differs from this result in %2. If the spec is "
                                          u"unchanged, that patch release has other "
                                          "gates: pass its payload with --payload.",
                                          entry["version"]->toString(), listed(differing, 3))});
        }
    }
}

} // namespace

bool Gates::isUpgradeable() const
{
    return !isOneWay(featureSet);
}

QStringList Gates::names(bool isOn) const
{
    QStringList found;
    for (const auto &[name, state] : states.asKeyValueRange()) {
        if (state.isOn == isOn)
            found.append(name);
    }
    return found;
}

Gates resolveGates(const ClusterReader &cluster, const Release &release)
{
    Gates gates = defaultGates(release);
    gates.findings = release.gateFindings;
    gates.selection = selectionOf(cluster, gates.findings);
    const Selection &selection = gates.selection;

    if (checkSetIsKnown(selection, release, gates.findings) && !selection.featureSet.isEmpty())
        gates.featureSet = selection.featureSet;
    const bool isCustom = gates.featureSet == featureSets::custom;
    gates.states = statesOfSet(isCustom ? featureSets::standard : gates.featureSet,
                               selection.source == Selection::Source::None ? Place() : selection.place(), release);
    pointAtDrafts(cluster.setting("draftGates"), gates.states);
    if (isCustom && !selection.hasLists)
        handleMissingLists(release, gates);
    if (checkListsAreApart(selection, gates.findings)) {
        for (const ForcedGate &gate : selection.forced)
            force(gate, release, gates);
    }

    if (!gates.isUpgradeable()) {
        gates.findings.append({Rule::GateNoUpgrade, selection.place(),
                               phrase(u"%1 cannot be undone, and blocks minor upgrades for good. Use it only on "
                                      u"clusters that you can throw away.",
                                      gates.featureSet)});
    }
    if (gates.featureSet == featureSets::okd)
        gates.findings.append({Rule::GateOkdOnly, selection.place(),
                               u"Only OKD builds take this set; OpenShift refuses it. Leave featureSet out there."_s});
    gates.findings += checkKubernetesGates(gates.states, release.gates);
    compareWithStatus(release, gates);
    return gates;
}

Gates defaultGates(const Release &release)
{
    return {.featureSet = featureSets::standard, .states = statesOfSet(featureSets::standard, {}, release)};
}

QString reasonName(GateReason reason)
{
    switch (reason) {
    case GateReason::FeatureSet:
        return u"featureSet"_s;
    case GateReason::Forced:
        return u"forced"_s;
    case GateReason::Draft:
        return u"draft"_s;
    }
    std::unreachable();
}

QString describeReason(const QString &gate, const Gates &gates, const Release &release)
{
    const GateState state = gates.states.value(gate);
    if (state.reason == GateReason::Forced)
        return state.isOn ? u"forced on"_s : u"forced off"_s;
    const QString prefix = state.reason == GateReason::Draft ? u"draft: "_s : QString();
    for (const QLatin1StringView set :
         {featureSets::standard, featureSets::techPreview, featureSets::devPreview, featureSets::okd}) {
        if (release.isOn(release.gates.gates.value(gate), set))
            return phrase(state.isOn ? u"%1part of %2"_s : u"%1needs %2"_s, prefix, describeFeatureSet(set));
    }
    return prefix + u"in no feature set"_s;
}

QString describeFeatureSet(QString featureSet)
{
    return featureSet.remove(u"NoUpgrade"_s).replace(u"Preview"_s, u" Preview"_s);
}

bool isOneWay(const QString &featureSet)
{
    return featureSet.endsWith(u"NoUpgrade");
}

} // namespace slipway
