#include "views/problems/problemsview.h"

#include "finding/rulehelp.h"
#include "views/problems/fixes.h"
#include "views/problems/problemrows.h"
#include "views/wording.h"
#include "widgets/outlineview.h"
#include "widgets/parts.h"
#include "widgets/prompts.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QEvent>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace slipway {

ProblemsView::ProblemsView(QWidget *parent)
    : View(parent)
    , m_list(new OutlineView(tr("Problems"), problemHeaders(), this))
    , m_severity(new QComboBox(this))
    , m_grouping(new QComboBox(this))
    , m_fix(new QAction(themedIcon(u"fix"), tr("Fix"), this))
    , m_explain(new QAction(tr("Explain"), this))
    , m_silence(new QAction(tr("Silence"), this))
    , m_fold(new QAction(this))
{
    m_severity->setAccessibleName(tr("Which problems to show"));
    m_severity->addItems({tr("Errors only"), tr("Errors and warnings"), tr("Everything")});
    m_severity->setCurrentIndex(static_cast<int>(Severity::Note));
    m_grouping->setAccessibleName(tr("Grouping"));
    m_grouping->addItems({tr("Worst first"), tr("By rule"), tr("By file")});
    m_fix->setMenu(new QMenu(this));
    m_silence->setMenu(new QMenu(this));
    m_silence->menu()->addAction(tr("In This &File"), this, [this] { silence(currentFinding().value().place.file); });
    m_silence->menu()->addAction(tr("&Everywhere"), this, [this] { silence({}); });
    offerFixes();

    auto *header = new HeaderBar(this);
    m_fold->setText(tr("Fold or unfold the problems"));
    m_foldButton = header->addButton(m_fold);
    m_title = header->addTitle({});
    QLineEdit *search = m_list->makeSearchField(tr("Filter problems"), this);
    m_onlyUnfolded = {m_list, header->addButton(m_fix, Qt::ToolButtonTextBesideIcon), search, m_severity, m_grouping};
    header->add(search);
    header->add(m_severity);
    header->add(m_grouping);
    m_list->setHeaderHidden(true);
    m_list->setColumnWeights({65, 20, 15});
    // A message ends with the way out.
    m_list->wrapFirstColumn();
    m_list->addActions({m_explain, m_fix, m_silence});
    auto *layout = tightLayout<QVBoxLayout>(this);
    layout->addWidget(header);
    layout->addWidget(m_list);
    updateFolding();

    connect(m_fold, &QAction::triggered, this, [this] { setUnfolded(m_list->isHidden()); });
    connect(m_severity, &QComboBox::currentIndexChanged, this, &ProblemsView::showFindings);
    connect(m_grouping, &QComboBox::currentIndexChanged, this, &ProblemsView::showFindings);
    connect(m_list, &OutlineView::currentRowChanged, this, &ProblemsView::offerFixes);
    connect(m_list, &OutlineView::rowActivated, this,
            [this](const OutlineRow &row) { emit placeRequested(row.place); });
    connect(m_explain, &QAction::triggered, this, [this] {
        const Rule rule = currentFinding().value().rule;
        tell(this, withWindowsActions(ruleHelp(rule).problem),
             phrase(u"%1\n\n%2", withWindowsActions(ruleHelp(rule).remedy), tr("Rule: %1").arg(ruleId(rule))));
    });
}

void ProblemsView::present(const Results &results)
{
    m_results = results;
    updateFolding();
    showFindings();
}

void ProblemsView::setUnfolded(std::optional<bool> isUnfolded)
{
    m_isUnfolded = isUnfolded;
    updateFolding();
}

void ProblemsView::updateFolding()
{
    const ReportedFindings &findings = m_results.findings;
    const bool isUnfolded = m_isUnfolded.value_or(countOf(findings, Severity::Note) < findings.size());
    for (QWidget *part : std::as_const(m_onlyUnfolded))
        part->setVisible(isUnfolded);
    setFocusProxy(isUnfolded ? m_list : m_foldButton);
    setMaximumHeight(isUnfolded ? QWIDGETSIZE_MAX : HeaderBar::heightFor(this));
    m_fold->setIcon(themedIcon(isUnfolded ? u"down" : u"up", Tone::Muted));
    const bool isPartial = m_results.latest && !m_results.latest->coverage.isComplete();
    if (!findings.isEmpty())
        m_title->setFullText(tr("Problems: %1").arg(describeCounts(findings)));
    else
        m_title->setFullText(isPartial ? tr("No problems in what was checked") : tr("No problems"));
}

void ProblemsView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::FontChange)
        updateFolding();
    View::changeEvent(event);
}

void ProblemsView::showFindings()
{
    if (!m_results.latest)
        return;
    m_rowsJob.start(
        this,
        [results = m_results, mildest = static_cast<Severity>(m_severity->currentIndex()),
         grouping = static_cast<Grouping>(m_grouping->currentIndex())](const std::stop_token &) {
            const ReportedFindings findings =
                results.findings.filtered([mildest](const Finding &finding) { return finding.severity <= mildest; });
            return Listed{results.latest, findings.list(), problemRows(findings, *results.latest->cluster, grouping)};
        },
        [this](const Listed &listed) {
            m_listed = listed;
            const QString none =
                listed.review->coverage.isComplete() ? tr("No problems.") : tr("No problems in what was checked.");
            m_list->setEmptyText(m_results.findings.isEmpty() ? none : tr("None that are this severe."));
            m_list->setRows(listed.rows);
            offerFixes();
        });
}

std::optional<Finding> ProblemsView::currentFinding() const
{
    bool isFinding = false;
    const int index = m_list->currentRow().key.toInt(&isFinding);
    return isFinding && index < m_listed.findings.size() ? std::optional(m_listed.findings[index]) : std::nullopt;
}

void ProblemsView::offerFixes()
{
    const std::optional<Finding> finding = currentFinding();
    m_fix->menu()->clear();
    if (finding)
        m_fix->menu()->addActions(fixActions({*finding}, *m_listed.review, this, m_fix->menu()));
    m_fix->setEnabled(!m_fix->menu()->isEmpty());
    m_explain->setEnabled(finding.has_value());
    m_silence->setEnabled(finding && !finding->isError());
}

void ProblemsView::silence(const QString &file)
{
    emit editRequested([rule = currentFinding().value().rule, file](const Review &review) {
        return addSilence(*review.cluster, rule, file);
    });
}

} // namespace slipway
