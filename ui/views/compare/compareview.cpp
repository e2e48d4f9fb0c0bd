#include "views/compare/compareview.h"

#include "host/disk.h"
#include "host/writing.h"
#include "report/changereport.h"
#include "views/compare/policydialog.h"
#include "views/compare/sidebar.h"
#include "views/impactrows.h"
#include "widgets/outlineview.h"
#include "widgets/prompts.h"
#include "widgets/turningsplitter.h"
#include "workspace/workspace.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>

namespace slipway {
namespace {

Report reportOn(const Compared &compared)
{
    return changeReportOf(*compared.change,
                          {{compared.sides[0].title(), compared.sides[1].title()},
                           [&](const QString &text) { return compared.withDisplayPaths(text); }});
}

} // namespace

CompareView::CompareView(QWidget *parent)
    : View(parent)
    , m_bars{new SideBar(tr("Fro&m"), this), new SideBar(tr("T&o"), this)}
    , m_reveal(new QAction(themedIcon(u"eye"), tr("Reveal Secrets"), this))
    , m_verdict(new Banner(this))
    , m_tree(new OutlineView(tr("What changes"), {tr("Change"), tr("Action"), tr("Source")}, this))
    , m_timeline(new Timeline(tr("Rollout"), tr("Wave"), this))
    , m_sides(new SideBySide(this))
{
    m_tree->setHeaderHidden(true);
    m_tree->setColumnWeights({44, 28, 28});
    m_tree->setEmptyText(
        tr("Both sides have the same objects, nodes and gates.\n\nEdit a manifest (Alt+2 shows the editor), or "
           "choose a git revision, a "
           "folder, a release, a feature set or a topology above."));
    m_sides->hide();
    addActions();
    auto *layout = tightLayout<QVBoxLayout>(this);
    layout->addWidget(m_bars[0]);
    layout->addWidget(m_bars[1]);
    layout->addWidget(m_verdict);
    layout->addWidget(new TurningSplitter(m_tree, m_sides, this), 1);
    layout->addWidget(m_timeline);
    setFocusProxy(m_tree);

    for (const SideBar *bar : m_bars) {
        connect(bar, &SideBar::sideChosen, this, [this] {
            m_seeksChange = true;
            compare();
        });
    }
    connect(m_reveal, &QAction::toggled, this, &CompareView::showRow);
    connect(m_tree, &OutlineView::currentRowChanged, this, &CompareView::showRow);
    connect(m_tree, &OutlineView::rowActivated, this, [this](const OutlineRow &row) {
        if (!row.place.file.isEmpty() || m_rows.changes.contains(row.key))
            emit placeRequested(row.place);
    });
    connect(m_sides, &SideBySide::lineActivated, this, [this] { emit placeRequested(m_tree->currentRow().place); });
    connect(m_verdict, &Banner::actionTriggered, this, [this] {
        PolicyDialog::offer(m_rows.compared.change->impact, this,
                            [this](const EditMaker &make) { emit editRequested(make); });
    });
}

void CompareView::addActions()
{
    auto *swap = new QAction(themedIcon(u"compare"), tr("Swap Sides"), this);
    connect(swap, &QAction::triggered, this,
            [this] { chooseSides(m_bars[1]->side(), CompareSide(m_bars[0]->side())); });
    auto *menu = new QMenu(tr("Report"), this);
    menu->setIcon(themedIcon(u"export"));
    menu->addAction(tr("&Save Review Report…"), this, &CompareView::chooseReportFile);
    menu->addAction(tr("&Copy Review Report as Markdown"), this, &CompareView::copyReport);
    m_report = menu->menuAction();
    m_report->setEnabled(false);
    m_reveal->setCheckable(true);
    m_bars[0]->addButton(m_report, Qt::ToolButtonTextBesideIcon);
    m_bars[1]->addButton(swap);
    m_bars[1]->addButton(m_reveal);
}

void CompareView::present(const Results &results)
{
    const bool hasNewBaseline = !m_results.shown || m_results.baselineSource.state != results.baselineSource.state
        || m_results.shown->cluster->sources->request.paths != results.shown->cluster->sources->request.paths;
    m_results = results;
    const Cluster &open = *results.shown->cluster;
    for (SideBar *bar : m_bars)
        bar->setClusters(open.workspace->names(), open.name);
    hasNewBaseline ? showConsequences() : compare();
}

void CompareView::showConsequences()
{
    chooseSides({m_results.baselineSource.state, {}}, {{ManifestState::Kind::Edits, {}}, {}});
}

void CompareView::chooseSides(const CompareSide &from, const CompareSide &to)
{
    if (!m_results.shown)
        return;
    const QString path = m_results.shown->cluster->sources->request.paths.value(0);
    m_bars[0]->setSide(from, path);
    m_bars[1]->setSide(to, path);
    m_seeksChange = true;
    compare();
}

void CompareView::compare()
{
    m_job.start(
        this,
        [sides = std::array{m_bars[0]->side(), m_bars[1]->side()}, results = m_results,
         previous = m_rows.compared](const std::stop_token &stop) {
            return compareSides(sides, results, previous, stop).transform(compareRowsOf);
        },
        [this](const Result<CompareRows> &rows) { showRows(rows); });
}

void CompareView::showRows(const Result<CompareRows> &rows)
{
    m_rows = rows.value_or(CompareRows());
    m_report->setEnabled(rows.has_value());
    setSpanningRows(*m_tree, m_rows.rows);
    m_timeline->setLanes(m_rows.lanes);
    m_sides->setVisible(!m_rows.rows.isEmpty());
    m_tree->setVisible(rows.has_value());
    if (!rows) {
        m_verdict->say(Tone::Error, rows.error());
        return;
    }
    m_bars[0]->showWritten(m_rows.compared.change->impact.before);
    m_bars[1]->showWritten(m_rows.compared.change->impact.after);
    showVerdict();
    if (!m_rows.rows.isEmpty() && (std::exchange(m_seeksChange, false) || m_tree->currentRow().key.isEmpty())) {
        m_tree->select(m_rows.firstKey);
        m_tree->scrollToTop();
    }
    showRow();
}

void CompareView::showVerdict()
{
    const Impact &impact = m_rows.compared.change->impact;
    const Disturbance worst = disturbanceOf(impact);
    const QString hint = m_rows.compared.endsInEdits() ? policyHintFor(impact) : QString();
    const ChangeVerdict verdict = verdictOf(*m_rows.compared.change);
    if (m_rows.rows.isEmpty())
        m_verdict->say(Tone::Good, {});
    else if (!hint.isEmpty() && worst == Disturbance::Reboot && verdict.level != ChangeVerdict::Level::Error)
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

void CompareView::chooseReportFile()
{
    auto *dialog =
        new QFileDialog(this, tr("Save the Review Report"), folderOf(m_rows.compared.open->sources->topFolder()));
    const QStringList filters{tr("One HTML page (*.html)"), tr("Markdown for a pull request (*.md)")};
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(u"html"_s);
    dialog->selectFile(u"review"_s);
    connect(dialog, &QFileDialog::filterSelected, dialog, [dialog, filters](const QString &filter) {
        dialog->setDefaultSuffix(filter == filters.first() ? u"html"_s : u"md"_s);
    });
    connect(dialog, &QFileDialog::fileSelected, this, &CompareView::saveReport);
    dialog->open();
}

void CompareView::saveReport(const QString &path)
{
    if (!m_rows.compared.change)
        return;
    m_reportJob.start(
        this,
        [compared = m_rows.compared, path](const std::stop_token &) {
            const Report report = reportOn(compared);
            return saveFile(path, (path.endsWith(u".md") ? toMarkdown(report) : toHtml(report)).toUtf8());
        },
        [this, path](const Result<void> &saved) {
            if (saved)
                emit messageRequested(tr("Saved the report as %1").arg(path));
            else
                tell(this, tr("The report was not saved."), phrase(u"%1: %2", path, saved.error()));
        });
}

void CompareView::copyReport()
{
    m_reportJob.start(
        this, [compared = m_rows.compared](const std::stop_token &) { return toMarkdown(reportOn(compared)); },
        [this](const QString &markdown) {
            QGuiApplication::clipboard()->setText(markdown);
            emit messageRequested(tr("Copied the report"));
        });
}

} // namespace slipway
