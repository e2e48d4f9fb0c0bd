#include "views/gates/gatesview.h"

#include "views/gates/draftspage.h"
#include "views/gates/gateedits.h"
#include "views/gates/gaterows.h"
#include "views/gates/historypane.h"
#include "views/machines/comparisons.h"
#include "widgets/outlineview.h"
#include "widgets/parts.h"
#include "widgets/splitter.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QHideEvent>
#include <QInputDialog>
#include <QLineEdit>
#include <QStackedWidget>
#include <QTabWidget>

namespace slipway {
namespace {

QString emptyTextFor(GateFilter filter)
{
    if (filter == GateFilter::Changed)
        return GatesView::tr("No edit changes a gate.");
    if (filter == GateFilter::Forced)
        return GatesView::tr("No gate is forced. Tick or untick one to force it.");
    return GatesView::tr("No gates.");
}

} // namespace

GatesView::GatesView(QWidget *parent)
    : View(parent)
    , m_featureSet(new QComboBox(this))
    , m_filter(new QComboBox(this))
    , m_matrix(new QAction(themedIcon(u"matrix"), tr("Matrix"), this))
    , m_showDrafts(new QAction(themedIcon(u"edit"), tr("Drafts"), this))
    , m_banner(new Banner(this))
    , m_pages(new QStackedWidget(this))
    , m_list(new OutlineView(tr("Gates"), gateHeaders(), this))
    , m_details(new QTabWidget(this))
    , m_history(new HistoryPane(this))
    , m_kubeletConf(new SideBySide(this))
    , m_drafts(new DraftsPage(this))
{
    auto *column = tightLayout<QVBoxLayout>(this);
    column->addWidget(makeSetBar());
    column->addWidget(m_pages, 1);
    m_pages->addWidget(makeListPage());
    m_pages->addWidget(m_drafts);
    setFocusProxy(m_featureSet);

    connect(m_featureSet, &QComboBox::textActivated, this, [this](const QString &set) {
        requestFeatureSet(this, m_results.shown->gates, set, [this] { showFeatureSet(); });
    });
    connect(m_filter, &QComboBox::currentIndexChanged, this, &GatesView::showGates);
    connect(m_matrix, &QAction::toggled, this, &GatesView::showPage);
    connect(m_showDrafts, &QAction::toggled, this, &GatesView::showPage);
    connect(&m_list->outline(), &OutlineModel::checkRequested, this,
            [this](const QString &name, bool isOn) { requestForcedGate(this, *m_results.shown, name, isOn); });
    connect(m_list, &OutlineView::currentRowChanged, this, &GatesView::showHistory);
    connect(m_list, &OutlineView::rowActivated, this,
            [this](const OutlineRow &row) { emit placeRequested(row.place); });
    connect(m_kubeletConf, &SideBySide::lineActivated, this, [this](int side, int line) {
        emit placeRequested(sourceOfLine(kubeletConfSubject(), m_results, m_kubeletConf->comparison(), side, line));
    });
    connect(m_history, &HistoryPane::draftRequested, this, [this](const QString &name) {
        m_showDrafts->setChecked(true);
        m_drafts->draft(name);
    });
    connect(m_drafts, &View::editRequested, this, &View::editRequested);
    connect(m_drafts, &View::exportRequested, this, &View::exportRequested);
}

HeaderBar *GatesView::makeSetBar()
{
    auto *bar = new HeaderBar(this);
    m_featureSet->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    bar->addLabelled(tr("Feature &set"), m_featureSet);
    m_source = bar->addTitle({});
    m_source->setForegroundRole(QPalette::PlaceholderText);
    m_showDrafts->setCheckable(true);
    m_showDrafts->setToolTip(tr("Add or promote a gate, and see the files that openshift/api would generate"));
    bar->addButton(m_showDrafts, Qt::ToolButtonTextBesideIcon);
    return bar;
}

HeaderBar *GatesView::makeFilterBar()
{
    auto *bar = new HeaderBar(this);
    m_filter->setAccessibleName(tr("Which gates to show"));
    m_filter->addItems({tr("All"), tr("On"), tr("Off"), tr("Forced"), tr("Changed")});
    m_matrix->setCheckable(true);
    m_matrix->setToolTip(tr("Show every feature set and profile"));
    auto *other = new QAction(themedIcon(u"add"), tr("Force a Kubernetes Gate…"), this);
    connect(other, &QAction::triggered, this, &GatesView::forceKubernetesGate);
    bar->add(m_list->makeSearchField(tr("Search gates"), this), 1);
    bar->add(m_filter);
    bar->addButton(m_matrix, Qt::ToolButtonTextBesideIcon);
    bar->addButton(other);
    return bar;
}

QWidget *GatesView::makeListPage()
{
    m_kubeletConf->setAccessibleName(tr("What the gates do to kubelet.conf"));
    m_details->setDocumentMode(true);
    m_details->setTabBarAutoHide(true);
    m_details->addTab(m_history, tr("History"));
    m_kubeletConf->hide();

    auto *upper = new QWidget(this);
    auto *column = tightLayout<QVBoxLayout>(upper);
    column->addWidget(m_banner);
    column->addWidget(makeFilterBar());
    column->addWidget(m_list, 1);
    auto *splitter = new Splitter(Qt::Vertical, this);
    splitter->addPane(upper, 2);
    splitter->addPane(m_details, 1);
    return splitter;
}

void GatesView::present(const Results &results)
{
    m_results = results;
    showFeatureSet();
    showGates();
    showEffectOnKubelet();
    if (m_showDrafts->isChecked())
        m_drafts->present(results);
}

void GatesView::reveal(const QStringList &subject)
{
    m_showDrafts->setChecked(subject.contains(u"drafts"));
    m_matrix->setChecked(subject.contains(u"matrix"));
    for (const QString &name : subject) {
        if (m_list->indexOfKey(name).isValid())
            m_list->select(name);
    }
}

void GatesView::hideEvent(QHideEvent *event)
{
    // The next view gets the panes back that the matrix or the drafts took.
    if (!event->spontaneous() && isHidden()) {
        m_matrix->setChecked(false);
        m_showDrafts->setChecked(false);
    }
}

void GatesView::showPage()
{
    m_pages->setCurrentIndex(m_showDrafts->isChecked() ? m_pages->indexOf(m_drafts) : 0);
    emit widthRequested(m_showDrafts->isChecked() || m_matrix->isChecked());
    if (m_results.shown)
        present(m_results);
}

void GatesView::showFeatureSet()
{
    const Gates &gates = m_results.shown->gates;
    const QStringList sets = m_results.shown->release.gates.featureSets + QStringList{featureSets::custom};
    setChoices(m_featureSet, sets, gates.featureSet);
    const QString counts = tr("%1 on, %2 off").arg(gates.names(true).size()).arg(gates.names(false).size());
    m_source->setFullText(
        gates.selection.selectedBy().isEmpty() ? counts : tr("%1 · from %2").arg(counts, gates.selection.selectedBy()));
    const auto oneWay = std::ranges::find(m_results.findings, Rule::GateSetIrreversible, &Finding::rule);
    if (oneWay != m_results.findings.end())
        m_banner->say(Tone::Warning, oneWay->message);
    else
        m_banner->say(Tone::Warning,
                      gates.isUpgradeable() ? QString()
                                            : tr("A cluster with this set can never leave it, or upgrade."));
}

void GatesView::showGates()
{
    if (!m_results.shown)
        return;
    const auto filter = static_cast<GateFilter>(m_filter->currentIndex());
    m_list->setEmptyText(emptyTextFor(filter));
    m_list->outline().setHeaders(m_matrix->isChecked() ? matrixHeaders(m_results.shown->release) : gateHeaders());
    m_list->setColumnWeights(m_matrix->isChecked() ? QList{1, 0, 0} : QList{1, 0, 0, 1});
    const QList<OutlineRow> rows = m_matrix->isChecked() ? matrixRows(m_results, filter) : gateRows(m_results, filter);
    const GateColumns columns = m_matrix->isChecked() ? GateColumns::Matrix : GateColumns::List;
    m_list->setRootIsDecorated(!rows.isEmpty() && rows.last().isHeading);
    m_list->setRows(
        rows + (filter == GateFilter::All ? managementRows(m_results.shown->release, columns) : QList<OutlineRow>()));
    showHistory();
}

void GatesView::showHistory()
{
    const OutlineRow row = m_list->currentRow();
    if (const QString name = managementGateOf(row); !name.isEmpty())
        m_history->showManagementGate(name);
    else
        m_history->showGate(row.isChecked ? row.key : QString(), m_results.shown->release);
}

void GatesView::showEffectOnKubelet()
{
    const Review &now = *m_results.shown;
    const Review &before = *m_results.baseline;
    const int tab = m_details->indexOf(m_kubeletConf);
    if (now.gates.names(true) == before.gates.names(true) && now.gates.names(false) == before.gates.names(false)) {
        m_details->removeTab(tab);
        return;
    }
    if (tab < 0)
        m_details->setCurrentIndex(m_details->addTab(m_kubeletConf, tr("Effect on kubelet.conf")));
    m_kubeletConf->compare([results = m_results] { return comparisonOf(kubeletConfSubject(), results); });
}

void GatesView::forceKubernetesGate()
{
    if (!m_results.shown)
        return;
    QStringList choices;
    for (const auto &[name, gate] : m_results.shown->release.gates.kubernetesGates.asKeyValueRange()) {
        if (!gate.isLocked && !m_results.shown->gates.states.contains(name))
            choices.append(
                (gate.isOnByDefault ? tr("%1 (%2): turn off") : tr("%1 (%2): turn on")).arg(name, gate.stage));
    }
    auto *dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Force a Kubernetes Gate"));
    dialog->setLabelText(tr("These gates of the kubelet and the API server are in no feature set:"));
    dialog->setOption(QInputDialog::UseListViewForComboBoxItems);
    dialog->setComboBoxItems(choices);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const Review &review = *m_results.shown;
        const QString name = dialog->textValue().section(u' ', 0, 0);
        requestForcedGate(this, review, name, !review.release.gates.kubernetesGates.value(name).isOnByDefault);
    });
    dialog->open();
}

} // namespace slipway
