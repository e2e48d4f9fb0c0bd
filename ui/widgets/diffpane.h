#pragma once

#include "textdiff/textdiff.h"
#include "widgets/codeview.h"

namespace slipway {

/// A row of a comparison as it is shown: one of the diff's rows, or a run of unchanged ones folded away.
struct ShownRow {
    DiffRow row;
    qsizetype index = 0; ///< The index among the diff's rows.
    qsizetype foldedCount = 0;
};

/// One side of a side-by-side view.
class DiffPane : public CodeView
{
    Q_OBJECT

public:
    DiffPane(int side, QWidget *parent);

    /// One line for each row. It may be called on any thread.
    static QByteArray textOfRows(const QList<ShownRow> &rows, const QStringList &lines, int side);
    /// `lineCount` is that of the side's whole text.
    void showRows(const QList<ShownRow> &rows, const QByteArray &text, qsizetype lineCount, const QString &path);
    /// Sets the text to copy or save. The rows differ from it: they fold some lines away and add blank ones.
    void setWholeText(const QString &text) { m_wholeText = text; }
    QByteArray wholeText() const override { return m_wholeText.toUtf8(); }

signals:
    void rowActivated(int shownRow);

protected:
    int highestLineNumber() const override { return m_lineCount; }
    void paintGutterLine(QPainter &painter, const QRect &area, const QTextBlock &block) const override;

    void keyPressEvent(QKeyEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QBrush backgroundOf(const ShownRow &shown) const;

    int m_side;
    int m_lineCount = 0;
    QList<ShownRow> m_rows;
    QString m_wholeText;
};

} // namespace slipway
