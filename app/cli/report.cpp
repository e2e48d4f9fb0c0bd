#include "report.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

Ink inkOf(Severity severity)
{
    constexpr std::array inks{Ink::Red, Ink::Yellow, Ink::Blue};
    return inks.at(static_cast<size_t>(severity));
}

/// Marks the finding's range under `shown`, which is its line without the first `skipped` characters.
QString caretLine(const Finding &finding, qsizetype skipped, const QString &shown)
{
    const Position begin = finding.place.position;
    const qsizetype indent = begin.column - 1 - skipped;
    const qsizetype room = shown.toUcs4().size() - indent;
    const qsizetype length = finding.end.line > begin.line ? room : finding.end.column - begin.column;
    return QString(indent, u' ') + u'^' + QString(std::max<qsizetype>(std::min(length, room) - 1, 0), u'~');
}

void printSourceLine(const Terminal &terminal, const Finding &finding, const Cluster &cluster)
{
    constexpr qsizetype widest = 100;
    const Position position = finding.place.position;
    const QString whole = shownSourceLine(finding, cluster);
    if (whole.isEmpty())
        return;

    const qsizetype start = position.column > widest ? std::min(position.column - widest / 2, whole.size()) : 0;
    const QString shown = whole.mid(start, widest) + (whole.size() > start + widest ? u"…"_s : QString());
    const QString number = QString::number(position.line).rightJustified(5);
    terminal.line({{number + u" | "_s, Ink::Dim}, {shown}});
    terminal.line({{QString(number.size(), u' ') + u" | "_s, Ink::Dim},
                   {caretLine(finding, start, shown), inkOf(finding.severity)}});
}

void printFinding(const Terminal &terminal, const Finding &finding, const QList<const Cluster *> &clusters)
{
    const QStringList names = finding.clusters();
    const Place &place = finding.place;
    QString where = place.file.isEmpty() ? place.object.title() : fileAndLine(place);
    if (!place.file.isEmpty() && place.position.isKnown())
        where += phrase(u":%1", place.position.column);
    terminal.line({{where.isEmpty() ? where : where + u": "_s, Ink::Bold},
                   {severityName(finding.severity) + u": "_s, inkOf(finding.severity)},
                   {finding.message},
                   {phrase(u" [%1]", ruleId(finding.rule)), Ink::Dim},
                   {names.isEmpty() ? QString() : phrase(u" in %1", listed(names, 4)), Ink::Blue}});
    // Each cluster may have a dump of its own.
    const auto own = std::ranges::find(clusters, names.value(0), &Cluster::name);
    printSourceLine(terminal, finding, own == clusters.end() ? *clusters.first() : **own);
}

} // namespace

Value::Members placeAsJson(const Place &place)
{
    const Position position = place.file.isEmpty() ? Position() : place.position;
    return {{"file", unlessZero(place.file)},
            {"line", unlessZero(position.line)},
            {"column", unlessZero(position.column)},
            {"object", unlessZero(place.object.title())},
            {"field", unlessZero(place.field)}};
}

Value findingsAsJson(const ReportedFindings &findings)
{
    Value::Items items;
    for (const Finding &finding : findings) {
        const Value::Members head{
            {"severity", severityName(finding.severity)}, {"rule", ruleId(finding.rule)}, {"message", finding.message}};
        Value::Items related;
        for (const RelatedPlace &other : finding.related())
            related.append(Value::map(Value::Members{{"message", other.note}} + placeAsJson(other.place)));
        const Value::Members tail{{"endLine", unlessZero(finding.end.line)},
                                  {"endColumn", unlessZero(finding.end.column)},
                                  {"related", related.isEmpty() ? Value() : Value::list(related)},
                                  {"clusters", unlessZero(Value::strings(finding.clusters()))}};
        items.append(Value::map(head + placeAsJson(finding.place) + tail));
    }
    return Value::list(items);
}

Value coverageAsJson(const Coverage &coverage)
{
    Value::Items unchecked;
    for (const Gap &gap : coverage.unchecked) {
        const Value::Members head{
            {"reason", reasonName(gap.reason)}, {"kind", unlessZero(gap.kind)}, {"count", qint64{gap.count}}};
        unchecked.append(Value::map(head + placeAsJson(gap.place)));
    }
    return Value::map({{"objects", qint64{coverage.objects}},
                       {"checked", qint64{coverage.checked}},
                       {"unchecked", Value::list(unchecked)}});
}

Value::Members targetAsJson(const Cluster &cluster, const Release &release)
{
    return {{"release", release.version.toString()},
            {"topology", topologyName(cluster.topology)},
            {"releaseFrom", release.chosenBy}};
}

void printTarget(const Terminal &terminal, const Cluster &cluster, const Release &release)
{
    const QString source = release.chosenBy == u"flag" ? QString()
        : release.chosenBy == u"default"               ? u" (the default)"_s
                                                       : phrase(u" (from %1)", release.chosenBy);
    QString nodePool = cluster.nodePool ? u", "_s + cluster.nodePool->title() : QString();
    if (cluster.nodePools.size() > 1 && cluster.sources->request.nodePool.isEmpty())
        nodePool = u", "_s + counted(cluster.nodePools.size(), u"NodePool");
    terminal.line({{u"OpenShift "_s + release.version.toString(), Ink::Bold},
                   {phrase(u"%1, %2%3", source, topologyName(cluster.topology), nodePool)}});
}

void printFindings(const Terminal &terminal, const ReportedFindings &findings, const QList<const Cluster *> &clusters)
{
    for (const FindingGroup &group : groupedForReading(findings)) {
        for (const Finding &finding : group.shown)
            printFinding(terminal, finding, clusters);
        if (!group.folded.isEmpty())
            terminal.line({{phrase(u"… and %1 more [%2]; -o json lists them all", group.folded.size(),
                                   ruleId(group.shown.first().rule)),
                            Ink::Dim}});
    }
}

void printSummary(const Terminal &terminal, const ReportedFindings &findings, const QList<const Cluster *> &clusters,
                  const std::optional<Coverage> &coverage)
{
    const QString counts = describeCounts(findings);
    const FileCounts files = countFiles(clusters);
    const QString leftOut = files.leftOut > 0 ? phrase(u", %1 left out", files.leftOut) : QString();
    const auto isWhole = [](const Cluster *cluster) { return gapsInSources(*cluster).isEmpty(); };
    const bool isClean =
        counts.isEmpty() && (coverage ? coverage->isComplete() : std::ranges::all_of(clusters, isWhole));
    const Ink calm = isClean ? Ink::Green : Ink::Bold;
    terminal.line({{counts.isEmpty() ? u"No findings"_s : counts, hasErrors(findings) ? Ink::Red : calm},
                   {phrase(u". %1 read%2.", counted(files.read, u"file"), leftOut)},
                   {coverage ? phrase(u" %1.", coverage->describe()) : QString()}});
}

} // namespace slipway
