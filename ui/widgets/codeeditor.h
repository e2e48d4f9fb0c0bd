#pragma once

#include "finding/place.h"
#include "widgets/codeview.h"
#include "widgets/theme.h"

namespace slipway {

/// A message about a position in the text.
struct Marker {
    Position position;
    Tone tone = Tone::Error;
    QString message;
    Position end; ///< If it is unknown, the underline runs to the end of the line.
};

/// An editor that indents and folds as YAML needs, and underlines markers, with their message on hover.
class CodeEditor : public CodeView
{
    Q_OBJECT

public:
    CodeEditor(TextBuffer *buffer, const QString &path, QWidget *parent = nullptr);

    /// Even an editable text is read-only until it has loaded.
    void setEditable(bool isEditable);
    /// A very long text never wraps, since each change of width would lay out all of it.
    void setWrapsLines(bool wrapsLines);
    /// The markers follow the text as it is edited.
    void setMarkers(const QList<Marker> &markers);
    /// Marks these lines in the gutter with a bar, and those with a wedge where lines above them were removed.
    void setChangedLines(const QSet<int> &written, const QSet<int> &afterRemoval);
    bool isMarkedAsChanged(int line) const { return m_writtenLines.contains(line); }
    /// What to add to the hover at a position, in plain text.
    void setHelp(std::function<QString(Position)> help);
    QString hoverTextAt(int offset) const;

    /// Marks what a search has found.
    void setMatches(const QList<QTextCursor> &matches);

    void goTo(Position position);
    /// Selects the range, and brings it into view.
    void showRange(const QTextCursor &range);
    Position cursorPosition() const;

    void toggleComment();
    /// Each call folds one level more around the cursor.
    void foldAtCursor();
    void unfoldAtCursor();
    /// Folds everything, so that only unindented lines stay visible.
    void foldAll();
    void unfoldAll();

signals:
    /// The context menu is about to show, and takes more actions at its top.
    void menuAboutToShow(QMenu *menu);
    void escapePressed();

protected:
    int gutterMargin() const override { return fontMetrics().height(); }
    void gutterPressed(const QTextBlock &block) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void paintGutterLine(QPainter &painter, const QRect &area, const QTextBlock &block) const override;
    bool viewportEvent(QEvent *event) override;

private:
    struct PlacedMarker {
        QTextCursor range;
        Tone tone;
        QString message;
    };

    void catchUpWithLoading();
    void breakLine();
    void goHome(QTextCursor::MoveMode mode);
    QList<QTextBlock> selectedLines() const;
    void shiftLines(int columns);
    void followFolds();
    void paintChangeMark(QPainter &painter, const QRect &area, int line) const;
    void paintFoldMark(QPainter &painter, const QRect &area, const QTextBlock &block) const;

    bool m_isEditable = true;
    bool m_wrapsLines = false;
    std::optional<Position> m_positionToLoad;
    QList<Marker> m_markersToLoad;
    QList<PlacedMarker> m_markers;
    QSet<int> m_writtenLines;
    QSet<int> m_linesAfterRemoval;
    QList<QTextEdit::ExtraSelection> m_underlines;
    QList<QTextEdit::ExtraSelection> m_matches;
    std::function<QString(Position)> m_help;
};

} // namespace slipway
