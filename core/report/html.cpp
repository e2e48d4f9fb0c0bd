#include "report/blocks.h"

#include "finding/phrase.h"

#include <array>

namespace slipway {
namespace {

constexpr QStringView page = uR"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>%1</title>
<style>
:root { color-scheme: light dark; --ink: #1d2430; --paper: #fff; --muted: #5b6575; --line: #d8dde5; --panel: #f4f6f9;
        --good: #17703a; --warning: #8f5400; --error: #b4232c; --added: #e2f6e7; --removed: #fde8e9; }
@media (prefers-color-scheme: dark) {
  :root { --ink: #dfe4ec; --paper: #191d24; --muted: #9aa4b4; --line: #353c48; --panel: #222731;
          --good: #6fd08f; --warning: #f0b45a; --error: #ff8b8f; --added: #1c3626; --removed: #422428; }
}
body { max-width: 68rem; margin: 2rem auto; padding: 0 1.25rem; background: var(--paper); color: var(--ink);
       font: 15px/1.5 system-ui, sans-serif; overflow-wrap: break-word; }
h1 { font-size: 1.5rem; }
h2 { font-size: 1.2rem; margin: 2.25rem 0 .5rem; }
h3 { font-size: 1rem; margin: 1.5rem 0 .4rem; }
code, pre { font: 13px/1.5 ui-monospace, "DejaVu Sans Mono", monospace; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .4rem 1rem .4rem 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: baseline; }
th { color: var(--muted); font-size: .85rem; font-weight: 600; }
.verdict { padding: .8rem 1.1rem; border-left: 4px solid; border-radius: 4px; background: var(--panel); }
.verdict strong { font-size: 1.2rem; }
.verdict ul { margin: .4rem 0 0; padding-left: 1.2rem; color: var(--ink); }
.muted { color: var(--muted); } .good { color: var(--good); } .warning { color: var(--warning); } .error { color: var(--error); }
td .warning, td .error { font-weight: 600; }
details { margin: .8rem 0; border: 1px solid var(--line); border-radius: 4px; }
summary { padding: .4rem .75rem; background: var(--panel); cursor: pointer; }
pre { margin: 0; white-space: pre-wrap; overflow-wrap: anywhere; }
pre > * { display: block; padding: 0 .75rem; text-decoration: none; }
ins { background: var(--added); } del { background: var(--removed); }
</style>
</head>
<body>
<h1>%1</h1>
%2
</body>
</html>
)";

QString element(QStringView tag, const QString &text)
{
    return phrase(u"<%1>%2</%1>", tag, text.toHtmlEscaped());
}

QLatin1StringView classOf(Emphasis emphasis)
{
    constexpr std::array classes{""_L1, ""_L1, "muted"_L1, "good"_L1, "warning"_L1, "error"_L1};
    return classes.at(static_cast<size_t>(emphasis));
}

QString spanOf(const ReportText &piece)
{
    if (piece.emphasis == Emphasis::None)
        return piece.text.toHtmlEscaped();
    return piece.emphasis == Emphasis::Code
        ? element(u"code", piece.text)
        : phrase(u"<span class=\"%1\">%2</span>", classOf(piece.emphasis), piece.text.toHtmlEscaped());
}

QString asHtml(const ReportText &paragraph)
{
    return phrase(u"<p>%1</p>", spanOf(paragraph));
}

QString asHtml(const ReportHeading &heading)
{
    return element(phrase(u"h%1", heading.level), heading.text);
}

QString asHtml(const ReportList &list)
{
    QString items;
    for (const QString &item : list.items)
        items += element(u"li", item);
    return items.isEmpty() ? items : phrase(u"<ul>%1</ul>", items);
}

QString asHtml(const ReportVerdict &verdict)
{
    return phrase(u"<div class=\"verdict %1\">%2%3</div>", classOf(verdict.headline.emphasis),
                  element(u"strong", verdict.headline.text), asHtml(ReportList{verdict.details}));
}

QString asHtml(const ReportTable &table)
{
    QString html = u"<table>\n<tr>"_s;
    for (const QString &name : table.header)
        html += element(u"th", name);
    for (const QList<ReportText> &row : table.rows) {
        html += u"</tr>\n<tr>";
        for (const ReportText &cell : row)
            html += phrase(u"<td>%1</td>", spanOf(cell));
    }
    return html + u"</tr>\n</table>"_s;
}

QString asHtml(const ReportDiff &diff)
{
    QString lines;
    for (const QString &line : diff.lines) {
        lines += line.startsWith(u'@') ? spanOf({line, Emphasis::Muted})
                                       : element(line.startsWith(u'+')       ? u"ins"
                                                     : line.startsWith(u'-') ? u"del"
                                                                             : u"span",
                                                 line);
    }
    return phrase(u"<details open><summary>%1 %2</summary><pre>%3</pre></details>", element(u"code", diff.title),
                  spanOf({diff.note, Emphasis::Muted}), lines);
}

} // namespace

QString toHtml(const Report &report)
{
    QStringList parts;
    for (const ReportBlock &block : report.blocks)
        parts.append(std::visit([](const auto &content) { return asHtml(content); }, block));
    return phrase(page, report.title.toHtmlEscaped(), parts.join(u'\n'));
}

} // namespace slipway
