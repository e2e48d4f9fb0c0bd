#include "admitreport.h"

#include "admission/summary.h"
#include "document/jsonwriter.h"
#include "document/yamlwriter.h"

#include <algorithm>

namespace slipway {
namespace {

constexpr qsizetype mostNodesNamed = 5;

/// Writes a value on one line, in YAML's flow style.
QString flowText(const Value &value)
{
    QStringList parts;
    for (const Value &item : value.items())
        parts.append(flowText(item));
    for (const auto &[key, member] : value.members())
        parts.append(phrase(u"%1: %2", key, flowText(member)));
    if (value.isList() || value.isMap())
        return phrase(value.isList() ? u"[%1]"_s : u"{%1}"_s, parts.join(u", "));
    return toText(value.utf8().contains('\n') ? toCompactJson(value) : toCanonicalYaml(value).trimmed());
}

/// Prints one change. A value that is too long for one line is printed part by part.
void printChange(const Terminal &out, QChar sign, const FieldPath &path, const Value &value)
{
    constexpr qsizetype longestWhole = 60;
    const QString text = flowText(value);
    const bool isListEntry = !path.last().isKey() && text.size() <= 2 * longestWhole;
    if (text.size() <= longestWhole || isListEntry || (!value.isList() && !value.isMap())) {
        out.line(
            {{phrase(u"    %1 %2: %3", QString(sign), pathToText(path), text), sign == u'+' ? Ink::Green : Ink::Red}});
        return;
    }
    for (const auto &[key, member] : value.members())
        printChange(out, sign, path + FieldPath{key}, member);
    for (qsizetype index = 0; index < value.items().size(); ++index)
        printChange(out, sign, path + FieldPath{index}, value.items()[index]);
}

void printStep(const Terminal &out, const AdmissionStep &step, PodDetail detail)
{
    const Patch patch = step.patch();
    const bool isFolded = step.weight == StepWeight::Routine && detail != PodDetail::Full;
    const QString origin = step.origin.file.isEmpty() ? QString() : phrase(u" (%1)", fileAndLine(step.origin));
    const bool isQuiet = isFolded || patch.isEmpty();
    out.line({{u"  "_s + step.title() + u": "_s, isQuiet ? Ink::Dim : Ink::Bold},
              {step.reason, isQuiet ? Ink::Dim : Ink::Plain},
              {origin, Ink::Dim}});
    if (isFolded)
        return;
    for (const auto &[path, before, after] : patch) {
        if (before.exists())
            printChange(out, u'-', path, before);
        if (after.exists())
            printChange(out, u'+', path, after);
    }
}

void printRefusals(const Terminal &out, const PodTrace &trace)
{
    out.line({{phrase(u"  %1 refuses the pod.", trace.steps.last().shortName()), Ink::Red}});
    for (const Refusal &refusal : trace.refusals) {
        out.line({{u"    cause:   "_s, Ink::Dim}, {refusal.cause}});
        for (const QString &remedy : refusal.remedies)
            out.line({{u"    way out: "_s, Ink::Dim}, {remedy}});
    }
}

void printSccs(const Terminal &out, const PodTrace &trace, PodDetail detail)
{
    QList<Row> rows;
    for (const SccExplanation &explanation : explainSccs(trace)) {
        const bool wasTried = explanation.outcome == SccOutcome::Chosen || explanation.outcome == SccOutcome::Rejected;
        if (!wasTried && !explanation.isAdvised && detail != PodDetail::Full)
            continue;
        const QString why = explanation.outcome == SccOutcome::Rejected ? describeViolations(explanation.objections)
                                                                        : explanation.inBrief();
        const Ink ink = [&]() -> Ink {
            if (explanation.outcome == SccOutcome::Chosen)
                return Ink::Green;
            if (wasTried)
                return Ink::Yellow;
            return Ink::Dim;
        }();
        rows.append(
            {{u"    "_s + explanation.scc->name}, {outcomeName(explanation.outcome).replace(u'-', u' '), ink}, {why}});
    }
    if (rows.isEmpty())
        return;
    out.line({{u"  SCCs, in the order tried:"_s, Ink::Bold}});
    out.table({{}, {}, {}}, rows);
}

void printNodes(const Terminal &out, const PodVerdict &verdict)
{
    const NodeFit &fit = *verdict.nodes;
    const QString names = listed(fit.namesIn(fit.fitting), mostNodesNamed);
    out.line({{phrase(u"  Fits %1", describeNodeCount(verdict)), names.isEmpty() ? Ink::Yellow : Ink::Bold},
              {names.isEmpty() ? names : u": "_s + names}});
    for (const NodeExclusion &exclusion : fit.exclusions)
        out.line({{phrase(u"    %1: ", exclusion.reason)},
                  {listed(fit.namesIn(exclusion.nodes), mostNodesNamed), Ink::Dim}});
}

void printPod(const Terminal &out, const PodTrace &trace, PodDetail detail)
{
    out.line({{trace.source->title(), Ink::Bold},
              {phrase(u" in %1: ", trace.nameSpace())},
              {describeVerdict(trace), trace.isAllowed() ? Ink::Green : Ink::Red}});
    out.line({{phrase(u"  %1, created by %2", fileAndLine(trace.source->place()), trace.creator.name), Ink::Dim}});
    for (const AdmissionStep &step : trace.steps) {
        if (trace.isRefusedBy(step))
            printRefusals(out, trace);
        else if (step.hasNews() || detail == PodDetail::Full)
            printStep(out, step, detail);
    }
    printSccs(out, trace, detail);
    if (!describeNodeCount(trace).isEmpty())
        printNodes(out, trace);
    out.line();
}

void printPodTable(const Terminal &out, const QList<PodVerdictPtr> &pods)
{
    QList<Row> rows;
    for (const PodVerdictPtr &verdict : pods) {
        const QString nodes = describeNodeCount(*verdict);
        rows.append({{verdict->nameSpace()},
                     {verdict->source->title(), Ink::Bold},
                     {describeVerdict(*verdict), verdict->isAllowed() ? Ink::Green : Ink::Red},
                     {nodes, verdict->staysPending() ? Ink::Yellow : Ink::Plain}});
    }
    const bool hasNodes =
        std::ranges::any_of(pods, [](const PodVerdictPtr &pod) { return !describeNodeCount(*pod).isEmpty(); });
    out.table({u"NAMESPACE"_s, u"WORKLOAD"_s, u"VERDICT"_s, hasNodes ? u"FITS"_s : QString()}, rows);
    out.line();
}

} // namespace

void printPods(const Terminal &out, const QList<PodVerdictPtr> &pods, PodDetail detail)
{
    if (pods.isEmpty()) {
        out.line({{u"The workspace has no Pod, and no workload such as a Deployment, DaemonSet or CronJob."_s}});
        return;
    }
    if (detail != PodDetail::Brief) {
        for (const PodVerdictPtr &verdict : pods)
            printPod(out, traceOf(*verdict), detail);
    }
    if (detail == PodDetail::Brief || pods.size() > 1)
        printPodTable(out, pods);
    const qsizetype admitted = std::ranges::count_if(pods, &PodVerdict::isAllowed);
    out.line({{phrase(u"%1 admitted, %2 refused. ", admitted, pods.size() - admitted), Ink::Bold},
              {u"Webhooks and quotas are not simulated."_s, Ink::Dim},
              {detail == PodDetail::Changes ? u" --full shows the routine changes too."_s : QString(), Ink::Dim}});
}

} // namespace slipway
