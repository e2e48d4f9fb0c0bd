#include "tuning/pooltuning.h"

namespace slipway {

QString tunedConfigNameOf(const QString &pool)
{
    return u"50-nto-"_s + pool;
}

QString PoolTuning::describe() const
{
    if (winner.profile.isEmpty())
        return u"No Tuned recommends a profile for these nodes."_s;
    const QString runs = phrase(u"TuneD runs %1", shownName(winner.profile));
    if (line.doubt)
        return phrase(u"%1. Its kernel arguments are unknown, since %2.", runs, line.doubt->why);
    if (line.arguments.isEmpty())
        return runs + u", which has no kernel arguments."_s;
    if (!isApplied)
        return runs + u", but the operator does not write its kernel arguments."_s;
    return line.dependsOnNode ? phrase(u"%1 on %2.", runs, hardware.describe()) : runs + u'.';
}

} // namespace slipway
