#include "preview/parts.h"

namespace slipway {
namespace {

void addLine(PreviewPart &part, const QString &line, const Place &cause = {})
{
    part.text += line + u'\n';
    part.causes.append(cause);
}

void addGates(PreviewPart &part, const QString &heading, const QStringList &names, const Gates &gates,
              const Gates &usual)
{
    if (names.isEmpty())
        return;
    if (!part.text.isEmpty())
        addLine(part, {});
    addLine(part, phrase(u"# %1 (%2)", heading, names.size()));
    for (const QString &name : names) {
        const GateState state = gates.states.value(name);
        const bool isChosen = state.isOn != usual.isOn(name) || state.reason != GateReason::FeatureSet;
        addLine(part, phrase(u"%1: %2", name, state.isOn ? u"on"_s : u"off"_s), isChosen ? state.place : Place());
    }
}

} // namespace

PreviewShare previewGates(const Review &review, const TextSpan &document)
{
    const Gates &gates = review.gates;
    if (!document.contains(gates.selection.place()))
        return {};
    const Gates usual = defaultGates(review.release);
    QStringList changed;
    QStringList on;
    QStringList off;
    for (const auto &[name, state] : gates.states.asKeyValueRange()) {
        if (state.isOn != usual.isOn(name))
            changed.append(name);
        else
            (state.isOn ? on : off).append(name);
    }

    PreviewPart part{
        .title = u"Gates"_s, .note = u"on OpenShift "_s + review.release.version.toString(), .path = u"gates.yaml"_s};
    addGates(part, u"Not as in Default"_s, changed, gates, usual);
    addGates(part, u"On"_s, on, gates, usual);
    addGates(part, u"Off"_s, off, gates, usual);
    QString headline = phrase(u"%1 has %2 of %3 on.", describeFeatureSet(gates.featureSet), gates.names(true).size(),
                              counted(gates.states.size(), u"gate"));
    if (!gates.isUpgradeable())
        headline += u" Such a cluster can never upgrade."_s;
    return {headline, {part}};
}

} // namespace slipway
