#pragma once

#include "document/textedit.h"
#include "widgets/foldedruns.h"

#include <QTextDocument>

namespace slipway {

/// A QTextDocument that gives back the very bytes that it was given, and takes edits in lines and code points.
class TextBuffer : public QTextDocument
{
    Q_OBJECT

public:
    explicit TextBuffer(QObject *parent = nullptr);

    /// Starts afresh, with no history.
    void load(const QByteArray &utf8);
    QByteArray utf8() const;

    /// As one step of the history.
    void apply(const TextEdit &edit);
    /// As one step of the history, which touches only what differs, so that cursors and folds elsewhere stay.
    void replaceWith(const QByteArray &utf8);
    /// Inserts at the cursor, in place of its selection. Any line break starts a new line.
    void insert(QTextCursor &cursor, const QByteArray &utf8);
    QByteArray selectedUtf8(const QTextCursor &cursor) const;

    /// A position inside a folded run gives that run's placeholder.
    int offsetOf(Position position) const;
    Position positionOf(int offset) const;
    const FoldedRuns &foldedRuns() const { return m_runs; }

private:
    QString folded(const QByteArray &utf8);
    void replaceDifference(int offset, const QString &before, const QString &after);
    void markLineBreaks(const QByteArray &utf8);
    QByteArray lineBreakAfter(const QTextBlock &block) const;

    FoldedRuns m_runs;
    QByteArray m_lineBreak = "\n";
};

} // namespace slipway
