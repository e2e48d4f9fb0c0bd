#include "report/blocks.h"

#include "finding/phrase.h"

#include <QRegularExpression>

namespace slipway {
namespace {

QString onOneLine(QString text)
{
    static const QRegularExpression controls(uR"([\p{Cc}\p{Zl}\p{Zp}])"_s);
    return text.replace(controls, u" "_s);
}

/// Nothing in the text can start markup, a link or a mention.
QString asMarkdownText(const QString &text)
{
    static const QRegularExpression markup(uR"(([\\`*_\[\]<>|~&$#]|\A[-+=]))"_s);
    static const QRegularExpression linked(uR"((@|:(?=//|\w+:)|(?<=www)\.))"_s);
    return onOneLine(text).replace(markup, uR"(\\1)"_s).replace(linked, u"\\1<!-- -->"_s);
}

/// A run of backticks longer than any in the text.
QString fenceFor(const QString &text, qsizetype shortest)
{
    qsizetype longest = 0;
    qsizetype run = 0;
    for (const QChar character : text) {
        run = character == u'`' ? run + 1 : 0;
        longest = std::max(longest, run);
    }
    return QString(std::max(shortest, longest + 1), u'`');
}

QString asMarkdown(const ReportText &piece)
{
    if (piece.text.isEmpty())
        return {};
    // A table is split at its pipes before its code spans are read, and flavours differ on how to escape one there.
    if (piece.emphasis == Emphasis::Code && !piece.text.contains(u'|') && !piece.text.contains(u'`'))
        return phrase(u"`%1`", onOneLine(piece.text));
    const bool isStrong = piece.emphasis == Emphasis::Warning || piece.emphasis == Emphasis::Error;
    return phrase(isStrong ? u"**%1**" : u"%1", asMarkdownText(piece.text));
}

QString asMarkdown(const ReportHeading &heading)
{
    return QString(heading.level + 1, u'#') + u' ' + asMarkdownText(heading.text);
}

QString asMarkdown(const ReportList &list)
{
    QStringList lines;
    for (const QString &item : list.items)
        lines.append(u"- "_s + asMarkdownText(item));
    return lines.join(u'\n');
}

QString asMarkdown(const ReportVerdict &verdict)
{
    return phrase(u"**%1**\n\n%2", asMarkdownText(verdict.headline.text), asMarkdown(ReportList{verdict.details}))
        .trimmed();
}

QString asMarkdown(const ReportTable &table)
{
    const auto line = [](const QStringList &cells) { return phrase(u"| %1 |", cells.join(u" | ")); };
    QStringList lines{line(table.header), line(QStringList(table.header.size(), u"---"_s))};
    for (const QList<ReportText> &row : table.rows) {
        QStringList cells;
        for (const ReportText &cell : row)
            cells.append(asMarkdown(cell));
        lines.append(line(cells));
    }
    return lines.join(u'\n');
}

QString asMarkdown(const ReportDiff &diff)
{
    const QString title = asMarkdown(ReportText{diff.title, Emphasis::Code})
        + (diff.note.isEmpty() ? QString() : u" · "_s + asMarkdownText(diff.note));
    const QString body = diff.lines.join(u'\n');
    return body.isEmpty() ? title : phrase(u"%1\n\n%2diff\n%3\n%2", title, fenceFor(body, 3), body);
}

} // namespace

QString toMarkdown(const Report &report)
{
    QStringList parts{asMarkdown(ReportHeading{1, report.title})};
    for (const ReportBlock &block : report.blocks)
        parts.append(std::visit([](const auto &content) { return asMarkdown(content); }, block));
    return parts.join(u"\n\n") + u'\n';
}

} // namespace slipway
