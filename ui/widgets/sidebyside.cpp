#include "widgets/sidebyside.h"

#include "widgets/parts.h"
#include "widgets/prompts.h"
#include "widgets/textbuffer.h"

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
        connect(&other->buffer(), &TextBuffer::sliceLoaded, this, &SideBySide::scrollToWantedRow);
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
        this, [make, before = m_shown](const std::stop_token &) { return prepare(make(), before); },
        [this](const Prepared &prepared) { present(prepared); });
}

SideBySide::Prepared SideBySide::prepare(const Comparison &comparison, const Prepared &before)
{
    const std::array<QString, 2> &texts = comparison.texts;
    const bool isSameSubject = comparison.key == before.comparison.key;
    if (isSameSubject && texts == before.comparison.texts) {
        Prepared same = before;
        same.comparison = comparison;
        return same;
    }
    Prepared prepared{
        .comparison = comparison, .hasChanges = texts[0] != texts[1], .lines = {linesOf(texts[0]), linesOf(texts[1])}};
    if (texts[0].endsWith(u'\n') != texts[1].endsWith(u'\n') && prepared.lines[0] == prepared.lines[1])
        prepared.lines.at(texts[0].endsWith(u'\n') ? 0 : 1).append(QString());
    prepared.rows = diffLines(prepared.lines[0], prepared.lines[1]);
    const bool keepsFolds = isSameSubject && prepared.hasChanges == before.hasChanges;
    prepared.folding = foldingOf(prepared, keepsFolds ? before.folding.opened : QSet<qsizetype>());
    return prepared;
}

SideBySide::Folding SideBySide::foldingOf(const Prepared &prepared, const QSet<qsizetype> &opened)
{
    const QList<ShownRow> rows = withUnchangedRunsFolded(prepared.rows, opened);
    return {opened,
            rows,
            {DiffPane::textOfRows(rows, prepared.lines[0], 0), DiffPane::textOfRows(rows, prepared.lines[1], 1)}};
}

void SideBySide::present(const Prepared &prepared)
{
    const Comparison &comparison = prepared.comparison;
    const bool keepsPlace = comparison.key == m_shown.comparison.key && prepared.hasChanges == m_shown.hasChanges;
    const bool isSameText = keepsPlace && prepared.rows.isSharedWith(m_shown.rows);
    for (const int side : {0, 1})
        m_panes.at(side)->setWholeText(comparison.texts.at(side));
    m_titles[0]->setFullText(comparison.titles[0]);
    m_titles[1]->setFullText(prepared.hasChanges ? comparison.titles[1] : comparison.titleIfSame);
    for (QWidget *widget : std::as_const(m_onlyWithChanges))
        widget->setVisible(prepared.hasChanges);
    m_notice->setText(comparison.notice);
    m_notice->setVisible(prepared.rows.isEmpty());
    m_sides->setVisible(!prepared.rows.isEmpty());
    if (isSameText) {
        m_shown.comparison = comparison;
        return;
    }
    m_foldJob.cancel();
    m_shown = prepared;
    showRows(keepsPlace ? m_wantedTopRow.value_or(m_panes[1]->verticalScrollBar()->value()) : 0);
}

void SideBySide::showRows(int topRow)
{
    m_wantedTopRow.reset();
    for (const int side : {0, 1}) {
        // Equal texts are shown once.
        const bool isShown = side == 1 || m_shown.hasChanges;
        m_panes.at(side)->showRows(m_shown.folding.rows, isShown ? m_shown.folding.texts.at(side) : QByteArray(),
                                   m_shown.lines.at(side).size(), m_shown.comparison.path);
    }
    m_wantedTopRow = topRow;
    scrollToWantedRow();
}

void SideBySide::scrollToWantedRow()
{
    const auto isWaitedFor = [this](const DiffPane *pane) {
        return pane->buffer().isLoading() && pane->verticalScrollBar()->maximum() < m_wantedTopRow;
    };
    if (m_wantedTopRow && std::ranges::none_of(m_panes, isWaitedFor))
        m_panes[1]->verticalScrollBar()->setValue(*std::exchange(m_wantedTopRow, {}));
}

void SideBySide::activateRow(int side, int shownRow)
{
    const ShownRow shown = m_shown.folding.rows.value(shownRow);
    if (shown.foldedCount > 0)
        openFold(shown.index);
    else if (shown.row.lines.at(side) != DiffRow::noLine)
        emit lineActivated(side, shown.row.lines.at(side) + 1);
}

void SideBySide::openFold(qsizetype firstRow)
{
    m_shown.folding.opened.insert(firstRow);
    m_foldJob.start(
        this, [prepared = m_shown](const std::stop_token &) { return foldingOf(prepared, prepared.folding.opened); },
        [this](const Folding &folding) {
            m_shown.folding = folding;
            showRows(m_panes[1]->verticalScrollBar()->value());
        });
}

void SideBySide::goToChange(int direction)
{
    const QList<ShownRow> &rows = m_shown.folding.rows;
    const qsizetype count = std::min<qsizetype>({rows.size(), m_panes[0]->blockCount(), m_panes[1]->blockCount()});
    const qsizetype current = m_panes[1]->textCursor().blockNumber();
    for (qsizetype step = 1; step <= count; ++step) {
        const qsizetype row = (current + direction * step + count) % count;
        if (!rows[row].row.isChanged || rows.value(row - 1).row.isChanged)
            continue;
        for (DiffPane *pane : m_panes)
            pane->setTextCursor(QTextCursor(pane->document()->findBlockByNumber(static_cast<int>(row))));
        m_panes[1]->centerCursor();
        return;
    }
}

} // namespace slipway
