#include "review/podchanges.h"

#include "admission/verdict.h"

#include <algorithm>

namespace slipway {
namespace {

bool fitsNoNode(const PodVerdict &verdict)
{
    return verdict.nodes && !verdict.nodes->allNodes.isEmpty() && verdict.nodes->count() == 0;
}

bool canRun(const PodVerdict &verdict)
{
    return verdict.isAllowed() && !fitsNoNode(verdict);
}

QString podVerdictInWords(const PodVerdict &verdict)
{
    if (!verdict.isAllowed())
        return u"refused by "_s + verdict.steps.last().shortName();
    return (verdict.scc.isEmpty() ? u"admitted"_s : u"admitted under "_s + verdict.scc)
        + (fitsNoNode(verdict) ? u", but no node fits"_s : QString());
}

} // namespace

QList<PodChange> podChangesBetween(const Admission &before, const Admission &after)
{
    if (before.pods == after.pods)
        return {};
    QHash<QString, const PodVerdict *> oldVerdicts;
    for (const PodVerdictPtr &verdict : before.pods)
        oldVerdicts.insert(verdict->key(), verdict.get());
    QList<PodChange> changes;
    for (const PodVerdictPtr &verdict : after.pods) {
        const PodVerdict *old = oldVerdicts.value(verdict->key());
        if (old && old != verdict.get() && podVerdictInWords(*old) != podVerdictInWords(*verdict))
            changes.append({verdict->key(), podVerdictInWords(*old), podVerdictInWords(*verdict),
                            canRun(*old) && !canRun(*verdict), verdict->source->place()});
    }
    std::ranges::stable_sort(changes, {}, &PodChange::name);
    return changes;
}

QStringList podChangesInWords(const QList<PodChange> &changes)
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
