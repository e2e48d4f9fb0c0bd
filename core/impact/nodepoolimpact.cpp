// Follows hypershift: hypershift-operator/controllers/nodepool/config.go, whose hash decides when nodes roll.
#include "impact/nodepoolimpact.h"

#include "editing/cleaning.h"
#include "expand/nodepoolrouting.h"

#include <algorithm>

namespace slipway {
namespace {

NodeChange fieldChange(const QString &name, const ChangeSource &source)
{
    return {.subject = NodeChange::Subject::Field, .name = name, .source = source};
}

/// The values stay out of the change, since a proxy's address may hold a password.
NodeChanges changeOfField(const QString &name, const Field &before, const Field &after)
{
    if (unlessZero(before.value()) == unlessZero(after.value()))
        return {};
    return {fieldChange(name, after->isZero() ? ChangeSource{before.place(), true} : ChangeSource{after.place()})};
}

Field clusterSpecOf(const Cluster &seen)
{
    const ObjectPtr hostedCluster = seen.last(kinds::hostedCluster);
    return hostedCluster ? hostedCluster->spec() : Field();
}

Field configSpecOf(const Cluster &seen, QByteArrayView kind)
{
    const ObjectPtr config = seen.singleton({groups::config, kind});
    return config ? config->spec() : Field();
}

/// The version counts, so the same release from another registry is no change.
NodeChanges changeOfRelease(const Object &before, const Object &after)
{
    const Field was = before.spec()["release"]["image"];
    const Field is = after.spec()["release"]["image"];
    const QString tag = releaseTagOf(after);
    if (was.value() == is.value() || (leadingVersion(tag) && tag == releaseTagOf(before)))
        return {};
    NodeChange change = fieldChange(u"releaseImage"_s, {is.place()});
    change.before = was.value();
    change.after = is.value();
    return {change};
}

/// What reboots nodes, or may, without a trace in the rendering.
NodeChanges unrenderedChanges(const HostedInputs &before, const HostedInputs &after)
{
    const Cluster &was = *before.cluster;
    const Cluster &is = *after.cluster;
    NodeChanges changes = changeOfField(u"additionalTrustBundle"_s, clusterSpecOf(was)["additionalTrustBundle"],
                                        clusterSpecOf(is)["additionalTrustBundle"])
        + changeOfField(u"networking"_s, clusterSpecOf(was)["networking"]["apiServer"],
                        clusterSpecOf(is)["networking"]["apiServer"])
        + changeOfField(u"proxy"_s, configSpecOf(was, "Proxy"), configSpecOf(is, "Proxy"));
    if (!was.nodePool || !is.nodePool)
        return changes;
    if (before.missingConfigMaps != after.missingConfigMaps)
        changes.append(fieldChange(u"configMaps"_s, {is.nodePool->spec()["config"].place()}));
    return changes + changeOfRelease(*was.nodePool, *is.nodePool);
}

/// The first object of node config that one side has and the other lacks or has otherwise.
ObjectPtr firstDifferingConfig(const Cluster &side, const Cluster &otherSide)
{
    for (const ObjectPtr &object : side.index.copies()) {
        if (!isNodePoolConfig(object->type()))
            continue;
        if (const ObjectPtr other = otherSide.find(object->id);
            !other || withoutClusterFields(*other) != withoutClusterFields(*object))
            return object;
    }
    return nullptr;
}

/// What an update in place would take without a reboot, yet gives a NodePool that replaces its nodes new ones.
NodeChanges replacingChanges(const Cluster &was, const Cluster &is, const Transition &transition)
{
    NodeChanges changes =
        changeOfField(u"platform"_s, was.nodePool->spec()["platform"], is.nodePool->spec()["platform"])
        + changeOfField(u"pullSecret"_s, clusterSpecOf(was)["pullSecret"], clusterSpecOf(is)["pullSecret"])
        + changeOfField(u"sshKey"_s, clusterSpecOf(was)["sshKey"], clusterSpecOf(is)["sshKey"])
        + changeOfField(u"image"_s, configSpecOf(was, "Image"), configSpecOf(is, "Image"));
    const auto reboots = [](const NodeChange &change) { return hasAction(change.actions(), NodeAction::Type::Reboot); };
    if (!changes.isEmpty() || std::ranges::any_of(transition.changes, reboots))
        return changes;
    if (const ObjectPtr added = firstDifferingConfig(is, was))
        return {fieldChange(u"config"_s, {added->place()})};
    if (const ObjectPtr removed = firstDifferingConfig(was, is))
        return {fieldChange(u"config"_s, {removed->place(), true})};
    if (const NodeChange *change = transition.mainChange())
        return {fieldChange(u"config"_s, change->source)};
    return {};
}

void addReboots(Transition &transition, const NodeChanges &changes, const DisruptionPolicy &policy)
{
    transition.isChanged = true;
    transition.changes += changes;
    if (!transition.isReconcilable())
        return;
    transition.actions = actionsUnder(policy, transition.changes);
    transition.drains = true;
    transition.whyRegistriesDrain.clear();
}

} // namespace

bool replacesNodes(const Object &nodePool)
{
    return nodePool.value["spec"]["management"]["upgradeType"].utf8() != "InPlace";
}

Transition nodePoolTransition(const RenderedPool *before, const RenderedPool *after, const RenderedCluster &cluster,
                              DaemonSettings settings)
{
    // New nodes start with their config, and disrupt nothing.
    if (!before)
        return {.before = *after, .after = *after};
    if (!after) {
        Transition transition{.before = *before, .after = *before};
        if (const ObjectPtr &nodePool = before->pool.nodePool) {
            NodeChange removal = fieldChange(u"nodePool"_s, {nodePool->place(), true});
            removal.type = NodeChange::Type::Removed;
            addReboots(transition, {removal}, settings.policy);
        }
        return transition;
    }

    const Cluster &was = *before->hosted->cluster;
    const Cluster &is = *after->hosted->cluster;
    settings.policy = disruptionPolicyOf(is, cluster.release, cluster.gates);
    Transition transition = transitionBetween(*before, *after, settings);
    if (!transition.isKnown())
        return transition;
    NodeChanges changes = unrenderedChanges(*before->hosted, *after->hosted);
    const bool replaces = was.nodePool && is.nodePool && replacesNodes(*is.nodePool);
    if (replaces) {
        // A new machine can take what the daemon would refuse.
        transition.reconciliation = {};
        changes += replacingChanges(was, is, transition);
        if (changes.isEmpty() && transition.changes.isEmpty() && before->spec != after->spec)
            changes.append(fieldChange(u"config"_s, {is.nodePool->place()}));
    }
    if (!changes.isEmpty() || (replaces && transition.isChanged))
        addReboots(transition, changes, settings.policy);
    return transition;
}

} // namespace slipway
