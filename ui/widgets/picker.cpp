#include "widgets/picker.h"

#include "finding/phrase.h"
#include "widgets/outlineview.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>

#include <algorithm>

namespace slipway {
namespace {

/// How well an item matches, best first.
enum class Fit { TitleStart, WordStart, InTitle, InDetail, Scattered, None };

bool hasLettersInOrder(const QString &text, const QString &letters)
{
    qsizetype next = 0;
    return std::ranges::all_of(letters, [&](QChar letter) {
        next = text.indexOf(letter, next, Qt::CaseInsensitive) + 1;
        return next > 0;
    });
}

Fit fitOf(const PickerItem &item, const QString &word)
{
    const qsizetype index = item.title.indexOf(word, 0, Qt::CaseInsensitive);
    if (index >= 0) {
        if (index == 0)
            return Fit::TitleStart;
        return item.title[index - 1].isLetterOrNumber() ? Fit::InTitle : Fit::WordStart;
    }
    if (item.detail.contains(word, Qt::CaseInsensitive))
        return Fit::InDetail;
    return hasLettersInOrder(item.title, word) ? Fit::Scattered : Fit::None;
}

} // namespace

QList<PickerItem> bestMatches(const QList<PickerItem> &items, const QString &typed)
{
    const QStringList words = typed.split(u' ', Qt::SkipEmptyParts);
    QList<std::pair<int, const PickerItem *>> ranked;
    QList<PickerItem> scattered;
    for (const PickerItem &item : items) {
        Fit worst = Fit::TitleStart;
        int rank = item.title.startsWith(typed, Qt::CaseInsensitive) ? -1 : 0;
        for (const QString &word : rank < 0 ? QStringList() : words) {
            const Fit fit = fitOf(item, word);
            worst = std::max(worst, fit);
            rank += static_cast<int>(fit);
        }
        if (worst == Fit::Scattered)
            scattered.append(item);
        else if (worst != Fit::None)
            ranked.append({rank, &item});
    }
    std::ranges::stable_sort(ranked, {}, &std::pair<int, const PickerItem *>::first);
    QList<PickerItem> best;
    for (const auto &[rank, item] : std::as_const(ranked))
        best.append(*item);
    return best.isEmpty() ? scattered : best;
}

Picker::Picker(const QString &name, const QString &emptyText, Source source, QWidget *window)
    : QFrame(window)
    , m_source(std::move(source))
    , m_field(new QLineEdit(this))
    , m_list(new OutlineView(tr("Choices"), {tr("Name"), tr("Where"), tr("Keys")}, this))
{
    for (Picker *other : window->findChildren<Picker *>(Qt::FindDirectChildrenOnly)) {
        if (other != this)
            other->dismiss();
    }
    m_focusBefore = window->focusWidget();
    m_field->setAccessibleName(name);
    m_field->setPlaceholderText(name);
    m_field->setTextMargins(QMargins() + 2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusProxy(m_field);
    m_list->setEmptyText(emptyText);
    m_list->setColumnWeights({3, 2, 0});
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_field);
    layout->addWidget(m_list);

    connect(m_field, &QLineEdit::textChanged, this, &Picker::follow);
    connect(m_list, &QTreeView::clicked, this, &Picker::pickCurrent);
    m_field->installEventFilter(this);
    window->installEventFilter(this);
    follow({});
    show();
    m_field->setFocus();
}

void Picker::follow(const QString &typed)
{
    constexpr qsizetype mostItems = 200;
    m_items = m_source(typed.trimmed()).mid(0, mostItems);
    QList<OutlineRow> rows;
    for (const PickerItem &item : std::as_const(m_items))
        rows.append({.key = QString::number(rows.size()),
                     .cells = {{item.title},
                               {.text = item.detail, .tone = Tone::Muted, .isPath = true},
                               {item.keys, Tone::Muted}},
                     .icon = item.icon});
    m_list->setRows(rows);
    m_list->select(u"0"_s);
    place();
}

void Picker::place()
{
    constexpr qsizetype mostRowsInView = 14;
    const int line = fontMetrics().height();
    const auto rows = static_cast<int>(std::clamp<qsizetype>(m_items.size(), 1, mostRowsInView));
    m_list->setFixedHeight(std::min(rows * (line * 3 / 2), parentWidget()->height() * 2 / 3));
    layout()->activate();
    const int width = std::min(44 * line, parentWidget()->width() - 2 * line);
    setGeometry((parentWidget()->width() - width) / 2, 2 * line, width, sizeHint().height());
}

bool Picker::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == parentWidget() && event->type() == QEvent::Resize)
        place();
    if (watched == m_field && event->type() == QEvent::FocusOut
        && static_cast<QFocusEvent *>(event)->reason() != Qt::PopupFocusReason)
        dismiss();
    return watched == m_field && event->type() == QEvent::KeyPress && takeKey(static_cast<QKeyEvent *>(event));
}

bool Picker::takeKey(QKeyEvent *event)
{
    switch (event->key()) {
    case Qt::Key_Escape:
        dismiss();
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        pickCurrent();
        return true;
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        QApplication::sendEvent(m_list, event);
        return true;
    default:
        return event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab;
    }
}

void Picker::pickCurrent()
{
    if (m_items.isEmpty())
        return;
    // A command may act on the focused widget, so the focus is restored first.
    dismiss();
    m_items.at(m_list->currentRow().key.toInt()).pick();
}

void Picker::dismiss()
{
    m_field->removeEventFilter(this);
    if (m_focusBefore && parentWidget()->focusWidget() == m_field)
        m_focusBefore->setFocus();
    hide();
    deleteLater();
}

void Picker::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(tintOf(Tone::Normal, palette(), 0.45F));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
}

} // namespace slipway
