#include "impact/transition.h"

#include "impact/registriesdrain.h"
#include "release/changefacts.h"

#include <algorithm>

namespace slipway {
namespace {

bool checksRegistries(const NodeChange &change)
{
    return change.policy && change.policy->checksRegistries;
}

void addOsImageChange(NodeChanges &changes)
{
    const auto isField = [](const NodeChange &change, QLatin1StringView name) {
        return change.subject == NodeChange::Subject::Field && change.name == name;
    };
    if (std::ranges::any_of(changes, [&](const NodeChange &change) { return isField(change, changedFields::osImage); }))
        return;
    const bool endsWithPasswd = !changes.isEmpty() && isField(changes.last(), changedFields::passwd);
    changes.insert(changes.size() - (endsWithPasswd ? 1 : 0),
                   {.subject = NodeChange::Subject::Field, .name = changedFields::osImage});
}

void decideDrain(Transition &transition, const DaemonSettings &settings)
{
    transition.drains = transition.reboots() || hasAction(transition.actions, NodeAction::Type::Drain);
    const auto registries = std::ranges::find_if(transition.changes, checksRegistries);
    if (!transition.drains && registries != transition.changes.end() && !settings.skipsRegistriesCheck) {
        const Result<QString> reason = whyRegistriesDrain(registries->before, registries->after);
        if (!reason) {
            transition.actions.clear();
            transition.reconciliation.refusal = {unreadableRegistriesReason,
                                                 phrase(u"the daemon cannot read %1", reason.error()),
                                                 u"Write it as plain TOML, without compression."_s, registries->source};
        }
        transition.whyRegistriesDrain = reason.value_or(QString());
        transition.drains = !transition.whyRegistriesDrain.isEmpty();
    }
    if (settings.isSingleNode) {
        transition.drains = false;
        transition.whyRegistriesDrain.clear();
    }
}

} // namespace

DaemonSettings daemonSettingsOf(const RenderedCluster &rendered)
{
    const Cluster &cluster = *rendered.cluster;
    const QString overridesGate = u"IrreconcilableMachineConfig"_s;
    DaemonSettings settings{.policy = disruptionPolicyOf(cluster, rendered.release, rendered.gates)};
    if (const ObjectPtr configuration = cluster.singleton(kinds::machineConfiguration);
        configuration && rendered.release.gates.gates.contains(overridesGate) && rendered.gates.isOn(overridesGate))
        settings.overriddenSections =
            configuration->value["spec"]["irreconcilableValidationOverrides"]["storage"].toStrings();
    if (const ObjectPtr infrastructure = cluster.singleton(kinds::infrastructure))
        settings.isSingleNode = infrastructure->value["status"]["controlPlaneTopology"].utf8() == "SingleReplica";
    settings.skipsRegistriesCheck = changeFacts(rendered.release.version).honoursDrainOverride
        && cluster.find(kinds::configMap, u"image-registry-override-drain"_s, u"openshift-machine-config-operator"_s);
    return settings;
}

NodeChanges Transition::changesOf(NodeChange::Subject subject) const
{
    NodeChanges chosen = changes;
    chosen.removeIf([subject](const NodeChange &change) { return change.subject != subject; });
    return chosen;
}

QStringList Transition::addedArguments() const
{
    return isKnown() ? withoutEach(splitKernelArguments(after.spec["kernelArguments"]),
                                   splitKernelArguments(before.spec["kernelArguments"]))
                     : QStringList();
}

QStringList Transition::removedArguments() const
{
    return Transition{.before = after, .after = before}.addedArguments();
}

const NodeChange *Transition::mainChange() const
{
    const auto weightOf = [this](const NodeChange &change) {
        const NodeActions own = change.actions();
        const bool drainsNodes =
            hasAction(own, NodeAction::Type::Drain) || (checksRegistries(change) && !whyRegistriesDrain.isEmpty());
        return std::tuple(hasAction(own, NodeAction::Type::Reboot), drainsNodes, !change.source.place.file.isEmpty());
    };
    return changes.isEmpty() ? nullptr : &*std::ranges::max_element(changes, {}, weightOf);
}

Transition transitionBetween(const RenderedPool &before, const RenderedPool &after, const DaemonSettings &settings)
{
    Transition transition{.before = before, .after = after};
    transition.isChanged = transition.isKnown() && (settings.changesOsImage || before.spec != after.spec);
    if (!transition.isChanged)
        return transition;
    transition.changes = underPolicy(changesBetween(before, after), settings.policy);
    if (settings.changesOsImage)
        addOsImageChange(transition.changes);
    transition.reconciliation = reconcile(before, after, settings.overriddenSections);
    if (transition.isReconcilable()) {
        transition.actions = actionsUnder(settings.policy, transition.changes);
        decideDrain(transition, settings);
    }
    return transition;
}

NodeActions actionsUnder(const DisruptionPolicy &policy, const NodeChanges &changes)
{
    NodeActions actions;
    for (const NodeChange &change : underPolicy(changes, policy))
        actions += change.actions();
    return policy.combined(actions);
}

} // namespace slipway
