#include "review/podchanges.h"

#include "admission/verdict.h"

#include <algorithm>

namespace slipway {
namespace {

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
        if (old == verdict)
            continue;
        if (const PodOutcome was = outcomeOf(*old), is = outcomeOf(*verdict); was != is)
            changes.append({verdict->key(), was, is, verdict->source->place()});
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
