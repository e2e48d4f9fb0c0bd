#include "upgrade/upgrade.h"

#include "impact/wording.h"
#include "machineconfig/dump.h"
#include "release/changefacts.h"
#include "upgrade/acks.h"
#include "upgrade/blockers.h"
#include "upgrade/planning.h"
#include "upgrade/stages.h"

#include <algorithm>

namespace slipway {
namespace {

Hop judgeHop(const HopStages &stages)
{
    const Version to = stages.to.release.version;
    Hop hop{.from = stages.from.release.version,
            .to = to,
            .acks = acksNeededFor(to, stages.cluster()),
            .notes = changeFacts(to).arrival.notes,
            .gates = gateChangesBetween(stages.from.gates, stages.to.gates)};
    hop.findings = finishFindings(
        asBlockers(findBlockers(stages) + checkAcks(hop.acks, stages.cluster()) + findMissingPins(stages.to)),
        stages.cluster());
    return hop;
}

Findings warnOfAdopted(const PoolUpgrade &pool, const Place &place)
{
    QStringList changes;
    for (const DefaultChange &change : pool.adopted())
        changes.append(phrase(u"%1 becomes %2", change.field, describeKubeletValue(change.after)));
    if (changes.isEmpty())
        return {};
    const bool canBePinned = changes.size() > 1 || pool.adopted().first().field != swapField;
    return {{Rule::DefaultAdopted, place,
             phrase(u"The kubelets of %1 take new defaults: %2. %3", pool.name, listed(changes),
                    canBePinned ? "Test your workloads with that, or write a KubeletConfig pin before the upgrade."
                                : "No KubeletConfig can keep the old one, so plan for it.")}};
}

Findings judgePools(Upgrade &upgrade)
{
    Findings findings;
    const RenderedCluster &last = upgrade.impact.after;
    for (const PoolImpact &impact : std::as_const(upgrade.impact.pools)) {
        const RenderedPool &rendered = impact.transition.after;
        const PoolUpgrade pool{impact.name, impact.rollout->isPaused ? 1 : upgrade.hops.size(),
                               defaultChangesOf(impact.name, upgrade.impact.before, last),
                               pinsOf(rendered, *last.cluster)};
        findings += warnOfAdopted(pool, rendered.pool.manifest.place()) + judgePins(pool.name, pool.pins)
            + judgeAutoSizingPin(pool.defaults, last);
        upgrade.pools.append(pool);

        const MachineConfigPtr writer = lastWriterOfFile(rendered, nodePaths::kubeletConf);
        if (writer && writer->maker == MachineConfig::Maker::Kept)
            upgrade.assumptions.append(phrase(u"%1 stays as the dump has it, since the workspace lacks its "
                                              u"KubeletConfig. The cluster builds it anew, with the new defaults.",
                                              writer->name));
    }
    return findings;
}

} // namespace

QList<DefaultChange> PoolUpgrade::adopted() const
{
    QList<DefaultChange> changes = defaults;
    changes.removeIf([](const DefaultChange &change) { return change.state() != DefaultChange::State::Adopted; });
    return changes;
}

const PoolUpgrade *Upgrade::pool(QStringView name) const
{
    const auto found = std::ranges::find(pools, name, &PoolUpgrade::name);
    return found == pools.end() ? nullptr : &*found;
}

Upgrade planUpgrade(const RenderedCluster &origin, Version to)
{
    return planUpgradeUntilStopped(origin, to, {});
}

Upgrade planUpgradeUntilStopped(const RenderedCluster &origin, Version to, const std::stop_token &stop)
{
    Upgrade upgrade{.origin = origin, .to = to, .findings = origin.findings()};
    if (to <= upgrade.from()) {
        const Finding noPath{Rule::UpgradePath,
                             {},
                             phrase(u"The cluster runs %1, and no upgrade leads from there to %2. Choose a later "
                                    u"release, or correct the present one.",
                                    upgrade.from().toString(), to.toString())};
        upgrade.findings = upgrade.findings + finishFindings({noPath}, *origin.cluster);
        return upgrade;
    }

    const RenderedCluster first = renderedOf(withBuiltInTemplates(*origin.cluster), {}, &origin.rendering);
    RenderedCluster stage = first;
    for (const Version release : coveredReleases()) {
        if (release <= upgrade.from() || release > to)
            continue;
        if (stop.stop_requested())
            return {.origin = origin, .to = to};
        RenderedCluster next = nextStage(stage, release);
        upgrade.hops.append(judgeHop({first, stage, next}));
        upgrade.findings = upgrade.findings + upgrade.hops.last().findings;
        stage = std::move(next);
    }
    upgrade.impact = impactOf(first, stage, OsImage::Changes);
    upgrade.assumptions = assumptionsOfDrafts(*origin.cluster, to);
    upgrade.assumptions.append(u"Both ends use Slipway's stand-ins for the templates, which lack the text of most of "
                               "their files and units. More of those change than is listed."_s);
    const Findings ofPools = asBlockers(judgePools(upgrade));
    upgrade.findings = upgrade.findings + finishFindings(upgrade.impact.findings + ofPools, *origin.cluster);
    return upgrade;
}

QString describeReboots(const PoolUpgrade &pool, const PoolImpact &impact)
{
    const bool repeats = pool.reboots > 1 && impact.transition.reboots() && impact.nodeCount != 0;
    return describeOutcome(impact) + (repeats ? phrase(u", %1 times in all", pool.reboots) : QString());
}

bool needsAcknowledgement(const Upgrade &upgrade)
{
    return std::ranges::any_of(
        upgrade.hops, [&](const Hop &hop) { return !missingAcks(hop.acks, *upgrade.origin.cluster).isEmpty(); });
}

QString verdictOn(const Upgrade &upgrade)
{
    const QString to = upgrade.to.toString();
    if (const auto blocked = std::ranges::find_if(upgrade.hops, &Hop::isBlocked); blocked != upgrade.hops.end()) {
        return upgrade.hops.size() == 1
            ? phrase(u"The upgrade to %1 is blocked.", to)
            : phrase(u"The upgrade to %1 is blocked at %2 → %3.", to, blocked->from.toString(), blocked->to.toString());
    }
    if (upgrade.hops.isEmpty())
        return phrase(u"There is no upgrade from %1 to %2.", upgrade.from().toString(), to);
    if (upgrade.isBlocked())
        return phrase(u"Errors in the manifests stand in the way of the upgrade to %1.", to);
    return needsAcknowledgement(upgrade)
        ? phrase(u"The upgrade to %1 waits for an administrator's acknowledgement.", to)
        : phrase(u"Nothing in the manifests blocks the upgrade to %1.", to);
}

} // namespace slipway
