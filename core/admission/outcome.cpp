#include "admission/outcome.h"

#include "admission/plugins/plugin.h"

namespace slipway {

QString PodOutcome::describeAdmission() const
{
    if (!isAllowed())
        return u"refused by "_s + refusedBy;
    return scc.isEmpty() ? u"admitted without an SCC"_s : u"admitted under "_s + scc;
}

QString PodOutcome::describe() const
{
    return staysPending ? describeAdmission() + u", but no node fits"_s : describeAdmission();
}

PodOutcome outcomeOf(const PodVerdict &verdict)
{
    if (!verdict.isAllowed())
        return {.refusedBy = verdict.refuser->shortName()};
    return {.scc = verdict.scc, .staysPending = verdict.staysPending()};
}

} // namespace slipway
