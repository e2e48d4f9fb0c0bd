#include "widgets/outlineview.h"

#include "widgets/panecontents.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>

#include <numeric>

namespace slipway {
namespace {

/// Draws badges, and adds padding to rows.
class OutlineDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QVariant badge = index.data(OutlineModel::BadgeToneRole);
        QStyleOptionViewItem cell = option;
        initStyleOption(&cell, index);
        if (index.data(OutlineModel::IsPathRole).toBool())
            cell.textElideMode = Qt::ElideLeft;
        cell.state.setFlag(QStyle::State_HasFocus, false);
        const QString text = badge.isValid() ? std::exchange(cell.text, {}) : QString();
        option.widget->style()->drawControl(QStyle::CE_ItemViewItem, &cell, painter, option.widget);
        if (text.isEmpty())
            return;

        const auto tone = static_cast<Tone>(badge.toInt());
        const int height = option.fontMetrics.height();
        const QRectF pill(option.rect.left() + 3, option.rect.top() + (option.rect.height() - height) / 2.0,
                          option.fontMetrics.horizontalAdvance(text) + height - 2, height);
        painter->save();
        painter->setClipRect(option.rect);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(tintOf(tone, option.palette, 0.16F));
        painter->drawRoundedRect(pill, height / 2.0, height / 2.0);
        painter->setPen(colorOf(tone, option.palette));
        painter->drawText(pill, Qt::AlignCenter, text);
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        constexpr int mostLines = 5;
        const int height = option.fontMetrics.height();
        QStyleOptionViewItem cell = option;
        if (!cell.features.testFlag(QStyleOptionViewItem::WrapText) || index.column() > 0)
            return {QStyledItemDelegate::sizeHint(option, index).width() + height, height * 3 / 2};
        const auto *tree = static_cast<const QTreeView *>(option.widget);
        cell.rect = QRect(0, 0, tree->columnWidth(0), height);
        for (QModelIndex level = index; level.isValid(); level = level.parent())
            cell.rect.adjust(0, 0, -tree->indentation(), 0);
        const QSize wrapped = QStyledItemDelegate::sizeHint(cell, index);
        return {wrapped.width(), std::clamp(wrapped.height() / height, 1, mostLines) * height + height / 2};
    }

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.column() > 0)
            option->features.setFlag(QStyleOptionViewItem::WrapText, false);
    }
};

} // namespace

OutlineView::OutlineView(const QString &name, const QStringList &headers, QWidget *parent)
    : QTreeView(parent)
    , m_model(new OutlineModel(headers, this))
    , m_filter(new QSortFilterProxyModel(this))
{
    m_filter->setSourceModel(m_model);
    m_filter->setFilterKeyColumn(-1);
    m_filter->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_filter->setRecursiveFilteringEnabled(true);
    m_filter->setAutoAcceptChildRows(true);
    setModel(m_filter);
    setItemDelegate(new OutlineDelegate(this));
    setAccessibleName(name);
    setFrameShape(NoFrame);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setIndentation(fontMetrics().height());
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    const auto remember = [this](const QModelIndex &index) {
        if (!m_isSearching && !m_isRestoring)
            m_isExpanded.insert(index.data(OutlineModel::KeyRole).toString(), isExpanded(index));
    };
    connect(this, &QTreeView::expanded, this, remember);
    connect(this, &QTreeView::collapsed, this, remember);
    connect(this, &QTreeView::doubleClicked, this, [this] { emit rowActivated(currentRow()); });
}

void OutlineView::setRows(const QList<OutlineRow> &rows)
{
    const QScopedValueRollback restoring(m_isRestoring, true);
    const int scrolled = verticalScrollBar()->value();
    m_model->setRows(rows);
    restoreExpansion(m_model->rowAt({}));
    if (const QModelIndex current = indexOfKey(m_currentKey); current.isValid() && !currentIndex().isValid()) {
        const bool scrolls = hasAutoScroll();
        setAutoScroll(false);
        setCurrentIndex(current);
        setAutoScroll(scrolls);
    }
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    shareWidth();
}

void OutlineView::restoreExpansion(const OutlineRow &parent)
{
    for (const OutlineRow &row : parent.children) {
        const QModelIndex index = row.children.isEmpty() ? QModelIndex() : indexOfKey(row.key);
        if (!index.isValid())
            continue;
        const bool leadsToMatch =
            m_isSearching && !row.cells.value(0).text.contains(m_filter->filterRegularExpression());
        setExpanded(index, leadsToMatch || m_isExpanded.value(row.key, row.startsExpanded));
        restoreExpansion(row);
    }
}

void OutlineView::setEmptyText(const QString &text)
{
    m_emptyText = text;
    viewport()->update();
}

void OutlineView::setColumnWeights(const QList<int> &weights)
{
    m_weights = weights;
    shareWidth();
}

void OutlineView::wrapFirstColumn()
{
    setWordWrap(true);
    setUniformRowHeights(false);
    connect(header(), &QHeaderView::sectionResized, this, [this] { scheduleDelayedItemsLayout(); });
}

void OutlineView::shareWidth()
{
    const int total = std::reduce(m_weights.begin(), m_weights.end());
    if (total == 0)
        return;
    header()->setStretchLastSection(false);
    int free = viewport()->width();
    for (int column = 0; column < m_model->columnCount(); ++column) {
        if (m_weights.value(column) == 0 && !isColumnHidden(column)) {
            fitColumn(column);
            free -= columnWidth(column);
        }
    }
    for (int column = 0; column < m_weights.size(); ++column) {
        if (m_weights[column] > 0)
            setColumnWidth(column, std::max(free, viewport()->width() / 4) * m_weights[column] / total);
    }
}

/// Measuring text is slow, so Qt measures the rows around those in view, and the longest text stands for the rest.
void OutlineView::fitColumn(int column)
{
    constexpr int rowsToMeasure = 60;
    header()->setResizeContentsPrecision(rowsToMeasure);
    const QList<OutlineRow> &rows = m_model->rowAt({}).children;
    const auto longest = std::ranges::max_element(rows, {}, [column](const OutlineRow &row) {
        return column < row.cells.size() ? row.cells[column].text.size() : 0;
    });
    const QModelIndex index = longest == rows.end() ? QModelIndex() : indexOfKey(longest->key).siblingAtColumn(column);
    setColumnWidth(column,
                   std::max({sizeHintForColumn(column), sizeHintForIndex(index).width(),
                             isHeaderHidden() ? 0 : header()->sectionSizeHint(column)}));
}

QLineEdit *OutlineView::makeSearchField(const QString &placeholder, QWidget *parent)
{
    auto *field = new QLineEdit(parent);
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    field->setClearButtonEnabled(true);
    field->addAction(themedIcon(u"search", Tone::Muted), QLineEdit::LeadingPosition);
    connect(field, &QLineEdit::textChanged, this, &OutlineView::search);
    connect(this, &OutlineView::choicesForgotten, field, &QLineEdit::clear);
    connect(field, &QLineEdit::returnPressed, this, [this] { setFocus(); });
    return field;
}

void OutlineView::search(const QString &text)
{
    const QScopedValueRollback restoring(m_isRestoring, true);
    m_isSearching = !text.isEmpty();
    m_filter->setFilterFixedString(text);
    restoreExpansion(m_model->rowAt({}));
    shareWidth();
}

OutlineRow OutlineView::currentRow() const
{
    const QModelIndex index = m_model->indexOfKey(m_currentKey);
    return index.isValid() ? m_model->rowAt(index) : OutlineRow();
}

QModelIndex OutlineView::indexOfKey(const QString &key) const
{
    return m_filter->mapFromSource(m_model->indexOfKey(key));
}

void OutlineView::select(const QString &key)
{
    if (const QModelIndex index = indexOfKey(key); index.isValid()) {
        setCurrentIndex(index);
        scrollTo(index);
    }
}

void OutlineView::forgetChoices()
{
    emit choicesForgotten();
    selectionModel()->clear();
    m_currentKey.clear();
    m_isExpanded.clear();
}

void OutlineView::changeEvent(QEvent *event)
{
    QTreeView::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        setIndentation(fontMetrics().height());
        shareWidth();
    }
}

void OutlineView::contextMenuEvent(QContextMenuEvent *event)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(actions());
    menu->addSeparator();
    menu->addAction(tr("&Copy Row"), this, [this] { copySelection(this); })->setEnabled(currentIndex().isValid());
    addPaneActions(menu, this);
    menu->popup(event->globalPos());
}

/// An outline shows which list has the keyboard, even before a row is selected.
void OutlineView::drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    QTreeView::drawRow(painter, option, index);
    const bool isLedByKeyboard = window()->testAttribute(Qt::WA_KeyboardFocusChange);
    if (!hasFocus() || focusProxy() || !isLedByKeyboard
        || index.siblingAtColumn(0) != currentIndex().siblingAtColumn(0))
        return;
    painter->save();
    painter->setPen(colorOf(selectionModel()->isSelected(index) ? Tone::Normal : Tone::Accent, palette()));
    painter->setBrush(Qt::NoBrush);
    painter->drawRect(QRectF(0.5, option.rect.top() + 0.5, viewport()->width() - 1, option.rect.height() - 1));
    painter->restore();
}

void OutlineView::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTreeView::currentChanged(current, previous);
    const QString key = current.data(OutlineModel::KeyRole).toString();
    if (current.isValid() && std::exchange(m_currentKey, key) != key)
        emit currentRowChanged();
}

void OutlineView::keyPressEvent(QKeyEvent *event)
{
    const OutlineRow row = currentRow();
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit rowActivated(row);
    else if (event->key() == Qt::Key_Space && row.isChecked)
        emit m_model->checkRequested(row.key, !*row.isChecked);
    else
        QTreeView::keyPressEvent(event);
}

void OutlineView::paintEvent(QPaintEvent *event)
{
    QTreeView::paintEvent(event);
    if (m_filter->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(colorOf(Tone::Muted, palette()));
    const int margin = fontMetrics().height();
    painter.drawText(viewport()->rect().adjusted(margin, 0, -margin, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     m_isSearching ? tr("Nothing matches.") : m_emptyText);
}

void OutlineView::resizeEvent(QResizeEvent *event)
{
    QTreeView::resizeEvent(event);
    shareWidth();
}

} // namespace slipway
