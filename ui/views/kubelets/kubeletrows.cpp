#include "views/kubelets/kubeletrows.h"

#include "impact/rollout.h"

#include <QCoreApplication>

#include <ranges>

namespace slipway {
namespace {

struct KubeletList {
    Q_DECLARE_TR_FUNCTIONS(KubeletList)
};

constexpr QLatin1StringView nodeKeyPrefix("Node/");

/// In the words of "oc get nodes", but for "cordoned".
OutlineCell statusCell(const Object &node)
{
    const QByteArray ready = conditionStatus(node, "Ready");
    const bool isCordoned = node.value["spec"]["unschedulable"].toBool();
    QStringList words;
    if (!ready.isEmpty())
        words.append(ready == "True" ? KubeletList::tr("Ready") : KubeletList::tr("NotReady"));
    if (isCordoned)
        words.append(KubeletList::tr("cordoned"));
    if (words.isEmpty())
        return {KubeletList::tr("not given"), Tone::Muted};
    return {words.join(u", "), ready == "True" && !isCordoned ? Tone::Muted : Tone::Warning};
}

OutlineRow requestRow(const SampleRequest &sample, const KubeletPolicy &policy, const QString &node)
{
    const KubeletDecision decision = authorizeKubelet(policy, node, sample.request);
    const QString request = sample.request.verb + u' ' + sample.request.resource;
    return {.key = sample.purpose,
            .cells = {{sample.purpose},
                      decision.isDenied ? OutlineCell{KubeletList::tr("denied"), Tone::Error, true}
                                        : OutlineCell{KubeletList::tr("not blocked"), Tone::Good, true},
                      {request, Tone::Muted}},
            .toolTip = phrase(u"%1: %2, since %3", request, decision.name(), decision.why)};
}

} // namespace

QStringList kubeletHeaders()
{
    return {KubeletList::tr("Node"), KubeletList::tr("Access"), KubeletList::tr("Pool"), KubeletList::tr("Status"),
            KubeletList::tr("Kubelet")};
}

QList<OutlineRow> kubeletRows(const QList<VersionCohort> &cohorts, const KubeletPolicy &policy)
{
    constexpr qsizetype mostShownUnasked = 12;
    QList<OutlineRow> rows;
    for (const VersionCohort &cohort : cohorts | std::views::reverse) {
        const OutlineCell verdict = accessCell(cohort, policy.minimum.version, policy.minimum.isEnforced());
        OutlineRow row{.key = cohort.title(),
                       .cells = {{phrase(u"%1 · %2", describeVersion(cohort), counted(cohort.size(), u"node"))},
                                 verdict,
                                 {},
                                 {},
                                 {}},
                       .isHeading = true,
                       .startsExpanded = policy.kubelets.size() <= mostShownUnasked
                           || (!cohort.version && cohort.size() <= mostShownUnasked)};
        for (const auto &[pool, members] : cohort.byPool.asKeyValueRange()) {
            for (const Kubelet &kubelet : members) {
                const QString reported = kubelet.reported.isEmpty() ? KubeletList::tr("nothing") : kubelet.reported;
                row.children.append({.key = keyOfNode(kubelet.node->name),
                                     .cells = {{kubelet.node->name},
                                               verdict,
                                               {describePool(pool), Tone::Muted},
                                               statusCell(*kubelet.node),
                                               {reported, Tone::Muted}},
                                     .place = kubeletVersionField(*kubelet.node).place()});
            }
        }
        rows.append(row);
    }
    return rows;
}

QString keyOfNode(const QString &name)
{
    return nodeKeyPrefix + name;
}

QString nodeOfKey(const QString &key)
{
    return key.startsWith(nodeKeyPrefix) ? key.sliced(nodeKeyPrefix.size()) : QString();
}

QStringList requestHeaders()
{
    return {KubeletList::tr("To"), KubeletList::tr("Answer"), KubeletList::tr("Request")};
}

QList<OutlineRow> requestRows(const KubeletPolicy &policy, const QString &node, const KubeletRequest &asked)
{
    QList<OutlineRow> rows;
    if (!asked.resource.isEmpty())
        rows.append(requestRow({KubeletList::tr("Your request"), asked}, policy, node));
    for (const SampleRequest &sample : sampleKubeletRequests())
        rows.append(requestRow(sample, policy, node));
    return rows;
}

OutlineCell skewCell(Skew skew)
{
    if (skew == Skew::Synced)
        return {KubeletList::tr("same minor release as the control plane"), Tone::Muted};
    if (skew == Skew::Behind)
        return {KubeletList::tr("an older minor release, still supported"), Tone::Muted};
    if (skew == Skew::Unsupported)
        return {KubeletList::tr("too old to be supported"), Tone::Error};
    return {describeSkew(skew), Tone::Warning};
}

OutlineCell accessCell(const VersionCohort &cohort, const std::optional<SemanticVersion> &minimum, bool isEnforced)
{
    if (!minimum || cohort.version >= minimum)
        return {KubeletList::tr("allowed"), Tone::Good, true};
    return isEnforced ? OutlineCell{KubeletList::tr("cut off"), Tone::Error, true}
                      : OutlineCell{KubeletList::tr("would be cut off"), Tone::Warning, true};
}

QString describeVersion(const VersionCohort &cohort)
{
    return cohort.version ? cohort.title() : KubeletList::tr("unreadable");
}

QString describeFleet(const QList<VersionCohort> &cohorts, const Release &release)
{
    QStringList versions;
    qsizetype nodes = 0;
    for (const VersionCohort &cohort : cohorts) {
        nodes += cohort.size();
        if (cohort.version)
            versions.append(cohort.title());
    }
    QString controlPlane = KubeletList::tr("The control plane has Kubernetes %1.").arg(release.kubernetes.toString());
    if (versions.isEmpty())
        return controlPlane;
    const QString span =
        versions.size() == 1 ? versions.first() : KubeletList::tr("%1 to %2").arg(versions.first(), versions.last());
    return (nodes == 1 ? KubeletList::tr("%1 runs kubelet %2. %3") : KubeletList::tr("%1 run kubelet %2. %3"))
        .arg(counted(nodes, u"node"), span, controlPlane);
}

QString describePool(const QString &pool)
{
    return pool.isEmpty() ? KubeletList::tr("no pool") : pool;
}

} // namespace slipway
