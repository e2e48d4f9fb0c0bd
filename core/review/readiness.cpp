#include "review/readiness.h"

#include "host/disk.h"
#include "impact/tuningimpact.h"

#include <algorithm>

namespace slipway {
namespace {

/// The findings that tell of a gap in Slipway's knowledge, not of a fault in the manifests.
constexpr std::array assumptionRules{
    Rule::ReleaseNotCovered,
    Rule::KustomizeNotBuilt,
    Rule::HelmChart,
    Rule::PatchNotApplied,
    Rule::WrappedObjects,
    Rule::GeneratorNotModelled,
    Rule::NodePoolConfigMissing,
    Rule::GeneratedKept,
    Rule::RenderNotExact,
    Rule::NamespaceAssumed,
    Rule::ServiceAccountAssumed,
    Rule::UidRangeAssumed,
    Rule::AdmissionNotSimulated,
    Rule::SchemaNone,
    Rule::KubeletMinimumHostedProposal,
};

constexpr std::array<std::pair<const char *, QStringView>, 3> draftKeys{{
    {"draftGates", u"gates"},
    {"draftDefaults", u"kubelet defaults"},
    {"draftAdjusters", u"NodeSelectorAdjuster rules"},
}};

QList<Assumption> assumptionsAmong(const Findings &findings)
{
    QList<Assumption> assumptions;
    for (const Rule rule : assumptionRules) {
        const auto first = std::ranges::find(findings, rule, &Finding::rule);
        if (first == findings.end())
            continue;
        const qsizetype others = std::ranges::count(findings, rule, &Finding::rule) - 1;
        assumptions.append({others == 0 ? first->message : phrase(u"%1 (And %2 more like it.)", first->message, others),
                            first->place});
    }
    return assumptions;
}

/// `action` is such as "install".
Readiness readinessTo(const QString &action, const Review &review)
{
    using enum Readiness::State;
    if (const Findings errors = errorsOf(review.findings); !errors.isEmpty()) {
        const QString count = counted(errors.size(), u"error");
        return {Blocked, u"Not ready: "_s + count, phrase(u"Not ready to %1: %2.", action, count),
                errors.first().place};
    }
    const Coverage &coverage = review.coverage;
    if (coverage.objects == 0 && coverage.isComplete())
        return {Unknown, u"No manifests yet"_s, phrase(u"There is nothing to %1 yet. Add a manifest.", action)};
    if (!coverage.isComplete())
        return {Partial, u"No errors in what was checked"_s,
                phrase(u"No errors in what was checked. %1.", coverage.describe())};
    return {Ready, u"Ready to "_s + action, phrase(u"Ready to %1: there are no errors.", action)};
}

} // namespace

bool isInstalled(const Cluster &cluster)
{
    return cluster.hasDump() || cluster.last(kinds::clusterVersion);
}

Purpose likelyPurpose(const Cluster &cluster)
{
    return cluster.installConfig->exists() && !isInstalled(cluster) ? Purpose::Install : Purpose::Change;
}

Readiness readinessToInstall(const Review &review)
{
    using enum Readiness::State;
    Readiness readiness = readinessTo(u"install"_s, review);
    // A hosted cluster has no bootstrap.
    if (readiness.state == Blocked || review.cluster->topology == Topology::Hosted)
        return readiness;
    if (const Findings errors = errorsOf(review.installFindings); !errors.isEmpty()) {
        return {Drifts, u"The install would stop"_s, u"An install from these manifests would not finish."_s,
                errors.first().place};
    }
    if (readiness.state == Ready)
        readiness.verdict = u"Ready to install: there are no errors, and an install converges."_s;
    return readiness;
}

Readiness readinessToApply(const Review &review)
{
    return readinessTo(u"apply"_s, review);
}

Readiness readinessToUpgrade(const Review &review, const std::optional<Upgrade> &upgrade)
{
    using enum Readiness::State;
    if (!upgrade)
        return {Unknown, u"No later release"_s,
                phrase(u"Slipway knows no release after %1 to upgrade to.", review.release.version.toString())};
    const QString next = upgrade->to.toString();
    if (const Findings errors = errorsOf(upgrade->findings); !errors.isEmpty()) {
        return {Blocked, phrase(u"Upgrade to %1 blocked", next),
                phrase(u"Not ready to upgrade to %1: %2.", next, counted(errors.size(), u"blocker")),
                errors.first().place};
    }
    Readiness readiness = readinessTo(u"upgrade to "_s + next, review);
    if (readiness.state == Blocked || readiness.state == Unknown)
        return readiness;
    readiness.verdict =
        phrase(readiness.state == Ready ? u"Ready to upgrade to %1" : u"What was checked can upgrade to %1", next);
    if (needsAcknowledgement(*upgrade)) {
        readiness.summary = phrase(u"%1 needs an acknowledgement", next);
        readiness.state = Partial;
        readiness.verdict += u" once an admin has acknowledged it"_s;
    }
    if (std::ranges::contains(upgrade->findings, Rule::DefaultAdopted, &Finding::rule))
        readiness.verdict += u", but kubelet defaults will change"_s;
    readiness.verdict += u'.';
    return readiness;
}

QList<Assumption> assumptionsOf(const Review &review)
{
    const Cluster &cluster = *review.cluster;
    QList<Assumption> assumptions;
    if (review.release.chosenBy == u"default")
        assumptions.append({phrase(u"Nothing names a release, so this is %1. Choose yours at the top.",
                                   review.release.version.toString())});
    if (!cluster.payload.folder.isEmpty()) {
        assumptions.append({phrase(u"Gates and CRDs are those of %1. All else behaves as %2.",
                                   fileNameOf(cluster.payload.folder), review.release.version.toString()),
                            cluster.settings.document["payload"].place()});
    }
    for (const auto &[key, what] : draftKeys) {
        if (const Field drafts = cluster.settings.document[key]; !drafts->isZero())
            assumptions.append({phrase(u"The drafted %1 count as if they were released.", what), drafts.place()});
    }
    if (std::ranges::contains(review.rendering.configs, MachineConfig::Maker::StandIn, &MachineConfig::maker))
        assumptions.append({u"Rendered names are not exact without the cluster's templates. Attach a dump."_s});
    for (const QString &sentence : hardwareAssumptionsOf(review.rendering))
        assumptions.append({sentence});
    if (review.kubelets.kubelets.isEmpty())
        assumptions.append({u"Without Nodes, rollouts and where pods land are unknown. Add them in Kubelets."_s});
    return assumptions + assumptionsAmong(review.findings);
}

} // namespace slipway
