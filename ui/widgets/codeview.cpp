#include "widgets/codeview.h"

#include "widgets/highlighter.h"
#include "widgets/panecontents.h"
#include "widgets/textbuffer.h"
#include "widgets/theme.h"

#include <QMenu>
#include <QMimeData>
#include <QPainter>
#include <QTextBlock>

namespace slipway {
namespace {

Highlighter *highlighterOf(TextBuffer *buffer)
{
    auto *known = buffer->findChild<Highlighter *>();
    return known ? known : new Highlighter(buffer);
}

} // namespace

CodeView::CodeView(QWidget *parent)
    : CodeView(nullptr, {}, parent)
{
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
}

CodeView::CodeView(TextBuffer *buffer, const QString &path, QWidget *parent)
    : QPlainTextEdit(parent)
    , m_buffer(buffer ? buffer : new TextBuffer(this))
    , m_path(path)
    , m_highlighter(highlighterOf(m_buffer))
    , m_gutter(new QWidget(this))
{
    setDocument(m_buffer);
    setFont(codeFont());
    followFont();
    setLineWrapMode(NoWrap);
    setFrameShape(NoFrame);
    m_highlighter->followPalette(palette());
    m_highlighter->setFile(path, m_buffer->firstBlock().text());

    followLoading();

    m_gutter->installEventFilter(this);
    connect(m_buffer, &TextBuffer::sliceLoaded, this, &CodeView::followLoading);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeView::updateGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, [this] { m_gutter->update(); });
}

void CodeView::showText(const QByteArray &utf8, const QString &path)
{
    m_path = path;
    m_buffer->load(utf8);
    m_highlighter->setFile(path, m_buffer->firstBlock().text());
    moveCursor(QTextCursor::Start);
    updateGutter();
}

QByteArray CodeView::wholeText() const
{
    return m_buffer->utf8();
}

void CodeView::followFont()
{
    constexpr int tabColumns = 4;
    m_buffer->setDefaultFont(font());
    setTabStopDistance(tabColumns * fontMetrics().horizontalAdvance(u' '));
}

void CodeView::followLoading()
{
    m_buffer->isLoading() ? m_loading.begin(this) : m_loading.end();
}

void CodeView::paintGutterLine(QPainter &painter, const QRect &area, const QTextBlock &block) const
{
    const bool isCurrent = !isReadOnly() && block == textCursor().block();
    paintLineNumber(painter, area, block.blockNumber() + 1, colorOf(isCurrent ? Tone::Normal : Tone::Muted, palette()));
}

void CodeView::paintLineNumber(QPainter &painter, const QRect &area, int number, const QColor &color) const
{
    painter.setPen(color);
    painter.drawText(area.adjusted(0, 0, -gutterMargin(), 0), Qt::AlignRight | Qt::AlignVCenter,
                     QString::number(number));
}

void CodeView::forVisibleBlocks(const std::function<void(const QTextBlock &, const QRect &)> &visit) const
{
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        if (!block.isVisible())
            continue;
        const int top = qRound(blockBoundingGeometry(block).translated(contentOffset()).top());
        if (top > viewport()->height())
            return;
        const int height = block.next().isValid() ? qCeil(blockBoundingRect(block).height()) : fontMetrics().height();
        visit(block, QRect(0, top, viewport()->width(), height));
    }
}

void CodeView::updateGutter()
{
    // Room for a mark on the left, and a blank on the right.
    const auto digits = static_cast<int>(std::max<qsizetype>(QString::number(highestLineNumber()).size(), 2));
    const int width = fontMetrics().height() + digits * fontMetrics().horizontalAdvance(u'9') + gutterMargin();
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().left(), contentsRect().top(), width, viewport()->height());
    m_gutter->update();
}

bool CodeView::canInsertFromMimeData(const QMimeData *source) const
{
    return source->hasText() && !source->urls().value(0).isLocalFile();
}

void CodeView::changeEvent(QEvent *event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        m_highlighter->followPalette(palette());
    if (event->type() == QEvent::FontChange) {
        followFont();
        m_highlighter->forgetFormats();
        updateGutter();
    }
}

void CodeView::contextMenuEvent(QContextMenuEvent *event)
{
    QMenu *menu = createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addSeparator();
    addPaneActions(menu, this);
    menu->popup(event->globalPos());
}

QMimeData *CodeView::createMimeDataFromSelection() const
{
    auto *data = new QMimeData;
    data->setText(QString::fromUtf8(m_buffer->selectedUtf8(textCursor())));
    return data;
}

bool CodeView::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_gutter
        && (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick)) {
        gutterPressed(cursorForPosition({0, static_cast<QMouseEvent *>(event)->pos().y()}).block());
        return true;
    }
    if (watched != m_gutter || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), palette().base());
    painter.setFont(font());
    forVisibleBlocks([&](const QTextBlock &block, const QRect &strip) {
        const int rows = std::max(block.layout()->lineCount(), 1);
        paintGutterLine(painter, QRect(0, strip.top(), m_gutter->width(), strip.height() / rows), block);
    });
    return true;
}

void CodeView::insertFromMimeData(const QMimeData *source)
{
    QTextCursor cursor = textCursor();
    m_buffer->insert(cursor, source->text().toUtf8());
    setTextCursor(cursor);
}

QRect CodeView::rectOf(const QTextBlock &block, qsizetype index, qsizetype length) const
{
    const auto edgeAt = [&](qsizetype at) {
        QTextCursor cursor(block);
        cursor.setPosition(block.position() + std::min(static_cast<int>(at), block.length() - 1));
        return cursorRect(cursor);
    };
    return edgeAt(index).united(edgeAt(index + length));
}

void CodeView::mouseReleaseEvent(QMouseEvent *event)
{
    QPlainTextEdit::mouseReleaseEvent(event);
    const QTextCursor cursor = cursorForPosition(event->pos());
    const QTextBlock block = cursor.block();
    const FoldedRuns &runs = m_buffer->foldedRuns();
    for (const int index : {cursor.positionInBlock(), cursor.positionInBlock() - FoldedRuns::placeholderLength}) {
        const bool isHuge = runs.runAt(block.text(), index).size() > FoldedRuns::longestLine / 4;
        if (isHuge && !textCursor().hasSelection()
            && rectOf(block, index, FoldedRuns::placeholderLength).contains(event->pos()))
            emit foldedRunActivated(block.blockNumber() + 1, runs.unfold(block.text()));
    }
}

void CodeView::paintEvent(QPaintEvent *event)
{
    QList<QTextBlock> inView;
    forVisibleBlocks([&](const QTextBlock &block, const QRect &) { inView.append(block); });
    m_highlighter->highlight(inView);
    QPlainTextEdit::paintEvent(event);
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    forVisibleBlocks([&](const QTextBlock &block, const QRect &) {
        const QString text = block.text();
        for (int index = 0; index < text.size(); ++index) {
            const QByteArray run = m_buffer->foldedRuns().runAt(text, index);
            if (run.isEmpty())
                continue;
            const QRect area = rectOf(block, index, FoldedRuns::placeholderLength);
            painter.setPen(Qt::NoPen);
            painter.setBrush(tintOf(Tone::Accent, palette(), 0.18F));
            painter.drawRoundedRect(area.adjusted(1, 0, -1, 0), 3, 3);
            painter.setPen(colorOf(Tone::Accent, palette()));
            painter.drawText(area, Qt::AlignCenter, FoldedRuns::labelOf(run));
        }
    });
}

void CodeView::resizeEvent(QResizeEvent *event)
{
    // For a new width Qt visits every block, although no line wraps. A long text is spared that.
    QResizeEvent sameWidth(event->size(), {event->size().width(), event->oldSize().height()});
    QPlainTextEdit::resizeEvent(blockCount() > mostLinesToLayOut ? &sameWidth : event);
    updateGutter();
}

} // namespace slipway
