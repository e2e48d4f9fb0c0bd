#include "views/kubelets/kubeletrows.h"

#include <QCoreApplication>

#include <ranges>

namespace slipway {
namespace {

struct KubeletList {
    Q_DECLARE_TR_FUNCTIONS(KubeletList)
};

constexpr QLatin1StringView nodeKeyPrefix("Node/");

OutlineCell verdictBadge(const VersionCohort &cohort, const KubeletPolicy &policy)
{
    const KubeletVerdict verdict = cohort.verdict;
    if (verdict == KubeletVerdict::Allowed && cohort.version < policy.minimum.version)
        return {KubeletList::tr("would be cut off"), Tone::Warning, true};
    if (verdict == KubeletVerdict::Allowed)
        return {verdictName(verdict), Tone::Good, true};
    const bool isCutOff = verdict == KubeletVerdict::Denied || policy.minimum.isEnforced();
    return {verdictName(verdict), isCutOff ? Tone::Error : Tone::Warning, true};
}

OutlineRow requestRow(const SampleRequest &sample, const KubeletPolicy &policy, const QString &node)
{
    const KubeletDecision decision = authorizeKubelet(policy, node, sample.request);
    const QString request = sample.request.verb + u' ' + sample.request.resource;
    return {.key = sample.purpose,
            .cells = {{sample.purpose},
                      decision.isDenied ? OutlineCell{KubeletList::tr("denied"), Tone::Error, true}
                                        : OutlineCell{KubeletList::tr("passed on"), Tone::Good, true},
                      {request, Tone::Muted}},
            .toolTip = phrase(u"%1: %2, since %3", request, decision.name(), decision.why)};
}

Tone toneOfSkew(Skew skew)
{
    if (skew == Skew::Unsupported)
        return Tone::Error;
    if (skew < Skew::Behind)
        return Tone::Warning;
    return Tone::Muted;
}

} // namespace

QStringList kubeletHeaders()
{
    return {KubeletList::tr("Node"), KubeletList::tr("Verdict"), KubeletList::tr("Pool"), KubeletList::tr("Reports")};
}

QList<OutlineRow> kubeletRows(const QList<VersionCohort> &cohorts, const KubeletPolicy &policy)
{
    constexpr qsizetype mostShownUnasked = 12;
    QList<OutlineRow> rows;
    for (const VersionCohort &cohort : cohorts | std::views::reverse) {
        const OutlineCell verdict = verdictBadge(cohort, policy);
        OutlineRow row{
            .key = cohort.title(),
            .cells = {{phrase(u"%1 · %2", cohort.title(), counted(cohort.size(), u"node"))}, verdict, {}, {}},
            .isHeading = true,
            .startsExpanded =
                policy.kubelets.size() <= mostShownUnasked || (!cohort.version && cohort.size() <= mostShownUnasked)};
        for (const auto &[pool, members] : cohort.byPool.asKeyValueRange()) {
            for (const Kubelet &kubelet : members) {
                const QString reported = kubelet.reported.isEmpty() ? KubeletList::tr("nothing") : kubelet.reported;
                row.children.append({.key = keyOfNode(kubelet.node->name),
                                     .cells = {{kubelet.node->name},
                                               verdict,
                                               {describePool(pool), Tone::Muted},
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
    return {describeSkew(skew), toneOfSkew(skew)};
}

QString describePool(const QString &pool)
{
    return pool.isEmpty() ? KubeletList::tr("no pool") : pool;
}

} // namespace slipway
