#pragma once

#include "finding/place.h"

#include <QByteArray>
#include <QList>

namespace slipway {

/// Replaces the text from `begin` up to `end`. A line break in `text` is LF, whatever the file uses.
struct TextEdit {
    Position begin;
    Position end;
    QByteArray text;
};

/// Converts between byte offsets of UTF-8 text and lines and columns. LF, CRLF and a lone CR each end a line.
class LineIndex
{
public:
    explicit LineIndex(QByteArray utf8 = {});

    const QByteArray &text() const { return m_text; }
    int lineCount() const { return static_cast<int>(m_starts.size()); }
    /// Returns a line without its line break. A line past the end is empty.
    QByteArrayView line(int number) const;
    Position positionOf(qsizetype offset) const;
    qsizetype offsetOf(Position position) const;

private:
    struct Milestone {
        Position position;
        qsizetype offsetInLine = 0;
    };

    void addMilestones(int number);

    QByteArray m_text;
    QList<qsizetype> m_starts;
    QList<Milestone> m_milestones; ///< Along long lines, so that a column of minified JSON is quick to find.
};

/// The line break that most of the text uses.
QByteArray usualLineBreak(QByteArrayView utf8);

QByteArray applied(const QByteArray &utf8, const TextEdit &edit);

} // namespace slipway
