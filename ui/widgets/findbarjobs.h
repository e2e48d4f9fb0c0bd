#pragma once

#include "widgets/awaitedwork.h"

#include <QRegularExpression>
#include <QTextDocument>
#include <QTimer>

// Finding and replacing in a text of any length. A QTextDocument belongs to the GUI thread, so both work a slice at a
// time, between other events. A short text is done before `start()` returns.
namespace slipway {

struct MatchRange {
    int start = 0;
    int end = 0;
};

class TextSearch : public QObject
{
    Q_OBJECT

public:
    explicit TextSearch(QObject *parent);

    /// The document must not change while the search runs: start again, or `clear()`.
    void start(const QTextDocument *document, const QRegularExpression &pattern);
    void clear();
    bool isRunning() const { return m_work.isAwaited(); }
    /// Those found so far, in order.
    const QList<MatchRange> &matches() const { return m_matches; }

signals:
    void finished();

private:
    void searchSlice();

    QPointer<const QTextDocument> m_document;
    QRegularExpression m_pattern;
    QList<MatchRange> m_matches;
    int m_nextLine = 0;
    QTimer m_nextSlice;
    AwaitedWork m_work;
};

/// What to put in the place of a match.
struct Replacement {
    QString written;
    bool hasEscapes = false; ///< Whether `\1` stands for a group and `\n` for a line break.

    QString textFor(const QRegularExpressionMatch &match) const;
};

/// Replaces every match as one undo step, and deletes itself. Any other edit of the document stops it.
class ReplaceAll : public QObject
{
    Q_OBJECT

public:
    ReplaceAll(QTextDocument *document, QRegularExpression pattern, Replacement replacement, QObject *parent);

    void start();

signals:
    void finished(qsizetype count, bool isComplete);

private:
    void replaceSlice();
    void finish();

    QPointer<QTextDocument> m_document;
    QRegularExpression m_pattern;
    Replacement m_replacement;
    int m_linesLeft = 0; ///< It works upwards, so that the positions of these lines stay true.
    int m_undoSteps = 0;
    qsizetype m_count = 0;
    QTimer m_nextSlice;
    AwaitedWork m_work;
};

} // namespace slipway
