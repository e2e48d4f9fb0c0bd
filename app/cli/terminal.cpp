#include "terminal.h"

#include "finding/phrase.h"

#include <utility>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace slipway {
namespace {

bool wantsColour([[maybe_unused]] std::FILE *stream)
{
#ifdef Q_OS_UNIX
    return isatty(fileno(stream)) != 0 && qEnvironmentVariableIsEmpty("NO_COLOR") && qgetenv("TERM") != "dumb";
#else
    return false;
#endif
}

/// A manifest must not be able to move the cursor or set the window's title.
QString harmless(QString text)
{
    for (QChar &character : text) {
        if (character == u'\t')
            character = u' ';
        else if (character.category() == QChar::Other_Control && character != u'\n')
            character = QChar::ReplacementCharacter;
    }
    return text;
}

const char *escapeCodeOf(Ink ink)
{
    switch (ink) {
    case Ink::Plain:
        return "0";
    case Ink::Bold:
        return "1";
    case Ink::Dim:
        return "2";
    case Ink::Red:
        return "1;31";
    case Ink::Yellow:
        return "1;33";
    case Ink::Green:
        return "32";
    case Ink::Blue:
        return "34";
    }
    std::unreachable();
}

} // namespace

Terminal::Terminal(std::FILE *stream)
    : m_stream(stream)
    , m_hasColour(wantsColour(stream))
{
}

void Terminal::writeBytes(QByteArrayView bytes) const
{
    if (!bytes.isEmpty())
        std::fwrite(bytes.data(), 1, bytes.size(), m_stream);
}

void Terminal::line(const Row &cells) const
{
    QString text;
    for (const auto &[content, ink] : cells) {
        const bool isInked = m_hasColour && ink != Ink::Plain;
        text += isInked ? phrase(u"\x1B[%1m%2\x1B[0m", escapeCodeOf(ink), harmless(content)) : harmless(content);
    }
    while (text.endsWith(u' '))
        text.chop(1);
    writeBytes(text.toUtf8() + '\n');
}

void Terminal::table(const QStringList &header, const QList<Row> &rows) const
{
    constexpr qsizetype gap = 2;
    QList<Row> all = rows;
    if (!header.join(QString()).isEmpty()) {
        all.prepend({});
        for (const QString &name : header)
            all.first().append({name, Ink::Dim});
    }
    QList<qsizetype> widths(header.size());
    for (const Row &row : std::as_const(all)) {
        for (qsizetype column = 0; column + 1 < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].text.size() + gap);
    }
    for (Row &row : all) {
        for (qsizetype column = 0; column + 1 < row.size(); ++column)
            row[column].text = row[column].text.leftJustified(widths[column]);
        line(row);
    }
}

} // namespace slipway
