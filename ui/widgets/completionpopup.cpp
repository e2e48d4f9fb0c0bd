#include "widgets/completionpopup.h"

#include "widgets/codeeditor.h"
#include "widgets/outlinemodel.h"

#include <QCompleter>
#include <QHeaderView>
#include <QTimer>
#include <QTreeView>

namespace slipway {

CompletionPopup::CompletionPopup(CodeEditor *editor, std::function<Suggestions(Position)> suggest)
    : QObject(editor)
    , m_editor(editor)
    , m_suggest(std::move(suggest))
    , m_model(new OutlineModel({tr("Name"), tr("Help")}, this))
    , m_completer(new QCompleter(m_model, this))
{
    auto *list = new QTreeView;
    m_completer->setPopup(list);
    m_completer->setWidget(editor);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    list->setAccessibleName(tr("Suggestions"));
    list->setFrameStyle(QFrame::Box | QFrame::Plain);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setSelectionBehavior(QAbstractItemView::SelectRows);
    list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    list->installEventFilter(this);
    editor->installEventFilter(this);
    connect(m_completer, qOverload<const QModelIndex &>(&QCompleter::activated), this,
            [this](const QModelIndex &index) { accept(index.row()); });
}

void CompletionPopup::offer()
{
    constexpr int widthInCharacters = 80;
    m_offered = m_suggest(m_editor->cursorPosition());
    QList<OutlineRow> rows;
    for (const Suggestion &item : std::as_const(m_offered.items))
        rows.append({.key = item.text,
                     .cells = {{item.text}, {item.help.section(u'\n', 0, 0), Tone::Muted}},
                     .toolTip = item.help});
    m_model->setRows(rows);
    if (rows.isEmpty()) {
        m_completer->popup()->hide();
        return;
    }
    QRect anchor = m_editor->cursorRect().translated(m_editor->viewport()->pos());
    anchor.translate(-m_offered.prefixLength * m_editor->fontMetrics().averageCharWidth(), 0);
    anchor.setWidth(widthInCharacters * m_editor->fontMetrics().averageCharWidth());
    m_completer->complete(anchor);
    m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

bool CompletionPopup::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress || m_editor->isReadOnly())
        return false;
    const auto *press = static_cast<QKeyEvent *>(event);
    QAbstractItemView *popup = m_completer->popup();
    if (watched == popup
        && (press->key() == Qt::Key_Return || press->key() == Qt::Key_Enter || press->key() == Qt::Key_Tab)) {
        popup->hide();
        accept(popup->currentIndex().row());
        return true;
    }
    // The editor has not handled the key yet.
    if (!press->text().isEmpty() && press->key() != Qt::Key_Escape && !press->modifiers().testFlag(Qt::ControlModifier))
        QTimer::singleShot(0, this, [this, typed = press->text()] { followTyping(typed); });
    return false;
}

void CompletionPopup::accept(int row)
{
    if (row < 0 || row >= m_offered.items.size())
        return;
    // Keys may have come faster than the list could follow.
    const int typed = m_suggest(m_editor->cursorPosition()).prefixLength;
    QTextCursor cursor = m_editor->textCursor();
    cursor.beginEditBlock();
    cursor.movePosition(QTextCursor::Left, QTextCursor::KeepAnchor, typed);
    cursor.insertText(m_offered.items[row].insertion);
    cursor.endEditBlock();
    m_editor->setTextCursor(cursor);
}

void CompletionPopup::followTyping(const QString &typed)
{
    constexpr int shortestPrefix = 2;
    if (!m_completer->popup()->isVisible() && !(typed.front().isLetter() && m_editor->hasFocus()))
        return;
    const Suggestions now = m_suggest(m_editor->cursorPosition());
    const bool isComplete = now.items.size() == 1 && now.items.first().text.size() == now.prefixLength;
    if (now.prefixLength >= (m_completer->popup()->isVisible() ? 1 : shortestPrefix) && !isComplete)
        offer();
    else
        m_completer->popup()->hide();
}

} // namespace slipway
