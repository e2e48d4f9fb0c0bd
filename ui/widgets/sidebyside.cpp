#include "widgets/sidebyside.h"

#include "widgets/parts.h"
#include "widgets/prompts.h"

#include <QAction>
#include <QBoxLayout>
#include <QScrollBar>
#include <QTextBlock>

#include <algorithm>

namespace slipway {
namespace {

constexpr qsizetype contextLines = 3;
constexpr qsizetype shortestFold = 4;

QStringList linesOf(const QString &text)
{
    return text.isEmpty() ? QStringList() : text.chopped(text.endsWith(u'\n') ? 1 : 0).split(u'\n');
}

QList<ShownRow> withUnchangedRunsFolded(const QList<DiffRow> &rows, const QSet<qsizetype> &opened)
{
    const bool hasChanges = std::ranges::any_of(rows, &DiffRow::isChanged);
    QList<ShownRow> shown;
    for (qsizetype start = 0; start < rows.size();) {
        const qsizetype end = std::max(
            start + 1, std::find_if(rows.begin() + start, rows.end(), std::mem_fn(&DiffRow::isChanged)) - rows.begin());
        const qsizetype foldStart = start == 0 ? 0 : start + contextLines;
        const qsizetype foldEnd = end == rows.size() ? end : end - contextLines;
        for (; start < end; ++start) {
            const bool folds =
                hasChanges && start == foldStart && foldEnd - foldStart >= shortestFold && !opened.contains(start);
            shown.append({rows[start], start, folds ? foldEnd - foldStart : 0});
            start = folds ? foldEnd - 1 : start;
        }
    }
    return shown;
}

} // namespace

SideBySide::SideBySide(QWidget *parent)
    : QWidget(parent)
    , m_sides(new QWidget(this))
    , m_notice(emptyStateLabel(this))
{
    auto *sides = tightLayout<QHBoxLayout>(m_sides);
    m_onlyWithChanges = {makeSide(0), new Divider(Qt::Vertical, this)};
    sides->addWidget(m_onlyWithChanges[0], 1);
    sides->addWidget(m_onlyWithChanges[1]);
    sides->addWidget(makeSide(1), 1);
    auto *layout = tightLayout<QVBoxLayout>(this);
    layout->addWidget(m_sides);
    layout->addWidget(m_notice);
    m_notice->hide();

    m_panes[0]->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const int side : {0, 1}) {
        DiffPane *other = m_panes.at(1 - side);
        connect(m_panes.at(side)->verticalScrollBar(), &QScrollBar::valueChanged, other->verticalScrollBar(),
                &QScrollBar::setValue);
        connect(m_panes.at(side)->horizontalScrollBar(), &QScrollBar::valueChanged, other->horizontalScrollBar(),
                &QScrollBar::setValue);
    }
}

QWidget *SideBySide::makeSide(int side)
{
    auto *column = new QWidget(this);
    auto *header = new HeaderBar(column);
    m_titles.at(side) = header->addTitle({});
    if (side == 1) {
        for (const int direction : {-1, 1}) {
            auto *action = new QAction(themedIcon(direction < 0 ? QStringView(u"up") : QStringView(u"down")),
                                       direction < 0 ? tr("Previous Change") : tr("Next Change"), this);
            action->setShortcut(direction < 0 ? Qt::ALT | Qt::Key_Up : Qt::ALT | Qt::Key_Down);
            connect(action, &QAction::triggered, this, [this, direction] { goToChange(direction); });
            m_onlyWithChanges.append(header->addButton(action));
        }
    }
    auto *pane = m_panes.at(side) = new DiffPane(side, column);
    pane->setAccessibleName(side == 0 ? tr("Left side of the comparison") : tr("Right side of the comparison"));
    // With a scroll bar on one side only, the rows would drift apart at the bottom.
    pane->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(pane, &DiffPane::rowActivated, this, [this, side](int row) { activateRow(side, row); });
    connect(pane, &CodeView::foldedRunActivated, this,
            [this](int, const QByteArray &line) { showLongLine(this, line); });

    auto *layout = tightLayout<QVBoxLayout>(column);
    layout->addWidget(header);
    layout->addWidget(pane);
    return column;
}

void SideBySide::setSideWeights(int left, int right)
{
    auto *sides = static_cast<QHBoxLayout *>(m_sides->layout());
    sides->setStretchFactor(m_panes[0]->parentWidget(), left);
    sides->setStretchFactor(m_panes[1]->parentWidget(), right);
}

void SideBySide::compare(const std::function<Comparison()> &make)
{
    m_job.start(
        this, [make](const std::stop_token &) { return prepare(make()); },
        [this](const Prepared &prepared) { present(prepared); });
}

SideBySide::Prepared SideBySide::prepare(const Comparison &comparison)
{
    Prepared prepared{comparison, {linesOf(comparison.texts[0]), linesOf(comparison.texts[1])}, {}};
    if (comparison.texts[0].endsWith(u'\n') != comparison.texts[1].endsWith(u'\n')
        && prepared.lines[0] == prepared.lines[1])
        prepared.lines.at(comparison.texts[0].endsWith(u'\n') ? 0 : 1).append(QString());
    prepared.rows = diffLines(prepared.lines[0], prepared.lines[1]);
    return prepared;
}

void SideBySide::present(const Prepared &prepared)
{
    const Comparison &comparison = prepared.comparison;
    const bool isSameSubject = comparison.key == m_shown.comparison.key;
    const bool isSameText = isSameSubject && comparison.texts == m_shown.comparison.texts;
    const bool hadChanges = m_shown.comparison.texts[0] != m_shown.comparison.texts[1];
    const bool hasChanges = comparison.texts[0] != comparison.texts[1];
    m_shown = prepared;
    for (const int side : {0, 1})
        m_panes.at(side)->setWholeText(comparison.texts.at(side));
    m_titles[0]->setFullText(comparison.titles[0]);
    m_titles[1]->setFullText(hasChanges ? comparison.titles[1] : comparison.titleIfSame);
    for (QWidget *widget : std::as_const(m_onlyWithChanges))
        widget->setVisible(hasChanges);
    m_notice->setText(comparison.notice);
    m_notice->setVisible(prepared.rows.isEmpty());
    m_sides->setVisible(!prepared.rows.isEmpty());
    if (isSameText)
        return;

    const bool keepsPlace = isSameSubject && hadChanges == hasChanges;
    if (!keepsPlace)
        m_openedFolds.clear();
    showRows();
    if (!keepsPlace)
        m_panes[1]->verticalScrollBar()->setValue(0);
}

void SideBySide::showRows()
{
    const int scrolled = m_panes[1]->verticalScrollBar()->value();
    m_rows = withUnchangedRunsFolded(m_shown.rows, m_openedFolds);
    for (const int side : {0, 1})
        m_panes.at(side)->showRows(m_rows, m_shown.lines.at(side), m_shown.comparison.path);
    m_panes[1]->verticalScrollBar()->setValue(scrolled);
}

void SideBySide::activateRow(int side, int shownRow)
{
    const ShownRow shown = m_rows.value(shownRow);
    if (shown.foldedCount > 0) {
        m_openedFolds.insert(shown.index);
        showRows();
    } else if (shown.row.lines.at(side) != DiffRow::noLine) {
        emit lineActivated(side, shown.row.lines.at(side) + 1);
    }
}

void SideBySide::goToChange(int direction)
{
    const qsizetype count = m_rows.size();
    const qsizetype current = m_panes[1]->textCursor().blockNumber();
    for (qsizetype step = 1; step <= count; ++step) {
        const qsizetype row = (current + direction * step + count) % count;
        if (!m_rows[row].row.isChanged || m_rows.value(row - 1).row.isChanged)
            continue;
        for (DiffPane *pane : m_panes)
            pane->setTextCursor(QTextCursor(pane->document()->findBlockByNumber(static_cast<int>(row))));
        m_panes[1]->centerCursor();
        return;
    }
}

} // namespace slipway
