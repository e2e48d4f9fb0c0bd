#pragma once

#include "document/textedit.h"
#include "widgets/foldedruns.h"

#include <QTextDocument>
#include <QTimer>

namespace slipway {

/// A QTextDocument that gives back the very bytes that it was given, and takes edits in lines and code points.
class TextBuffer : public QTextDocument
{
    Q_OBJECT

public:
    explicit TextBuffer(QObject *parent = nullptr);

    /// Starts afresh, with no history. A long text becomes blocks a slice at a time, between other events.
    void load(const QByteArray &utf8);
    /// While loading, the last blocks are missing, and no cursor may edit. `utf8()` still gives the whole text.
    bool isLoading() const { return m_isLoading; }
    /// The bytes are updated with each edit, so this call is cheap.
    QByteArray utf8() const { return m_bytes; }
    /// The line with its line break, valid until the next edit. Lines count from 1.
    QByteArrayView line(int number) const;

    /// Applies the edit as one undo step.
    void apply(const TextEdit &edit);
    /// Replaces the text as one undo step. Only what differs is touched, so that cursors and folds elsewhere stay.
    void replaceWith(const QByteArray &utf8);
    /// Inserts at the cursor, in place of its selection. Any line break starts a new line.
    void insert(QTextCursor &cursor, const QByteArray &utf8);
    QByteArray selectedUtf8(const QTextCursor &cursor) const;

    /// A position inside a folded run gives that run's placeholder.
    int offsetOf(Position position) const;
    Position positionOf(int offset) const;
    const FoldedRuns &foldedRuns() const { return m_runs; }

signals:
    /// Not emitted for loading.
    void edited();
    /// Emitted after each slice. For the last slice, `isLoading()` is already false.
    void sliceLoaded();

private:
    struct Line {
        QByteArrayView text;
        QByteArrayView lineBreak; ///< Empty for the last line.
    };

    static Line firstLineOf(QByteArrayView utf8);
    static QList<Line> linesOf(QByteArrayView utf8);
    void loadSlice();
    void finishLoading();
    void followEdit(int offset, int addedLength);
    QString folded(const QList<Line> &lines);
    QString textOfLines(int first, int last) const;
    void replaceDifference(int offset, const QString &before, const QString &after);
    void markLineBreaks(int firstNumber, const QList<Line> &lines);
    QByteArray lineBreakAfter(const QTextBlock &block) const;

    FoldedRuns m_runs;
    QByteArray m_lineBreak = "\n";
    QByteArray m_bytes;
    QList<qsizetype> m_lineStarts{0}; ///< Offsets into `m_bytes`, one for each block.
    QTimer m_nextSlice;
    bool m_isLoading = false;
};

} // namespace slipway
