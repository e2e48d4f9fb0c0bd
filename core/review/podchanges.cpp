#include "review/podchanges.h"

#include "admission/verdict.h"

#include <algorithm>

namespace slipway {
namespace {

/// Pairs the verdicts of each workload; a side that lacks it has null. Most keep their place, so few need a key made.
QList<std::pair<const PodVerdict *, const PodVerdict *>> pairedUp(const Admission &before, const Admission &after)
{
    QList<std::pair<const PodVerdict *, const PodVerdict *>> pairs;
    QHash<QString, const PodVerdict *> moved;
    const auto keepsPlace = [&](qsizetype index) {
        return index < std::min(before.pods.size(), after.pods.size())
            && before.pods[index]->source == after.pods[index]->source
            && before.pods[index]->nameSpace() == after.pods[index]->nameSpace();
    };
    for (qsizetype index = 0; index < before.pods.size(); ++index) {
        if (!keepsPlace(index))
            moved.insert(before.pods[index]->key(), before.pods[index].get());
    }
    for (qsizetype index = 0; index < after.pods.size(); ++index) {
        const PodVerdict *now = after.pods[index].get();
        pairs.emplace_back(keepsPlace(index) ? before.pods[index].get() : moved.take(now->key()), now);
    }
    for (const PodVerdict *removed : std::as_const(moved))
        pairs.emplace_back(removed, nullptr);
    return pairs;
}

} // namespace

QList<PodChange> podChangesBetween(const Admission &before, const Admission &after)
{
    QList<PodChange> changes;
    for (const auto &[old, verdict] : pairedUp(before, after)) {
        if (old == verdict)
            continue;
        const auto was = old ? std::optional(outcomeOf(*old)) : std::nullopt;
        const auto is = verdict ? std::optional(outcomeOf(*verdict)) : std::nullopt;
        const PodVerdict &either = verdict ? *verdict : *old;
        if (was != is)
            changes.append(
                {{either.source->type(), either.source->name, either.nameSpace()}, was, is, either.source->place()});
    }
    std::ranges::stable_sort(changes, {}, &PodChange::name);
    return changes;
}

QStringList describePodChanges(const QList<PodChange> &changes)
{
    const qsizetype stopped = std::ranges::count_if(changes, &PodChange::stopsRunning);
    QStringList parts;
    if (stopped > 0)
        parts.append(counted(stopped, u"pod") + u" can no longer start"_s);
    const qsizetype onBothSides =
        std::ranges::count_if(changes, [](const PodChange &pod) { return pod.before && pod.after; });
    if (const qsizetype others = onBothSides - stopped)
        parts.append(phrase(others == 1 ? u"%1 pod gets another verdict" : u"%1 pods get another verdict", others));
    return parts;
}

} // namespace slipway
