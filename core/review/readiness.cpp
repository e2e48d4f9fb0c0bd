#include "review/readiness.h"

#include "host/disk.h"
#include "upgrade/upgrade.h"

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

} // namespace

Readiness readinessToInstall(const Review &review)
{
    using enum Readiness::State;
    const bool isHosted = review.cluster->topology == Topology::Hosted;
    if (const Findings errors = errorsOf(review.findings); !errors.isEmpty()) {
        return {Blocked, phrase(u"Not ready to install or apply: %1.", counted(errors.size(), u"error")),
                errors.first().place};
    }
    const Coverage &coverage = review.coverage;
    if (coverage.objects == 0 && coverage.isComplete())
        return {Unknown, u"There is nothing to install or apply yet. Add a manifest."_s};
    // A ClusterVersion means that the cluster is installed already.
    const bool isInstalled = isHosted || review.cluster->last(kinds::clusterVersion);
    if (const Findings errors = errorsOf(review.installFindings); !isInstalled && !errors.isEmpty()) {
        return {Drifts, u"Ready for a running cluster, but an install from these manifests would not finish."_s,
                errors.first().place};
    }
    if (!coverage.isComplete())
        return {Partial, phrase(u"No errors in what was checked. %1.", coverage.describe())};
    if (isInstalled)
        return {Ready, u"Ready to apply: there are no errors."_s};
    return {Ready, u"Ready to install or apply: there are no errors, and an install converges."_s};
}

Readiness readinessToUpgrade(const Review &review)
{
    using enum Readiness::State;
    const auto next = std::ranges::upper_bound(coveredReleases(), review.release.version);
    if (next == coveredReleases().end())
        return {Unknown,
                phrase(u"Slipway knows no release after %1 to upgrade to.", review.release.version.toString())};
    const Upgrade upgrade = planUpgrade(renderedOf(review), *next);
    if (const Findings errors = errorsOf(upgrade.findings); !errors.isEmpty()) {
        return {Blocked,
                phrase(u"Not ready to upgrade to %1: %2.", next->toString(), counted(errors.size(), u"blocker")),
                errors.first().place};
    }
    const auto reports = [&](Rule rule) { return std::ranges::contains(upgrade.findings, rule, &Finding::rule); };
    const bool isComplete = review.coverage.isComplete();
    QString verdict =
        phrase(isComplete ? u"Ready to upgrade to %1" : u"What was checked can upgrade to %1", next->toString());
    if (reports(Rule::UpgradeAdminAck))
        verdict += u" once an admin has acknowledged it"_s;
    if (reports(Rule::DefaultAdopted))
        verdict += u", but kubelet defaults will change"_s;
    return {isComplete ? Ready : Partial, verdict + u'.'};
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
    if (review.kubelets.kubelets.isEmpty())
        assumptions.append({u"Without Nodes, rollouts and where pods land are unknown. Add them in Kubelets."_s});
    return assumptions + assumptionsAmong(review.findings);
}

} // namespace slipway
