#include "views/pods/podrows.h"

#include "admission/admission.h"
#include "admission/plugins/plugin.h"
#include "admission/summary.h"
#include "admission/workloads.h"

#include <QCoreApplication>

#include <algorithm>

namespace slipway {
namespace {

class PodText
{
    Q_DECLARE_TR_FUNCTIONS(PodRows)
};

Tone toneOfVerdict(const PodVerdict &verdict)
{
    if (!awaitsAdmission(*verdict.source))
        return Tone::Muted;
    if (!verdict.isAllowed())
        return Tone::Error;
    return countOf(verdict.findings, Severity::Warning) > 0 ? Tone::Warning : Tone::Good;
}

QString badgeTextOf(const PodVerdict &verdict)
{
    if (!verdict.isAllowed())
        return PodText::tr("refused");
    if (verdict.scc.isEmpty())
        return PodText::tr("no SCC");
    return verdict.scc;
}

/// An edit of a Node gives every pod a new verdict, though few of them show anything new.
bool hasSameRow(const PodVerdictPtr &earlier, const PodVerdict &verdict)
{
    const auto shown = [](const PodVerdict &each) {
        return std::tuple(each.source.get(), each.project.get(), each.refuser, QStringView(each.scc),
                          countOf(each.findings, Severity::Warning), each.nodes ? each.nodes->count : -1,
                          each.nodes ? each.nodes->allNodes.size() : -1);
    };
    return earlier && (earlier.get() == &verdict || shown(*earlier) == shown(verdict));
}

OutlineRow workloadRow(const PodVerdict &verdict, qsizetype index)
{
    // Pods with only a generateName share their title.
    const QString key = verdict.source->name.isEmpty() ? verdict.key() + QString::number(index) : verdict.key();
    const Tone tone = toneOfVerdict(verdict);
    const QString badge = badgeTextOf(verdict);
    const bool isStranded = verdict.staysPending();
    return {.key = key,
            .cells = {{verdict.source->title()},
                      {verdict.nameSpace(), Tone::Muted},
                      {badge, verdict.isAllowed() && tone == Tone::Warning ? Tone::Good : tone, true},
                      {describeNodeCount(verdict), isStranded ? Tone::Warning : Tone::Muted}},
            .icon = iconNameOf(tone),
            .iconTone = tone,
            .toolTip =
                PodText::tr("%1 in %2: %3").arg(verdict.source->title(), verdict.nameSpace(), describeVerdict(verdict)),
            .place = verdict.source->place()};
}

OutlineCell stepBadge(const AdmissionStep &step, const PodTrace &trace)
{
    if (trace.isRefusedBy(step))
        return {PodText::tr("refuses"), Tone::Error, true};
    if (step.weight == StepWeight::Undecided)
        return {PodText::tr("unknown"), Tone::Warning, true};
    if (step.weight == StepWeight::Warning)
        return {PodText::tr("warns"), Tone::Warning, true};
    if (!step.hasChanged())
        return {};
    return step.weight == StepWeight::Routine ? OutlineCell{PodText::tr("routine"), Tone::Muted, true}
                                              : OutlineCell{PodText::tr("changes"), Tone::Accent, true};
}

OutlineCell sccBadge(SccOutcome outcome)
{
    switch (outcome) {
    case SccOutcome::Chosen:
        return {PodText::tr("chosen"), Tone::Good, true};
    case SccOutcome::Rejected:
        return {PodText::tr("rejected"), Tone::Error, true};
    case SccOutcome::NotUsable:
        return {PodText::tr("not usable"), Tone::Muted, true};
    case SccOutcome::NotTried:
        break;
    }
    return {PodText::tr("not tried"), Tone::Muted, true};
}

OutlineRow sccRow(const SccExplanation &explanation, const PodTrace &trace)
{
    const Scc &scc = *explanation.scc;
    const bool wasTried = explanation.outcome == SccOutcome::Chosen || explanation.outcome == SccOutcome::Rejected;
    const Tone tone = wasTried || explanation.isAdvised ? Tone::Normal : Tone::Muted;
    const Place grant = explanation.grant ? explanation.grant->source->place() : Place();
    OutlineRow row{.key = scc.name,
                   .cells = {{scc.name, tone}, sccBadge(explanation.outcome), {explanation.inBrief(), tone}},
                   .toolTip = PodText::tr("Priority %1, score %2; %3.")
                                  .arg(QString::number(scc.priority), QString::number(scc.score), explanation.access),
                   .place = scc.object->file.isEmpty() ? grant : scc.object->place(),
                   .startsExpanded = explanation.outcome == SccOutcome::Rejected};
    for (const Violation &objection : explanation.objections)
        row.children.append(
            {.key = phrase(u"%1/%2", scc.name, row.children.size()),
             .cells = {{objection.check, Tone::Muted}, {}, {objection.message, tone}},
             .toolTip = phrase(u"%1: %2", pathToText(podPathIn(*trace.source) + objection.field), objection.message),
             .place = trace.placeOf(objection.field)});
    return row;
}

OutlineRow nodeGroupRow(const QString &key, const QString &title, const Objects &nodes)
{
    constexpr QByteArrayView rolePrefix("node-role.kubernetes.io/");
    OutlineRow group{.key = key, .cells = {{title}, {counted(nodes.size(), u"node"), Tone::Muted}}, .toolTip = title};
    for (const ObjectPtr &node : nodes) {
        QStringList roles;
        for (const Value::Member &label : node->labels().members()) {
            if (label.key.startsWith(rolePrefix))
                roles.append(toText(label.key.sliced(rolePrefix.size())));
        }
        group.children.append({.key = key + u'\n' + node->name,
                               .cells = {{node->name}, {roles.join(u", "), Tone::Muted}},
                               .place = node->place()});
    }
    return group;
}

} // namespace

QStringList workloadHeaders()
{
    return {PodText::tr("Workload"), PodText::tr("Namespace"), PodText::tr("Verdict"), PodText::tr("Fits")};
}

WorkloadRows workloadRows(const QList<PodVerdictPtr> &pods, const WorkloadRows &previous)
{
    WorkloadRows result{.pods = pods};
    for (const PodVerdictPtr &verdict : pods) {
        const qsizetype index = result.rows.size();
        result.rows.append(hasSameRow(previous.pods.value(index), *verdict) ? previous.rows[index]
                                                                            : workloadRow(*verdict, index));
        const QString key = result.rows.last().key;
        result.verdicts.insert(key, verdict);
        const bool isFirstRefused = !verdict->isAllowed() && result.refusedCount++ == 0;
        if (isFirstRefused || result.firstToShow.isEmpty())
            result.firstToShow = key;
    }
    return result;
}

QString describeWorkloads(const WorkloadRows &workloads)
{
    const qsizetype all = workloads.pods.size();
    if (all == 0)
        return PodText::tr("There is no pod to judge.");
    if (workloads.refusedCount > 0) {
        return all == 1 ? PodText::tr("The cluster refuses the pod.")
                        : PodText::tr("The cluster refuses %1 of %2 pods.").arg(workloads.refusedCount).arg(all);
    }
    const QString pods = all == 1 ? PodText::tr("the pod") : PodText::tr("all %1 pods").arg(all);
    const qsizetype pending = std::ranges::count_if(workloads.pods, &PodVerdict::staysPending);
    if (pending == 0)
        return PodText::tr("The cluster admits %1.").arg(pods);
    return PodText::tr("The cluster admits %1, but no node fits %2.")
        .arg(pods, all == 1 ? PodText::tr("it") : PodText::tr("%1 of them").arg(pending));
}

QStringList stepHeaders()
{
    return {PodText::tr("Step"), PodText::tr("Effect"), PodText::tr("Reason")};
}

QList<OutlineRow> stepRows(const PodTrace &trace)
{
    QList<OutlineRow> phases;
    for (qsizetype index = 0; index < trace.steps.size(); ++index) {
        const AdmissionStep &step = trace.steps[index];
        const QString phase =
            step.phase == AdmissionPhase::Mutate ? PodText::tr("Mutating") : PodText::tr("Validating");
        if (phases.isEmpty() || phases.last().key != phase)
            phases.append({.key = phase, .cells = {{phase}}, .isHeading = true, .startsExpanded = true});
        const Tone tone = step.hasNews() ? Tone::Normal : Tone::Muted;
        phases.last().children.append(
            {.key = QString::number(index),
             .cells = {{step.title(), tone}, stepBadge(step, trace), {step.reason, tone}},
             .toolTip = phrase(u"%1\n%2\n\n%3", step.name(), step.plugin->purpose, step.reason),
             .place = placeOfStep(step, trace)});
    }
    return phases;
}

QStringList sccHeaders()
{
    return {PodText::tr("SCC"), PodText::tr("Verdict"), PodText::tr("Reason")};
}

QList<OutlineRow> sccRows(const PodTrace &trace)
{
    QList<OutlineRow> rows;
    for (const SccExplanation &explanation : explainSccs(trace))
        rows.append(sccRow(explanation, trace));
    return rows;
}

QStringList nodeFitHeaders()
{
    return {PodText::tr("Node"), PodText::tr("Roles")};
}

QList<OutlineRow> nodeFitRows(const PodTrace &trace)
{
    constexpr qsizetype mostShownAtOnce = 8;
    if (!trace.nodes || trace.nodes->allNodes.isEmpty())
        return {};
    const NodeFit &fit = *trace.nodes;
    OutlineRow fitting = nodeGroupRow(u"fits"_s, PodText::tr("Can run on"), fit.nodesIn(fit.fitting));
    fitting.iconTone = fit.count > 0 ? Tone::Good : Tone::Warning;
    fitting.icon = iconNameOf(fitting.iconTone);
    fitting.isHeading = true;
    fitting.startsExpanded = fit.count <= mostShownAtOnce || fit.exclusions.isEmpty();
    QList<OutlineRow> rows{fitting};
    for (const NodeExclusion &exclusion : fit.exclusions) {
        rows.append(nodeGroupRow(exclusion.reason, asSentenceStart(exclusion.reason), fit.nodesIn(exclusion.nodes)));
        rows.last().icon = u"close"_s;
        rows.last().place = trace.causeOf(exclusion.field);
    }
    return rows;
}

Place placeOfStep(const AdmissionStep &step, const PodTrace &trace)
{
    if (!step.origin.file.isEmpty())
        return step.origin;
    return trace.isRefusedBy(step) ? trace.placeOf(trace.refusals.first().field) : Place();
}

} // namespace slipway
