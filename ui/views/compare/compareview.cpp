#include "views/compare/compareview.h"

#include "host/disk.h"
#include "report/meetingreport.h"
#include "views/compare/notespane.h"
#include "views/compare/policydialog.h"
#include "views/impactrows.h"
#include "views/savereport.h"
#include "widgets/outlineview.h"
#include "widgets/parts.h"
#include "widgets/turningsplitter.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace slipway {

CompareView::CompareView(QWidget *parent)
    : View(parent)
    , m_reveal(new QAction(themedIcon(u"eye"), tr("Reveal Secrets"), this))
    , m_showNotes(new QAction(themedIcon(u"edit"), tr("Notes"), this))
    , m_verdict(new Banner(this))
    , m_tree(new OutlineView(tr("What changes"), {tr("Change"), tr("Action"), tr("Source")}, this))
    , m_timeline(new Timeline(tr("Rollout"), tr("Wave"), this))
    , m_sides(new SideBySide(this))
    , m_notes(new NotesPane(this))
{
    m_tree->setHeaderHidden(true);
    m_tree->setColumnWeights({44, 28, 28});
    m_tree->setEmptyText(tr("Both sides have the same objects, nodes and gates.\n\nEdit a manifest, or choose a git "
                            "revision, a folder or another cluster under Against."));
    m_sides->hide();
    auto *notes = new QWidget(this);
    auto *notesLayout = tightLayout<QVBoxLayout>(notes);
    notesLayout->addWidget(new Divider(Qt::Horizontal, this));
    notesLayout->addWidget(m_notes);
    notes->hide();
    auto *layout = tightLayout<QVBoxLayout>(this);
    layout->addWidget(makeBar());
    layout->addWidget(m_verdict);
    layout->addWidget(new TurningSplitter(m_tree, m_sides, this), 1);
    layout->addWidget(m_timeline);
    layout->addWidget(notes);
    setFocusProxy(m_tree);

    connect(m_showNotes, &QAction::toggled, notes, &QWidget::setVisible);
    connect(m_showNotes, &QAction::triggered, this,
            [this](bool isShown) { isShown ? m_notes->setFocus() : m_tree->setFocus(); });
    connect(m_reveal, &QAction::toggled, this, &CompareView::showRow);
    connect(m_tree, &OutlineView::currentRowChanged, this, &CompareView::showRow);
    connect(m_tree, &OutlineView::rowActivated, this, [this](const OutlineRow &row) {
        if (!row.place.file.isEmpty() || m_rows.changes.contains(row.key))
            emit placeRequested(row.place);
    });
    connect(m_sides, &SideBySide::lineActivated, this, [this] { emit placeRequested(m_tree->currentRow().place); });
    connect(m_verdict, &Banner::actionTriggered, this, [this] {
        PolicyDialog::offer(m_rows.results.change->impact, this,
                            [this](const EditMaker &make) { emit editRequested(make); });
    });
}

HeaderBar *CompareView::makeBar()
{
    auto *menu = new QMenu(tr("Report"), this);
    menu->setIcon(themedIcon(u"export"));
    menu->addAction(tr("&Save Review Report…"), this, &CompareView::saveReport);
    menu->addAction(tr("&Copy Review Report as Markdown"), this, &CompareView::copyReport);
    m_report = menu->menuAction();
    m_report->setEnabled(false);
    m_reveal->setCheckable(true);
    m_showNotes->setCheckable(true);
    m_showNotes->setToolTip(tr("Write down what the review decides, for the report"));
    auto *bar = new HeaderBar(this);
    m_title = bar->addTitle({});
    bar->addButton(m_reveal);
    bar->addButton(m_showNotes, Qt::ToolButtonTextBesideIcon);
    bar->addButton(m_report, Qt::ToolButtonTextBesideIcon);
    return bar;
}

void CompareView::present(const Results &results)
{
    const QString path = results.shown->cluster->sources->request.paths.value(0);
    const Results &before = m_rows.results;
    m_seeksChange |= !before.shown || before.baselineSource.state != results.baselineSource.state
        || before.shown->cluster->sources->request.paths.value(0) != path;
    m_notes->setWorkspace(path);
    // Notes that the report will carry must not be out of sight.
    if (m_seeksChange && !m_notes->document()->isEmpty())
        m_showNotes->setChecked(true);
    m_job.start(
        this, [results](const std::stop_token &) { return compareRowsOf(results); },
        [this](const CompareRows &rows) { showRows(rows); });
}

void CompareView::showRows(const CompareRows &rows)
{
    m_rows = rows;
    const auto [from, to] = rows.results.sideNames();
    m_title->setFullText(tr("From %1 to %2").arg(from, to));
    m_report->setEnabled(true);
    setSpanningRows(*m_tree, rows.rows);
    m_timeline->setLanes(rows.lanes);
    m_sides->setVisible(!rows.rows.isEmpty());
    showVerdict();
    if (!rows.rows.isEmpty() && (std::exchange(m_seeksChange, false) || m_tree->currentRow().key.isEmpty())) {
        m_tree->select(rows.firstKey);
        m_tree->scrollToTop();
    }
    showRow();
}

void CompareView::showVerdict()
{
    const ChangeReview &change = *m_rows.results.change;
    const QString hint = policyHintFor(change.impact);
    const ChangeVerdict verdict = verdictOf(change);
    if (m_rows.rows.isEmpty())
        m_verdict->say(Tone::Good, {});
    else if (!m_rows.results.isRollout())
        m_verdict->say(Tone::Accent, describeDifferences(m_rows.results) + u'.');
    else if (!hint.isEmpty() && disturbanceOf(change.impact) == Disturbance::Reboot
             && verdict.level != ChangeVerdict::Level::Error)
        m_verdict->say(Tone::Warning, hint, tr("Write a Policy…"));
    else
        m_verdict->say(toneOf(verdict.level), verdict.headline);
}

void CompareView::showRow()
{
    if (m_rows.rows.isEmpty())
        return;
    m_sides->compare([row = m_tree->currentRow(), rows = m_rows,
                      secrets = m_reveal->isChecked() ? Secrets::Revealed : Secrets::Masked] {
        return comparisonOfRow(row, rows, secrets);
    });
}

void CompareView::saveReport()
{
    if (!m_rows.results.shown)
        return;
    const QString beside = folderOf(m_rows.results.shown->cluster->sources->topFolder());
    saveReportAs(this, tr("Save the Review Report"), joinPath(beside, u"review"_s),
                 [results = m_rows.results, notes = m_notes->toPlainText()] {
                     return meetingReportOf(results, {QDate::currentDate(), notes});
                 });
}

void CompareView::copyReport()
{
    if (!m_rows.results.shown)
        return;
    m_reportJob.start(
        this,
        [results = m_rows.results, notes = m_notes->toPlainText()](const std::stop_token &) {
            return toMarkdown(meetingReportOf(results, {QDate::currentDate(), notes}));
        },
        [this](const QString &markdown) {
            QGuiApplication::clipboard()->setText(markdown);
            emit messageRequested(tr("Copied the report"));
        });
}

} // namespace slipway
