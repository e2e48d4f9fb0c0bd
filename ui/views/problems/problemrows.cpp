#include "views/problems/problemrows.h"

#include "finding/rulehelp.h"
#include "views/view.h"
#include "views/wording.h"

#include <QCoreApplication>

#include <algorithm>

namespace slipway {
namespace {

struct Problems {
    Q_DECLARE_TR_FUNCTIONS(Problems)
};

QList<OutlineRow> relatedRows(qsizetype index, const Finding &finding, const Cluster &cluster)
{
    QList<OutlineRow> rows;
    for (const RelatedPlace &other : finding.related()) {
        rows.append(
            {.key = phrase(u"%1 related %2", index, rows.size()),
             .cells = {{other.note}, {.text = shortPlace(other.place, cluster), .tone = Tone::Muted, .isPath = true}},
             .place = other.place});
    }
    return rows;
}

OutlineRow findingRow(qsizetype index, const Finding &finding, const Cluster &cluster)
{
    const QString message = shownMessage(finding.message, cluster);
    const QString where =
        finding.place.file.isEmpty() ? finding.place.object.title() : shortPlace(finding.place, cluster);
    return {.key = QString::number(index),
            .cells = {{message.simplified()},
                      {.text = where, .tone = Tone::Muted, .isPath = true},
                      {ruleId(finding.rule), Tone::Muted}},
            .icon = iconNameOf(toneOf(finding.severity)),
            .iconTone = toneOf(finding.severity),
            .toolTip = phrase(u"%1\n\n%2\n\n%3", message, withWindowsActions(ruleHelp(finding.rule).problem), where),
            .place = finding.place,
            .children = relatedRows(index, finding, cluster)};
}

QList<OutlineRow> groupRows(const QString &title, const QList<OutlineRow> &rows, Grouping grouping)
{
    const OutlineRow &first = rows.first();
    if (grouping != Grouping::Severity) {
        return {{.key = u"group "_s + title,
                 .cells = {{phrase(u"%1 (%2)", title, rows.size())}},
                 .icon = first.icon,
                 .iconTone = first.iconTone,
                 .isHeading = true,
                 .startsExpanded = rows.size() <= findingsShownPerRule,
                 .children = rows}};
    }
    QList<OutlineRow> shown = rows.mid(0, findingsShownPerRule);
    if (const QList<OutlineRow> rest = rows.mid(findingsShownPerRule); !rest.isEmpty())
        shown.append({.key = u"more "_s + title,
                      .cells = {{Problems::tr("and %1 more").arg(rest.size()), Tone::Muted}, {}, first.cells.last()},
                      .children = rest});
    return shown;
}

} // namespace

QList<OutlineRow> problemRows(const ReportedFindings &findings, const Cluster &cluster, Grouping grouping)
{
    QStringList titles;
    QHash<QString, QList<OutlineRow>> byTitle;
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note}) {
        for (qsizetype index = 0; index < findings.size(); ++index) {
            const Finding &finding = findings.list()[index];
            if (finding.severity != severity)
                continue;
            QString title =
                grouping == Grouping::File ? cluster.sources->withShortPaths(finding.place.file) : ruleId(finding.rule);
            if (grouping == Grouping::Severity)
                title += severityName(severity);
            else if (title.isEmpty())
                title = Problems::tr("No file");
            if (!byTitle.contains(title))
                titles.append(title);
            byTitle[title].append(findingRow(index, finding, cluster));
        }
    }
    QList<OutlineRow> rows;
    for (const QString &title : std::as_const(titles))
        rows += groupRows(title, byTitle[title], grouping);
    return rows;
}

QStringList problemHeaders()
{
    return {Problems::tr("Problem"), Problems::tr("Where"), Problems::tr("Rule")};
}

QString problemCounts(const ReportedFindings &findings)
{
    return findings.isEmpty() ? Problems::tr("No problems") : describeCounts(findings);
}

} // namespace slipway
