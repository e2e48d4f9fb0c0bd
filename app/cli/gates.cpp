#include "rendered.h"

#include "review/review.h"

namespace slipway {
namespace {

Value::Members gatesAsJson(const Gates &gates, const Release &release)
{
    Value::Members reasons;
    for (const auto &[name, state] : gates.states.asKeyValueRange())
        reasons.append({name.toUtf8(), reasonName(state.reason)});
    return {
        {"profile", profileName(release.profile)},
        {"featureSet", gates.featureSet},
        {"upgradeable", gates.isUpgradeable()},
        {"selectedBy", textOrNull(gates.selection.selectedBy())},
        {"enabled", Value::strings(gates.names(true))},
        {"disabled", Value::strings(gates.names(false))},
        {"reasons", Value::map(reasons)},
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
                         {reasonInWords(name, gates, release), isUsual ? Ink::Dim : Ink::Bold}});
        }
    }
    out.table({u"GATE"_s, u"STATE"_s, u"WHY"_s}, rows);
    const QString source = gates.selection.selectedBy();
    out.line();
    out.line(
        {{gates.featureSet, Ink::Bold},
         {phrase(u"%1 on %2: %3 on, %4 off. ", source.isEmpty() ? source : phrase(u" (from %1)", source),
                 profileName(release.profile), gates.names(true).size(), gates.names(false).size())},
         gates.isUpgradeable() ? Cell{u"The cluster can upgrade."_s} : Cell{u"Upgrades are blocked."_s, Ink::Yellow}});
}

Outcome runGates(const Invocation &invocation)
{
    return readWorkspace(invocation.request).transform([&](const WorkspacePtr &workspace) {
        const Release release = releaseOf(*workspace);
        const Gates gates = resolveGates(*workspace, release);
        return deliver(invocation, *workspace, release,
                       {
                           .findings = workspace->softened(readingFindings(*workspace, release) + gates.findings),
                           .json = [&] { return gatesAsJson(gates, release); },
                           .text = [&](const Terminal &out) { printGates(out, gates, release); },
                       });
    });
}

} // namespace

Command gatesCommand()
{
    return {u"gates"_s,
            u"Show which feature gates are on, and why"_s,
            {},
            {u"gates featuregate.yaml"_s, u"gates --release 5.0 --topology hosted"_s,
             u"gates manifests --payload release-manifests -o json"_s},
            runGates};
}

} // namespace slipway
