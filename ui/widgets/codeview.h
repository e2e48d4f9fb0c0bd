#pragma once

#include "widgets/awaitedwork.h"

#include <QPlainTextEdit>

namespace slipway {

class Highlighter;
class TextBuffer;

/// Highlighted text with a gutter: what the editor, the panes of a comparison and previews share.
class CodeView : public QPlainTextEdit
{
    Q_OBJECT

public:
    /// Makes a read-only view with a buffer of its own.
    explicit CodeView(QWidget *parent = nullptr);
    /// The buffer must outlive the view.
    CodeView(TextBuffer *buffer, const QString &path, QWidget *parent);

    TextBuffer &buffer() const { return *m_buffer; }
    /// Replaces the text. The path chooses the highlighting.
    void showText(const QByteArray &utf8, const QString &path);
    QString path() const { return m_path; }
    /// What to copy or save, even where less is shown.
    virtual QByteArray wholeText() const;

signals:
    /// The placeholder of a huge scalar was clicked.
    void foldedRunActivated(int line, const QByteArray &wholeLine);

protected:
    static constexpr int mostLinesToLayOut = 20'000;

    virtual int highestLineNumber() const { return blockCount(); }
    /// `area` spans the gutter's width.
    virtual void paintGutterLine(QPainter &painter, const QRect &area, const QTextBlock &block) const;
    /// The blank on the right of the line numbers.
    virtual int gutterMargin() const { return fontMetrics().averageCharWidth(); }
    virtual void gutterPressed(const QTextBlock &) {}
    /// Calls `visit` with each block in view and the strip of the viewport that it covers.
    void forVisibleBlocks(const std::function<void(const QTextBlock &, const QRect &)> &visit) const;
    void paintLineNumber(QPainter &painter, const QRect &area, int number, const QColor &color) const;
    void updateGutter();
    /// The viewport rectangle of a range of UTF-16 units in a block.
    QRect rectOf(const QTextBlock &block, qsizetype index, qsizetype length) const;

    /// The window handles a dropped file, so its URL is not inserted into the text.
    bool canInsertFromMimeData(const QMimeData *source) const override;
    void changeEvent(QEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    QMimeData *createMimeDataFromSelection() const override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void insertFromMimeData(const QMimeData *source) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void followFont();
    void followLoading();

    TextBuffer *m_buffer;
    QString m_path;
    Highlighter *m_highlighter;
    QWidget *m_gutter;
    AwaitedWork m_loading;
};

} // namespace slipway
