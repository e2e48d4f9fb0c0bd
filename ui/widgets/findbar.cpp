#include "widgets/findbar.h"

#include "finding/phrase.h"
#include "widgets/codeeditor.h"
#include "widgets/parts.h"
#include "widgets/textbuffer.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTextBlock>
#include <QToolButton>

#include <algorithm>
#include <ranges>

namespace slipway {
namespace {

QLineEdit *namedField(const QString &name, QWidget *parent)
{
    auto *field = new QLineEdit(parent);
    field->setPlaceholderText(name);
    field->setAccessibleName(name);
    return field;
}

} // namespace

FindBar::FindBar(QWidget *parent)
    : QWidget(parent)
    , m_search(new TextSearch(this))
    , m_wanted(namedField(tr("Find"), this))
    , m_replacement(namedField(tr("Replace with"), this))
    , m_count(new QLabel(this))
    , m_matchesCase(new QAction(themedIcon(u"case"), tr("Match Case"), this))
    , m_isPattern(new QAction(themedIcon(u"pattern"), tr("Regular Expression"), this))
{
    auto *layout = tightLayout<QVBoxLayout>(this);
    layout->addWidget(new Divider(Qt::Horizontal, this));
    layout->addWidget(makeFindRow());
    layout->addWidget(m_replaceRow = makeReplaceRow());
    setFocusProxy(m_wanted);
    hide();
    connect(m_search, &TextSearch::finished, this, &FindBar::showMatches);
    connect(m_wanted, &QLineEdit::textChanged, this, &FindBar::searchAnew);
}

QWidget *FindBar::makeFindRow()
{
    auto *row = new HeaderBar(this);
    row->add(m_wanted, 1);
    row->add(m_count);
    m_count->setForegroundRole(QPalette::PlaceholderText);
    for (QAction *option : {m_matchesCase, m_isPattern}) {
        option->setCheckable(true);
        connect(option, &QAction::toggled, this, &FindBar::searchAnew);
        row->addButton(option);
    }
    const auto addButton = [&](QStringView icon, const QString &text, void (FindBar::*act)()) {
        auto *action = new QAction(themedIcon(icon), text, this);
        connect(action, &QAction::triggered, this, act);
        row->addButton(action);
    };
    addButton(u"up", tr("Previous Match"), &FindBar::findPrevious);
    addButton(u"down", tr("Next Match"), &FindBar::findNext);
    addButton(u"close", tr("Stop Finding"), &FindBar::dismiss);
    return row;
}

QWidget *FindBar::makeReplaceRow()
{
    auto *row = new HeaderBar(this);
    row->add(m_replacement, 1);
    for (const auto &[text, act] :
         {std::pair(tr("Replace"), &FindBar::replaceSelected), std::pair(tr("Replace All"), &FindBar::replaceAll)}) {
        auto *action = new QAction(text, this);
        connect(action, &QAction::triggered, this, act);
        row->addButton(action, Qt::ToolButtonTextOnly)->setAutoRaise(false);
    }
    return row;
}

void FindBar::setEditor(CodeEditor *editor)
{
    if (editor && editor == m_editor)
        return;
    m_search->clear();
    m_waitingStep = {};
    if (m_editor) {
        m_editor->setMatches({});
        m_editor->disconnect(this);
        m_editor->buffer().disconnect(this);
    }
    m_editor = editor;
    if (!editor) {
        hide();
        return;
    }
    m_replaceRow->setEnabled(!editor->isReadOnly());
    connect(editor, &QPlainTextEdit::textChanged, this, &FindBar::search);
    connect(&editor->buffer(), &TextBuffer::sliceLoaded, this, [this] {
        m_replaceRow->setEnabled(m_editor && !m_editor->isReadOnly());
        search();
    });
    connect(editor, &QPlainTextEdit::selectionChanged, this, &FindBar::showCount);
    connect(editor, &CodeEditor::escapePressed, this, &FindBar::dismiss);
    search();
}

void FindBar::startFinding()
{
    if (!m_editor)
        return;
    const QString selected = m_editor->textCursor().selectedText();
    const bool takesSelection =
        !selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator) && selectedIndex() < 0;
    m_replaceRow->hide();
    show();
    if (takesSelection)
        m_wanted->setText(m_isPattern->isChecked() ? QRegularExpression::escape(selected) : selected);
    search();
    m_wanted->selectAll();
    m_wanted->setFocus();
}

void FindBar::startReplacing()
{
    startFinding();
    m_replaceRow->show();
}

void FindBar::findNext()
{
    if (isHidden())
        startFinding();
    onceFound([this] { select(indexFrom(m_editor->textCursor().selectionStart() + (selectedIndex() < 0 ? 0 : 1))); });
}

void FindBar::findPrevious()
{
    if (isHidden())
        startFinding();
    onceFound([this] { select(indexFrom(m_editor->textCursor().selectionStart()) - 1); });
}

QRegularExpression FindBar::pattern() const
{
    return QRegularExpression(
        m_isPattern->isChecked() ? m_wanted->text() : QRegularExpression::escape(m_wanted->text()),
        m_matchesCase->isChecked() ? QRegularExpression::NoPatternOption : QRegularExpression::CaseInsensitiveOption);
}

Replacement FindBar::replacement() const
{
    return {m_replacement->text(), m_isPattern->isChecked()};
}

QTextCursor FindBar::cursorOver(const MatchRange &match) const
{
    QTextCursor cursor(m_editor->document());
    cursor.setPosition(match.start);
    cursor.setPosition(match.end, QTextCursor::KeepAnchor);
    return cursor;
}

qsizetype FindBar::indexFrom(int offset) const
{
    return std::ranges::lower_bound(m_search->matches(), offset, {}, &MatchRange::start) - m_search->matches().begin();
}

qsizetype FindBar::selectedIndex() const
{
    const QList<MatchRange> &matches = m_search->matches();
    const QTextCursor cursor = m_editor->textCursor();
    const qsizetype index = indexFrom(cursor.selectionStart());
    const bool isSelected = index < matches.size() && matches[index].start == cursor.selectionStart()
        && matches[index].end == cursor.selectionEnd();
    return isSelected ? index : -1;
}

void FindBar::search()
{
    if (!m_editor || m_replacing || m_editor->buffer().isLoading())
        return;
    const QRegularExpression wanted = pattern();
    if (!isHidden() && !m_wanted->text().isEmpty() && wanted.isValid()) {
        m_search->start(m_editor->document(), wanted);
        showCount();
    } else if (!isHidden() || m_search->isRunning() || !m_search->matches().isEmpty()) {
        m_waitingStep = {};
        m_search->clear();
        showMatches();
    }
}

void FindBar::searchAnew()
{
    search();
    onceFound([this] { select(indexFrom(m_editor->textCursor().selectionStart())); });
}

void FindBar::onceFound(const std::function<void()> &step)
{
    if (m_search->isRunning())
        m_waitingStep = step;
    else if (m_editor)
        step();
}

void FindBar::showMatches()
{
    constexpr qsizetype mostToMark = 1000;
    if (!m_editor)
        return;
    QList<QTextCursor> marked;
    for (const MatchRange &match : m_search->matches() | std::views::take(mostToMark))
        marked.append(cursorOver(match));
    m_editor->setMatches(marked);
    showCount();
    if (const std::function<void()> step = std::exchange(m_waitingStep, {}))
        step();
}

void FindBar::select(qsizetype index)
{
    if (const QList<MatchRange> &matches = m_search->matches(); !matches.isEmpty())
        m_editor->showRange(cursorOver(matches[(index + matches.size()) % matches.size()]));
    showCount();
}

void FindBar::showCount()
{
    if (isHidden())
        return;
    const QRegularExpression wanted = pattern();
    const qsizetype selected = selectedIndex();
    m_count->setVisible(!m_wanted->text().isEmpty());
    m_count->setToolTip(wanted.isValid() ? QString() : plainToolTip(wanted.errorString()));
    if (!wanted.isValid())
        m_count->setText(tr("Bad pattern"));
    else if (m_replacing)
        m_count->setText(tr("Replacing…"));
    else if (m_search->isRunning())
        m_count->setText(tr("Searching…"));
    else if (m_search->matches().isEmpty())
        m_count->setText(tr("No match"));
    else if (selected < 0)
        m_count->setText(tr("%1 found").arg(m_search->matches().size()));
    else
        m_count->setText(tr("%1 of %2").arg(selected + 1).arg(m_search->matches().size()));
}

void FindBar::replaceSelected()
{
    if (const qsizetype index = selectedIndex(); index >= 0) {
        const MatchRange match = m_search->matches().at(index);
        const QTextBlock block = m_editor->document()->findBlock(match.start);
        QTextCursor cursor = cursorOver(match);
        cursor.insertText(replacement().textFor(pattern().match(block.text(), match.start - block.position())));
        m_editor->setTextCursor(cursor);
    }
    findNext();
}

void FindBar::replaceAll()
{
    if (m_replacing || m_wanted->text().isEmpty() || !pattern().isValid())
        return;
    // Every edit would have to move the marks.
    m_waitingStep = {};
    m_search->clear();
    m_editor->setMatches({});
    // It goes on when another file comes to the front.
    m_replacing = new ReplaceAll(m_editor->document(), pattern(), replacement(), this);
    connect(m_replacing, &ReplaceAll::finished, this, [this](qsizetype count, bool isComplete) {
        m_replacing.clear();
        search();
        onceFound([this, count, isComplete] {
            m_count->setText((isComplete ? tr("%1 replaced") : tr("Stopped by an edit after %1")).arg(count));
        });
    });
    showCount();
    m_replacing->start();
}

void FindBar::dismiss()
{
    m_editor->setFocus();
    hide();
    search();
}

/// Tab leads from the one field straight to the other. The buttons between them are on the way back.
bool FindBar::focusNextPrevChild(bool isNext)
{
    if (!isNext || !m_wanted->hasFocus() || !m_replacement->isVisible() || !m_replacement->isEnabled())
        return QWidget::focusNextPrevChild(isNext);
    m_replacement->setFocus(Qt::TabFocusReason);
    return true;
}

void FindBar::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (isEnter && m_replacement->hasFocus())
        event->modifiers().testFlag(Qt::ControlModifier) ? replaceAll() : replaceSelected();
    else if (isEnter)
        event->modifiers().testFlag(Qt::ShiftModifier) ? findPrevious() : findNext();
    else
        QWidget::keyPressEvent(event);
}

} // namespace slipway
