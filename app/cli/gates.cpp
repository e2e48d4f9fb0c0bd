#include "gatetables.h"
#include "rendered.h"

#include "gates/about.h"
#include "review/review.h"

namespace slipway {
namespace {

Value::Members gatesAsJson(const Gates &gates, const Release &release)
{
    Value::Members reasons;
    Value::Members about;
    for (const auto &[name, state] : gates.states.asKeyValueRange()) {
        reasons.append({name.toUtf8(), reasonName(state.reason)});
        about.append({name.toUtf8(), unlessZero(aboutGate(name))});
    }
    return {
        {"profile", profileName(release.profile)},
        {"featureSet", gates.featureSet},
        {"upgradeable", gates.isUpgradeable()},
        {"selectedBy", textOrNull(gates.selection.selectedBy())},
        {"enabled", Value::strings(gates.names(true))},
        {"disabled", Value::strings(gates.names(false))},
        {"reasons", Value::map(reasons)},
        {"about", Value::map(about)},
        {"managementGates",
         release.profile == Profile::Hypershift ? Value::strings(release.gates.managementGates) : Value()},
    };
}

void printGates(const Terminal &out, const Gates &gates, const Release &release)
{
    QList<Row> rows;
    for (const bool isOn : {true, false}) {
        for (const QString &name : gates.names(isOn)) {
            const bool isUsual = gates.states[name].reason == GateReason::FeatureSet;
            rows.append({{name},
                         {isOn ? u"on"_s : u"off"_s, isOn ? Ink::Green : Ink::Dim},
                         {describeReason(name, gates, release), isUsual ? Ink::Dim : Ink::Bold},
                         {aboutGate(name)}});
        }
    }
    out.table({u"GATE"_s, u"STATE"_s, u"WHY"_s, u"WHAT IT DOES"_s}, rows);
    const QString source = gates.selection.selectedBy();
    out.line();
    out.line(
        {{gates.featureSet, Ink::Bold},
         {phrase(u"%1 on %2: %3 on, %4 off. ", source.isEmpty() ? source : phrase(u" (from %1)", source),
                 profileName(release.profile), gates.names(true).size(), gates.names(false).size())},
         gates.isUpgradeable() ? Cell{u"The cluster can upgrade."_s} : Cell{u"Upgrades are blocked."_s, Ink::Yellow}});
    if (release.profile == Profile::Hypershift) {
        out.line({{phrase(u"The HyperShift operator has gates of its own, which no HostedCluster changes: %1.",
                          listed(release.gates.managementGates)),
                   Ink::Dim}});
    }
}

Outcome runGates(const Invocation &invocation)
{
    const bool wantsMatrix = invocation.has(u"matrix");
    const bool wantsHistory = invocation.has(u"history");
    const QString gate = invocation.option(u"history");
    const GateHistory history = wantsHistory ? historyOf(gate) : GateHistory();
    if (wantsHistory && !history.isKnown())
        return failure(u"No release from %1 to %2 has a gate %3.%4", coveredReleaseNames().first(),
                       coveredReleaseNames().last(), quoted(gate), didYouMean(gate, gatesOfAllReleases()));
    if (wantsHistory && wantsMatrix)
        return failure(u"Give either --matrix or --history.");
    return readCluster(invocation.request).transform([&](const ClusterPtr &cluster) {
        const Release release = releaseOf(*cluster);
        const Gates gates = resolveGates(*cluster, release);
        const auto json = [&] {
            return gatesAsJson(gates, release)
                + Value::Members{{"matrix", wantsMatrix ? matrixAsJson(release) : Value()},
                                 {"history", wantsHistory ? historyAsJson(gate, history) : Value()}};
        };
        const auto text = [&](const Terminal &out) {
            if (wantsMatrix)
                printMatrix(out, release);
            else if (wantsHistory)
                printHistory(out, gate, history);
            else
                printGates(out, gates, release);
        };
        return deliver(invocation, *cluster, release,
                       {finishFindings(readingFindings(*cluster, release) + gates.findings, *cluster), json, text});
    });
}

} // namespace

Command gatesCommand()
{
    return {u"gates"_s,
            u"Show which feature gates are on, and why"_s,
            {{u"matrix"_s, u"show every gate in every feature set and profile"_s},
             {u"history"_s, u"show one gate in each release"_s, u"NAME"_s}},
            {u"gates featuregate.yaml"_s, u"gates --history KarpenterOperator"_s,
             u"gates --release 5.0 --topology hosted"_s, u"gates manifests --payload release-manifests -o json"_s},
            runGates};
}

} // namespace slipway
