#pragma once

#include "widgets/codeview.h"

namespace slipway {

/// A read-only text in which some lines stand out, by a tint and by a bar in the gutter.
class MarkedView : public CodeView
{
    Q_OBJECT

public:
    explicit MarkedView(QWidget *parent);

    /// The lines are sorted, and count from 1. If none of them is in view, it scrolls to the first.
    void setMarkedLines(const QList<int> &lines);
    const QList<int> &markedLines() const { return m_lines; }

signals:
    void lineActivated(int line);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void paintGutterLine(QPainter &painter, const QRect &area, const QTextBlock &block) const override;

private:
    bool isMarked(const QTextBlock &block) const;
    void scrollToMarks();

    QList<int> m_lines;
};

} // namespace slipway
