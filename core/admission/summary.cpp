#include "admission/summary.h"

#include "admission/outcome.h"
#include "admission/scc/advice.h"
#include "admission/workloads.h"

namespace slipway {

QString describeVerdict(const PodVerdict &verdict)
{
    return outcomeOf(verdict).describeAdmission();
}

QString describeNodeCount(const PodVerdict &verdict)
{
    if (!verdict.nodes || verdict.nodes->allNodes.isEmpty())
        return {};
    return phrase(u"%1 of %2", verdict.nodes->count, counted(verdict.nodes->allNodes.size(), u"node"));
}

QString SccExplanation::inBrief() const
{
    const QString checks = failedChecks(objections).join(u", ");
    if (outcome == SccOutcome::Chosen)
        return access;
    if (outcome == SccOutcome::Rejected)
        return u"objects to "_s + checks;
    if (isAdvised)
        return u"not granted; the least powerful that would admit it"_s;
    const QString prospect = checks.isEmpty() ? u"would admit the pod"_s : u"would object to "_s + checks;
    return grant ? prospect : u"not granted; "_s + prospect;
}

QList<SccExplanation> explainSccs(const PodTrace &trace)
{
    const SccUsers users(trace);
    const QString account = u"the service account "_s + accountNameOf(*trace.source);
    const bool isController = !controllerOf(*trace.source).isEmpty();
    const QString creator = u"the creator "_s + trace.creator.name.section(u':', isController ? -1 : 0);
    const Scc *advised = advisedScc(trace);
    QList<SccExplanation> explanations;
    for (const SccTrial &trial : trace.sccs) {
        const auto [grant, isThroughAccount] = users.accessTo(*trial.scc);
        const QString access = grant
            ? phrase(u"granted to %1 by %2", isThroughAccount ? account : creator, grant->source->title())
            : phrase(u"granted to neither %1 nor %2", account, creator);
        explanations.append(
            {trial.scc, trial.outcome, grant, access, objectionsOf(*trial.scc, trace), trial.scc == advised});
    }
    return explanations;
}

} // namespace slipway
