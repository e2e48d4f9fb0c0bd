#include "kubelet/policy.h"

#include "kubelet/nodepoolskew.h"

#include <algorithm>
#include <utility>

namespace slipway {
namespace {

const QString &nodeNameOf(const Kubelet &kubelet)
{
    return kubelet.node->name;
}

QList<Kubelet> readKubelets(const ClusterReader &cluster, const Release &release, const Minimum &minimum)
{
    QList<Kubelet> kubelets;
    for (const ObjectPtr &node : cluster.all(kinds::node)) {
        Kubelet kubelet{.node = node, .reported = valueAt(node->value, kubeletVersionPath()).toString()};
        kubelet.version = parseKubeletVersion(kubelet.reported);
        kubelet.skew = skewOf(kubelet.version, release, release.profile);
        if (!kubelet.version)
            kubelet.verdict = KubeletVerdict::Unparsable;
        else if (minimum.isEnforced() && kubelet.version < minimum.version)
            kubelet.verdict = KubeletVerdict::Denied;
        kubelets.append(kubelet);
    }
    std::ranges::stable_sort(kubelets, {}, nodeNameOf);
    return kubelets;
}

std::optional<SemanticVersion> oldestAmong(const QList<Kubelet> &kubelets)
{
    std::optional<SemanticVersion> oldest;
    for (const Kubelet &kubelet : kubelets) {
        if (kubelet.version && (!oldest || kubelet.version < oldest))
            oldest = kubelet.version;
    }
    return oldest;
}

std::optional<SemanticVersion> oldestInStatus(const ObjectPtr &object)
{
    return object ? parseKubeletVersion(object->value["status"]["oldestKubeletVersion"].toString()) : std::nullopt;
}

/// An admission plugin checks the minimum, and only while the minimum is active.
bool standaloneAccepts(const KubeletPolicy &policy)
{
    if (policy.minimum.effect == Minimum::Effect::Active)
        return policy.minimum.version && policy.count(KubeletVerdict::Allowed) == policy.kubelets.size();
    return policy.minimum.effect == Minimum::Effect::Inert && policy.minimum.passesCrd;
}

/// The HyperShift operator checks the minimum whatever the gate, and sees only the oldest version.
bool hostedAccepts(const KubeletPolicy &policy)
{
    return policy.minimum.version && (!policy.oldest || policy.minimum.version <= policy.oldest);
}

std::optional<SemanticVersion> highestAccepted(const KubeletPolicy &policy, Topology topology)
{
    if (!policy.oldest || (topology == Topology::Standalone && policy.count(KubeletVerdict::Unparsable) > 0))
        return std::nullopt;
    for (const SemanticVersion &candidate : {*policy.oldest, {policy.oldest->major, policy.oldest->minor, 0}}) {
        if (passesMinimumCrd(candidate.toString()))
            return candidate;
    }
    return std::nullopt;
}

/// A dump's nodes are not the user's to edit, so what the minimum does to them is reported at the minimum.
Place placeOfRefusal(const Kubelet &kubelet, const Minimum &minimum)
{
    if (kubelet.node->origin != Object::Origin::Dump)
        return kubeletVersionField(*kubelet.node).place();
    Place place = minimum.field.place();
    place.object = kubelet.node->id;
    place.field.clear();
    return place;
}

Findings checkVerdict(const Kubelet &kubelet, const Minimum &minimum, Topology topology)
{
    const QString &name = kubelet.node->name;
    const QString blocks =
        topology == Topology::Standalone ? u", and refuses every edit of the node config"_s : QString();
    if (kubelet.verdict == KubeletVerdict::Denied) {
        return {{Rule::KubeletBelowMinimum, placeOfRefusal(kubelet, minimum),
                 phrase(u"%1 runs %2, below the minimum %3. The API server cuts it off%4. Update the node, or lower "
                        u"the minimum.",
                        name, kubelet.reported, minimum.text(), blocks)}};
    }
    if (kubelet.verdict != KubeletVerdict::Unparsable || (kubelet.reported.isEmpty() && !minimum.isEnforced()))
        return {};
    const QString cause = kubelet.reported.isEmpty()
        ? phrase(u"%1 reports no kubelet version.", name)
        : phrase(u"%1 reports %2, which is not a version such as v1.33.4.", name, quoted(kubelet.reported));
    if (!minimum.isEnforced()) {
        return {{Rule::KubeletVersionUnparsable, kubeletVersionField(*kubelet.node).place(),
                 cause + u" Its skew is unknown, and any minimum would cut it off. Check the node's kubelet."_s}};
    }
    return {Finding(Rule::KubeletVersionUnparsable, placeOfRefusal(kubelet, minimum),
                    phrase(u"%1 With a minimum, the API server cuts it off%2. Fix or remove the node.", cause, blocks))
                .as(Severity::Error)};
}

struct SkewRule {
    Skew skew;
    Rule rule;
    QStringView consequence;
};

constexpr std::array skewRules{
    SkewRule{Skew::Unsupported, Rule::KubeletSkewUnsupported, u"That is not supported. Update the node."},
    SkewRule{Skew::BlocksUpgrade, Rule::KubeletSkewBlocksUpgrade,
             u"The cluster will not upgrade until it has caught up. Update the node, or unpause its pool."},
    SkewRule{Skew::Ahead, Rule::KubeletSkewAhead, u"A kubelet must not be newer. Check that the release is right."},
    SkewRule{Skew::Behind, Rule::KubeletSkewBehind, u"That is supported. Update the node when you can."},
};

Findings checkSkew(const Kubelet &kubelet, const Release &release)
{
    const auto *found = std::ranges::find(skewRules, kubelet.skew, &SkewRule::skew);
    if (found == skewRules.end() || !kubelet.version)
        return {};
    const qint64 ahead = minorsAhead(*kubelet.version, release);
    return {{found->rule, kubeletVersionField(*kubelet.node).place(),
             phrase(u"%1 runs %2, %3 %4 the Kubernetes %5 of OpenShift %6. %7", kubelet.node->name, kubelet.reported,
                    counted(std::abs(ahead), u"minor"), ahead > 0 ? "ahead of" : "behind",
                    release.kubernetes.toString(), release.version.toString(), found->consequence)}};
}

Findings checkHostedOldest(const KubeletPolicy &policy)
{
    if (policy.isAccepted || !policy.minimum.version || !policy.oldest || policy.count(KubeletVerdict::Denied) > 0)
        return {};
    return {{Rule::KubeletBelowMinimum, policy.minimum.field.place(),
             phrase(u"The oldest kubelet is %1, below the minimum %2, so the operator marks the configuration invalid. "
                    u"Update the NodePools, or lower the minimum.",
                    policy.oldest->toString(), policy.minimum.text())}};
}

} // namespace

const Kubelet *KubeletPolicy::kubeletOf(const QString &node) const
{
    const auto found = std::ranges::lower_bound(kubelets, node, {}, nodeNameOf);
    return found != kubelets.end() && found->node->name == node ? &*found : nullptr;
}

qsizetype KubeletPolicy::count(KubeletVerdict verdict) const
{
    return std::ranges::count(kubelets, verdict, &Kubelet::verdict);
}

KubeletPolicy judgeKubelets(const ClusterReader &cluster, const Release &release, const Gates &gates)
{
    const bool isHosted = cluster.topology() == Topology::Hosted;
    KubeletPolicy policy;
    policy.minimum = readMinimum(cluster, release, gates, policy.findings);
    policy.kubelets = readKubelets(cluster, release, policy.minimum);
    policy.oldest = oldestAmong(policy.kubelets)
                        .or_else([&] { return oldestInStatus(cluster.last(kinds::hostedCluster)); })
                        .or_else([&] { return oldestInStatus(cluster.last(kinds::hostedControlPlane)); });
    policy.highestSafeMinimum = highestAccepted(policy, cluster.topology());
    policy.isAccepted = !policy.minimum.isSet() || (isHosted ? hostedAccepts(policy) : standaloneAccepts(policy));

    Skew worst = Skew::Synced;
    for (const Kubelet &kubelet : std::as_const(policy.kubelets)) {
        policy.findings += checkVerdict(kubelet, policy.minimum, cluster.topology()) + checkSkew(kubelet, release);
        worst = std::min(worst, kubelet.skew);
    }
    if (isHosted) {
        policy.findings += checkHostedOldest(policy) + checkNodePoolSkew(cluster);
        policy.nodePoolsBelow = findNodePoolsBelow(policy.minimum, cluster, release, policy.findings);
    } else {
        policy.worstSkew = worst;
    }
    return policy;
}

QString verdictName(KubeletVerdict verdict)
{
    switch (verdict) {
    case KubeletVerdict::Allowed:
        return u"allowed"_s;
    case KubeletVerdict::Denied:
        return u"denied"_s;
    case KubeletVerdict::Unparsable:
        return u"unparsable"_s;
    }
    std::unreachable();
}

QString describeMinimum(const KubeletPolicy &policy)
{
    const Minimum &minimum = policy.minimum;
    if (!minimum.isSet())
        return u"No minimum is set."_s;
    if (!minimum.version)
        return phrase(u"The minimum %1 is not a version.", quoted(minimum.text()));
    if (!minimum.isEnforced())
        return phrase(u"The minimum %1 is not enforced.", minimum.text());
    const qsizetype cutOff = policy.kubelets.size() - policy.count(KubeletVerdict::Allowed);
    if (cutOff > 0)
        return phrase(u"The minimum %1 cuts off %2 of %3.", minimum.text(), cutOff,
                      counted(policy.kubelets.size(), u"node"));
    if (!policy.nodePoolsBelow.isEmpty())
        return phrase(u"The minimum %1 cuts off the nodes of %2, whose release is older.", minimum.text(),
                      listed(policy.nodePoolsBelow));
    return phrase(policy.isAccepted ? u"The minimum %1 is enforced, and cuts off no node."_s
                                    : u"The minimum %1 is above the oldest kubelet."_s,
                  minimum.text());
}

Value hostedStatusOf(const KubeletPolicy &policy)
{
    return Value::map({{"oldestKubeletVersion", policy.oldest ? Value(policy.oldest->toString()) : Value()}});
}

} // namespace slipway
