#include "views/editor/editortabs.h"

#include "host/disk.h"
#include "views/editor/editorpage.h"
#include "widgets/codeeditor.h"
#include "widgets/findbar.h"
#include "widgets/parts.h"

#include <QBoxLayout>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace slipway {
namespace {

/// Its tabs are as high as the headers of the panes beside it.
class AlignedTabs : public QTabWidget
{
public:
    explicit AlignedTabs(QWidget *parent)
        : QTabWidget(parent)
    {
        setTabBar(new Bar(this));
    }

private:
    class Bar : public QTabBar
    {
    public:
        using QTabBar::QTabBar;

    protected:
        QSize tabSizeHint(int index) const override
        {
            return {QTabBar::tabSizeHint(index).width(), HeaderBar::heightFor(this)};
        }
    };
};

} // namespace

EditorTabs::EditorTabs(Session &session, QWidget *parent)
    : View(parent)
    , m_session(session)
    , m_tabs(new AlignedTabs(this))
    , m_empty(emptyStateLabel(this))
    , m_find(new FindBar(this))
{
    m_tabs->setAccessibleName(tr("Open files"));
    m_tabs->setDocumentMode(true);
    m_tabs->setMovable(true);
    m_tabs->setUsesScrollButtons(true);
    m_tabs->tabBar()->setAccessibleName(tr("Open files"));
    m_empty->setText(tr("Choose a file to edit it.\nThe views follow as you type."));
    auto *layout = tightLayout<QVBoxLayout>(this);
    layout->addWidget(m_tabs, 1);
    layout->addWidget(m_empty, 1);
    layout->addWidget(m_find);
    updateTabs();

    connect(m_tabs, &QTabWidget::currentChanged, this, [this] {
        for (int index = 0; index < m_tabs->count(); ++index)
            pageAt(index)->forgetResults();
        if (currentPage() && m_session.results().latest)
            currentPage()->present(m_session.results());
        setFocusProxy(currentPage());
        findBar();
        emit currentPageChanged();
        emit cursorMoved();
    });
    connect(&session, &Session::modificationChanged, this, &EditorTabs::updateTabs);
    connect(&session, &Session::documentClosing, this, [this](Document *document) {
        delete pageAt(indexOf(document));
        updateTabs();
    });
}

void EditorTabs::present(const Results &results)
{
    if (currentPage())
        currentPage()->present(results);
}

Result<void> EditorTabs::showPlace(const Place &place)
{
    return m_session.document(place.file).transform([&](Document *document) {
        if (indexOf(document) < 0)
            addPage(document);
        m_tabs->setCurrentIndex(indexOf(document));
        if (place.position.isKnown())
            currentPage()->editor()->goTo(place.position);
    });
}

EditorPage *EditorTabs::currentPage() const
{
    return pageAt(m_tabs->currentIndex());
}

Place EditorTabs::cursorPlace() const
{
    const EditorPage *page = currentPage();
    return page ? Place{page->document()->path(), page->editor()->cursorPosition()} : Place();
}

void EditorTabs::setWrapsLines(bool wrapsLines)
{
    m_wrapsLines = wrapsLines;
    for (int index = 0; index < m_tabs->count(); ++index)
        pageAt(index)->editor()->setWrapsLines(wrapsLines);
}

FindBar *EditorTabs::findBar()
{
    // A file whose secrets are covered is not searched either.
    m_find->setEditor(currentPage() && !currentPage()->editor()->isHidden() ? currentPage()->editor() : nullptr);
    return m_find;
}

void EditorTabs::turnPage(int direction)
{
    m_tabs->setCurrentIndex((m_tabs->currentIndex() + direction + m_tabs->count()) % std::max(m_tabs->count(), 1));
    setFocus();
}

EditorPage *EditorTabs::pageAt(int index) const
{
    return qobject_cast<EditorPage *>(m_tabs->widget(index));
}

int EditorTabs::indexOf(const Document *document) const
{
    for (int index = 0; index < m_tabs->count(); ++index) {
        if (pageAt(index)->document() == document)
            return index;
    }
    return -1;
}

void EditorTabs::addPage(Document *document)
{
    auto *page = new EditorPage(document, this);
    page->editor()->setWrapsLines(m_wrapsLines);
    connect(page->editor(), &QPlainTextEdit::cursorPositionChanged, this, &EditorTabs::cursorMoved);
    connect(page, &View::editRequested, this, &View::editRequested);
    connect(document, &Document::onDiskChanged, page, [this] { updateTabs(); });
    const int index = m_tabs->addTab(page, {});
    m_tabs->setTabToolTip(index, plainToolTip(document->path()));

    auto *close = new QToolButton(m_tabs);
    close->setIcon(themedIcon(u"close", Tone::Muted));
    close->setAutoRaise(true);
    close->setFixedSize(QSize(1, 1) * (fontMetrics().height() + 2));
    close->setFocusPolicy(Qt::NoFocus);
    close->setAccessibleName(tr("Close %1").arg(fileNameOf(document->path())));
    connect(close, &QToolButton::clicked, this, [this, document] { emit closeRequested(document); });
    m_tabs->tabBar()->setTabButton(index, QTabBar::RightSide, close);
    updateTabs();
}

void EditorTabs::updateTabs()
{
    QHash<QString, int> countByName;
    for (int index = 0; index < m_tabs->count(); ++index)
        ++countByName[fileNameOf(pageAt(index)->document()->path())];
    for (int index = 0; index < m_tabs->count(); ++index) {
        const Document *document = pageAt(index)->document();
        m_tabs->setTabIcon(
            index, document->onDisk() == Document::OnDisk::Same ? QIcon() : themedIcon(u"warning", Tone::Warning));
        const QString name = fileNameOf(document->path());
        const QString title = countByName.value(name) > 1 ? document->path().section(u'/', -2) : name;
        m_tabs->setTabText(index, withoutMnemonic(title) + (document->isModified() ? u" •"_s : QString()));
    }
    m_tabs->setVisible(m_tabs->count() > 0);
    m_empty->setVisible(m_tabs->count() == 0);
}

} // namespace slipway
