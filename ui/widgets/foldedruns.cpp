#include "widgets/foldedruns.h"

#include "document/encoding.h"
#include "finding/phrase.h"

#include <QLocale>

#include <algorithm>

namespace slipway {
namespace {

constexpr char32_t firstPlaceholder = 0xF0000;

bool needsPlaceholder(char32_t c)
{
    constexpr char32_t frameStart = 0xFDD0;
    constexpr char32_t frameEnd = 0xFDD1;
    return c >= firstPlaceholder || c == QChar::ParagraphSeparator || c == QChar::LineSeparator
        || c == QChar::ByteOrderMark || c == frameStart || c == frameEnd;
}

char32_t codePointOf(QByteArrayView sequence)
{
    char32_t c = static_cast<uchar>(sequence.front()) & (0xFF >> sequence.size());
    for (const char byte : sequence.sliced(1))
        c = c << 6 | (byte & 0x3F);
    return c;
}

qsizetype atCharacterStart(QByteArrayView text, qsizetype offset)
{
    while (offset > 0 && (text[offset] & 0xC0) == 0x80)
        --offset;
    return offset;
}

} // namespace

QString FoldedRuns::fold(QByteArrayView line)
{
    if (line.size() <= longestLine)
        return foldSpecials(line);
    // The key and the start of the value stay readable, and so does a closing quote or bracket.
    constexpr qsizetype shownAtStart = 48;
    const qsizetype start = atCharacterStart(
        line, std::min<qsizetype>(line.trimmed().data() - line.data(), longestLine / 2) + shownAtStart);
    qsizetype end = line.size();
    while (end > line.size() - shownAtStart && QByteArrayView("\"'}], ").contains(line[end - 1]))
        --end;
    return foldSpecials(line.first(start)) + placeholderFor(line.sliced(start, end - start))
        + foldSpecials(line.sliced(end));
}

QString FoldedRuns::foldSpecials(QByteArrayView text)
{
    if (std::ranges::all_of(text, [](uchar byte) { return byte < 0x80; }))
        return QString::fromLatin1(text);
    QString folded;
    while (!text.isEmpty()) {
        const qsizetype length = utf8SequenceLength(text);
        const QByteArrayView sequence = text.first(std::max<qsizetype>(length, 1));
        folded += length == 0 || needsPlaceholder(codePointOf(sequence)) ? placeholderFor(sequence)
                                                                         : QString::fromUtf8(sequence);
        text.slice(sequence.size());
    }
    return folded;
}

QString FoldedRuns::placeholderFor(QByteArrayView run)
{
    const QByteArray bytes = run.toByteArray();
    if (!m_indexByRun.contains(bytes)) {
        m_indexByRun.insert(bytes, m_runs.size());
        m_runs.append(bytes);
    }
    return QStringView(QChar::fromUcs4(firstPlaceholder + static_cast<char32_t>(m_indexByRun[bytes]))).toString();
}

QByteArray FoldedRuns::unfold(QStringView text) const
{
    QByteArray bytes;
    qsizetype start = 0;
    for (qsizetype index = 0; !m_runs.isEmpty() && index < text.size(); ++index) {
        if (const QByteArray run = runAt(text, index); !run.isEmpty()) {
            bytes += text.sliced(start, index - start).toUtf8() + run;
            start = index + placeholderLength;
        }
    }
    return bytes + text.sliced(start).toUtf8();
}

QByteArray FoldedRuns::runAt(QStringView text, qsizetype index) const
{
    if (index < 0 || index + 1 >= text.size() || !text[index].isHighSurrogate())
        return {};
    return m_runs.value(qsizetype{QChar::surrogateToUcs4(text[index], text[index + 1])} - firstPlaceholder);
}

QString FoldedRuns::labelOf(const QByteArray &run)
{
    constexpr qsizetype longestCharacter = 4;
    if (run.size() > longestCharacter)
        return phrase(u"… %1", QLocale().formattedDataSize(run.size(), 1, QLocale::DataSizeSIFormat));
    return run.size() == 1 ? phrase(u"\\x%1", run.toHex().toUpper())
                           : phrase(u"U+%1", QString::number(codePointOf(run), 16).toUpper());
}

} // namespace slipway
