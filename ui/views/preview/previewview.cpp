#include "views/preview/previewview.h"

#include "widgets/markedview.h"
#include "widgets/parts.h"

#include <QBoxLayout>
#include <QScrollBar>
#include <QTabBar>

#include <algorithm>

namespace slipway {

PreviewView::PreviewView(QWidget *parent)
    : View(parent)
    , m_headline(new Headline(this))
    , m_tabs(new QTabBar(this))
    , m_note(new ElidedLabel(this))
    , m_text(new MarkedView(this))
    , m_parts(new QWidget(this))
    , m_empty(emptyStateLabel(this))
{
    m_tabs->setAccessibleName(tr("What it becomes"));
    m_tabs->setDocumentMode(true);
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(true);
    m_text->setAccessibleName(tr("Preview"));
    m_note->setForegroundRole(QPalette::PlaceholderText);
    m_note->setMargin(fontMetrics().height() / 4);
    m_note->setIndent(fontMetrics().height() / 4);
    m_empty->setText(tr("Put the cursor in a manifest to see what the cluster makes of it."));
    auto *parts = tightLayout<QVBoxLayout>(m_parts);
    parts->addWidget(m_tabs);
    parts->addWidget(m_text, 1);
    parts->addWidget(new Divider(Qt::Horizontal, this));
    parts->addWidget(m_note);
    auto *layout = tightLayout<QVBoxLayout>(this);
    layout->addWidget(m_headline);
    layout->addWidget(m_parts, 1);
    layout->addWidget(m_empty, 1);
    setFocusProxy(m_text);
    showPreview({});

    connect(m_tabs, &QTabBar::currentChanged, this, &PreviewView::showPart);
    connect(m_text, &MarkedView::lineActivated, this, [this](int line) {
        emit placeRequested(m_shown.preview.parts.value(m_tabs->currentIndex()).causes.value(line - 1));
    });
}

void PreviewView::present(const Results &results)
{
    m_review = results.shown;
    refresh();
}

void PreviewView::followCursor(const Place &cursor)
{
    const bool isOnSameLine = cursor.file == m_cursor.file && cursor.position.line == m_cursor.position.line;
    m_cursor = cursor;
    if (!isOnSameLine)
        refresh();
}

void PreviewView::refresh()
{
    if (!m_review)
        return;
    m_job.start(
        this,
        [review = m_review, cursor = m_cursor, previous = m_shown.preview](const std::stop_token &) {
            const Preview preview = previewAt(review, cursor, previous);
            return Marked{preview, linesCausedAt(preview, cursor)};
        },
        [this](const Marked &marked) { showPreview(marked); });
}

void PreviewView::showPreview(const Marked &marked)
{
    const QList<PreviewPart> &parts = marked.preview.parts;
    const QString currentTitle = m_shown.preview.parts.value(m_tabs->currentIndex()).title;
    const bool isSameDocument = marked.preview.document.file == m_shown.preview.document.file
        && marked.preview.document.firstLine == m_shown.preview.document.firstLine;
    m_shown = marked;

    // The part in view stays, unless the cursor's field shows only in another.
    const auto kept = std::ranges::find(parts, currentTitle, &PreviewPart::title);
    qsizetype current = isSameDocument && kept != parts.end() ? kept - parts.begin() : 0;
    if (const auto first = std::ranges::find_if_not(marked.lines, &QList<int>::isEmpty);
        first != marked.lines.end() && isSameDocument && marked.lines[current].isEmpty())
        current = first - marked.lines.begin();

    const QSignalBlocker blocker(m_tabs);
    while (m_tabs->count() > parts.size())
        m_tabs->removeTab(m_tabs->count() - 1);
    for (int index = 0; index < parts.size(); ++index) {
        if (index == m_tabs->count())
            m_tabs->addTab({});
        m_tabs->setTabText(index, withoutMnemonic(parts[index].title));
    }
    m_tabs->setCurrentIndex(static_cast<int>(current));
    m_headline->setText(marked.preview.headline.isEmpty() ? tr("Nothing to preview here.") : marked.preview.headline);
    m_parts->setVisible(!parts.isEmpty());
    m_empty->setVisible(parts.isEmpty());
    showPart();
}

void PreviewView::showPart()
{
    const PreviewPart part = m_shown.preview.parts.value(m_tabs->currentIndex());
    if (part.text != m_partText || part.path != m_text->path()) {
        const int top = part.path == m_text->path() ? m_text->verticalScrollBar()->value() : 0;
        m_partText = part.text;
        m_text->showText(part.text.toUtf8(), part.path);
        m_text->verticalScrollBar()->setValue(top);
    }
    m_text->setMarkedLines(m_shown.lines.value(m_tabs->currentIndex()));
    m_note->setFullText(part.note.isEmpty() ? part.title : phrase(u"%1: %2", part.title, part.note));
}

} // namespace slipway
