#include "views/gates/gaterows.h"

#include "gates/about.h"
#include "gates/history.h"

#include <QCoreApplication>

namespace slipway {
namespace {

struct GateList {
    Q_DECLARE_TR_FUNCTIONS(GateList)
};

constexpr QLatin1StringView managementPrefix("management/");

OutlineCell offMark()
{
    return {u"  –"_s, Tone::Muted};
}

bool passes(GateFilter filter, const GateState &state, bool hasChanged)
{
    switch (filter) {
    case GateFilter::On:
        return state.isOn;
    case GateFilter::Off:
        return !state.isOn;
    case GateFilter::Forced:
        return state.reason == GateReason::Forced;
    case GateFilter::Changed:
        return hasChanged;
    case GateFilter::All:
        break;
    }
    return true;
}

OutlineCell stateBadge(bool isOn, bool hasChanged)
{
    if (hasChanged)
        return {isOn ? GateList::tr("turns on") : GateList::tr("turns off"), Tone::Accent, true};
    return {isOn ? GateList::tr("on") : GateList::tr("off"), isOn ? Tone::Good : Tone::Muted, true};
}

/// Forced and changed gates come first.
QList<OutlineRow> stateRows(const Results &results, GateFilter filter)
{
    const Review &review = *results.shown;
    QList<OutlineRow> first;
    QList<OutlineRow> rest;
    for (const auto &[name, state] : review.gates.states.asKeyValueRange()) {
        const bool hasChanged = state.isOn != results.baseline->gates.isOn(name);
        if (!passes(filter, state, hasChanged))
            continue;
        const OutlineCell reason{describeReason(name, review.gates, review.release),
                                 state.reason == GateReason::FeatureSet ? Tone::Muted : Tone::Normal};
        (hasChanged || state.reason != GateReason::FeatureSet ? first : rest)
            .append({.key = name,
                     .cells = {{name}, stateBadge(state.isOn, hasChanged), reason},
                     .toolTip = aboutGate(name),
                     .place = state.place,
                     .isChecked = state.isOn});
    }
    return first + rest;
}

} // namespace

QStringList gateHeaders()
{
    return {GateList::tr("Gate"), GateList::tr("State"), GateList::tr("Why"), GateList::tr("What it does")};
}

QList<OutlineRow> gateRows(const Results &results, GateFilter filter)
{
    const Review &review = *results.shown;
    QList<OutlineRow> rows;
    OutlineRow others{.key = u"platforms/"_s, .cells = {{GateList::tr("For other platforms")}}, .isHeading = true};
    for (OutlineRow row : stateRows(results, filter)) {
        row.cells.append({row.toolTip});
        const bool isFolded = filter == GateFilter::All && review.gates.states[row.key].reason == GateReason::FeatureSet
            && isForAnotherPlatform(row.key, *review.cluster);
        (isFolded ? others.children : rows).append(row);
    }
    return others.children.isEmpty() ? rows : rows << others;
}

QStringList matrixHeaders(const Release &release)
{
    QStringList headers = gateHeaders().first(3);
    for (const QString &set : release.gates.featureSets) {
        headers.append(GateList::tr("%1\nstandalone").arg(describeFeatureSet(set)));
        headers.append(GateList::tr("%1\nhosted").arg(describeFeatureSet(set)));
    }
    return headers;
}

QList<OutlineRow> matrixRows(const Results &results, GateFilter filter)
{
    const Release &release = results.shown->release;
    QList<OutlineRow> rows = stateRows(results, filter);
    for (OutlineRow &row : rows) {
        const Gate gate = release.gates.gates.value(row.key);
        for (const QString &set : release.gates.featureSets) {
            for (const Profile profile : {Profile::SelfManagedHA, Profile::Hypershift})
                row.cells.append(gate.isOn(profile, set, release.version.major) ? stateBadge(true, false) : offMark());
        }
    }
    return rows;
}

QString aboutManagementGates()
{
    return GateList::tr("Off unless the management cluster's HyperShift operator was installed with the feature set "
                        "TechPreviewNoUpgrade. No HostedCluster changes it.");
}

QString managementGateOf(const OutlineRow &row)
{
    return row.key.startsWith(managementPrefix) ? row.key.sliced(managementPrefix.size()) : QString();
}

QList<OutlineRow> managementRows(const Release &release, GateColumns columns)
{
    if (release.profile != Profile::Hypershift)
        return {};
    QList<OutlineCell> cells{stateBadge(false, false), {GateList::tr("needs Tech Preview"), Tone::Muted}};
    if (columns == GateColumns::List) {
        cells.append({aboutManagementGates()});
    } else {
        for (const QString &set : release.gates.featureSets)
            cells << OutlineCell() << (set == featureSets::techPreview ? stateBadge(true, false) : offMark());
    }
    QList<OutlineRow> rows{
        {.key = managementPrefix, .cells = {{GateList::tr("HyperShift's own gates")}}, .isHeading = true}};
    for (const QString &name : release.gates.managementGates) {
        rows.append({.key = managementPrefix + name,
                     .cells = QList<OutlineCell>{{name}} + cells,
                     .icon = u"cluster"_s,
                     .toolTip = aboutManagementGates()});
    }
    return rows;
}

QString gateDetails(const QString &name, const Release &release)
{
    const Gate gate = release.gates.gates.value(name);
    QStringList reached = fieldsBehind(name);
    if (!release.gates.keptFromKubelet.contains(name))
        reached.prepend(u"kubelet.conf"_s);
    QStringList parts{reached.isEmpty() ? GateList::tr("Left out of kubelet.conf")
                                        : GateList::tr("Reaches %1").arg(listed(reached)),
                      gate.team};
    if (const auto upstream = release.gates.kubernetesGates.constFind(name);
        upstream != release.gates.kubernetesGates.cend())
        parts.append(
            (upstream->isLocked ? GateList::tr("%1 and locked in Kubernetes %2") : GateList::tr("%1 in Kubernetes %2"))
                .arg(upstream->stage, release.kubernetes.toString()));
    parts.removeAll(QString());
    return parts.join(u" · ");
}

} // namespace slipway
