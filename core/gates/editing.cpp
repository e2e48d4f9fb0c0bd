#include "gates/editing.h"

namespace slipway {
namespace {

/// Removes and appends single items, so that the comments on the others stay.
QList<ValueChange> changesToList(const Field &list, QStringList wanted)
{
    if (wanted.isEmpty() || !list->isList() || list->isZero())
        return {{list.path(), unlessZero(Value::strings(wanted))}};
    QList<ValueChange> removals;
    for (const Field &item : list.items()) {
        if (!wanted.removeOne(item->toString()))
            removals.prepend({item.path(), {}});
    }
    QList<ValueChange> changes;
    for (const QString &name : std::as_const(wanted))
        changes.append({list.path() + FieldPath{list->items().size() + changes.size()}, name});
    return changes + removals;
}

QList<ValueChange> changesToSpec(const GateChoice &choice, const Field &spec, Selection::Source source)
{
    const QStringList enabled = choice.forced.keys(true);
    const QStringList disabled = choice.forced.keys(false);
    const QList<ValueChange> set{
        {spec["featureSet"].path(), choice.featureSet == featureSets::standard ? Value() : Value(choice.featureSet)}};
    if (source == Selection::Source::InstallConfig)
        return set + changesToList(spec["featureGates"], installConfigEntries(enabled, disabled));

    const Field lists = spec["customNoUpgrade"];
    if (choice.featureSet != featureSets::custom)
        return set + QList<ValueChange>{{lists.path(), {}}};
    if (choice.forced.isEmpty())
        return set + QList<ValueChange>{{lists.path(), Value::map()}};
    return set + changesToList(lists["enabled"], enabled) + changesToList(lists["disabled"], disabled);
}

} // namespace

GateChoice choiceSetting(const QString &gate, bool isOn, const Gates &gates, const Release &release)
{
    const Gates standard = defaultGates(release);
    GateChoice choice{featureSets::custom, {}};
    for (const auto &[name, state] : gates.states.asKeyValueRange()) {
        if (state.reason == GateReason::Forced || state.isOn != standard.isOn(name))
            choice.forced.insert(name, state.isOn);
    }
    const bool isOnUnforced =
        standard.states.contains(gate) ? standard.isOn(gate) : release.gates.kubernetesGates.value(gate).isOnByDefault;
    if (isOn == isOnUnforced)
        choice.forced.remove(gate);
    else
        choice.forced.insert(gate, isOn);
    return choice;
}

Result<FileEdit> editSelection(const GateChoice &choice, const Selection &selection, const Cluster &cluster)
{
    using Source = Selection::Source;
    if (selection.source == Source::InstallConfig && !cluster.sources->isDumpFile(selection.place().file))
        return editFields(cluster, selection.spec, changesToSpec(choice, selection.spec, selection.source));
    if (selection.source == Source::HostedCluster
        || (selection.object && selection.object->origin != Object::Origin::Dump))
        return editObject(cluster, *selection.object, changesToSpec(choice, selection.spec, selection.source));

    Value featureGate = Value::map({{"apiVersion", "config.openshift.io/v1"},
                                    {"kind", "FeatureGate"},
                                    {"metadata", Value::map({{"name", "cluster"}})},
                                    {"spec", Value::map()}});
    for (const auto &[path, value] : changesToSpec(choice, Field(featureGate, {}, {})["spec"], Source::FeatureGate))
        featureGate = withValueAt(featureGate, path, value);
    return addManifest(cluster, u"featuregate"_s, {featureGate});
}

QStringList installConfigEntries(const QStringList &enabled, const QStringList &disabled)
{
    QStringList entries;
    for (const QString &name : enabled)
        entries.append(name + u"=true"_s);
    for (const QString &name : disabled)
        entries.append(name + u"=false"_s);
    return entries;
}

} // namespace slipway
