#include "review/podchanges.h"

#include "admission/summary.h"

#include <algorithm>

namespace slipway {
namespace {

bool canRun(const PodVerdict &verdict)
{
    return verdict.isAllowed() && !verdict.staysPending();
}

QString describePodVerdict(const PodVerdict &verdict)
{
    return describeVerdict(verdict) + (verdict.staysPending() ? u", but no node fits"_s : QString());
}

bool faresAlike(const PodVerdict &one, const PodVerdict &other)
{
    return &one == &other
        || (one.deniedBy() == other.deniedBy() && (!one.isAllowed() || one.scc == other.scc)
            && one.staysPending() == other.staysPending());
}

/// Pairs each new verdict with the old one for its workload. Most keep their place, so few need a key made.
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
        if (const PodVerdict *old =
                keepsPlace(index) ? before.pods[index].get() : moved.value(after.pods[index]->key()))
            pairs.emplace_back(old, after.pods[index].get());
    }
    return pairs;
}

} // namespace

QList<PodChange> podChangesBetween(const Admission &before, const Admission &after)
{
    QList<PodChange> changes;
    for (const auto &[old, verdict] : pairedUp(before, after)) {
        if (!faresAlike(*old, *verdict))
            changes.append({verdict->key(), describePodVerdict(*old), describePodVerdict(*verdict),
                            canRun(*old) && !canRun(*verdict), verdict->source->place()});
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
    if (const qsizetype others = changes.size() - stopped)
        parts.append(phrase(others == 1 ? u"%1 pod gets another verdict" : u"%1 pods get another verdict", others));
    return parts;
}

} // namespace slipway
