#include "views/gates/gatesview.h"

#include "views/gates/gaterows.h"
#include "views/machines/comparisons.h"
#include "widgets/outlineview.h"
#include "widgets/parts.h"
#include "widgets/prompts.h"
#include "widgets/splitter.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QHideEvent>
#include <QInputDialog>
#include <QLineEdit>

namespace slipway {

GatesView::GatesView(QWidget *parent)
    : View(parent)
    , m_featureSet(new QComboBox(this))
    , m_filter(new QComboBox(this))
    , m_matrix(new QAction(themedIcon(u"matrix"), tr("Matrix"), this))
    , m_banner(new Banner(this))
    , m_list(new OutlineView(tr("Gates"), gateHeaders(), this))
    , m_details(new ElidedLabel(this))
    , m_kubeletConf(new SideBySide(this))
{
    m_list->setRootIsDecorated(false);
    m_list->setColumnWeights({1, 0, 0});
    m_details->setForegroundRole(QPalette::PlaceholderText);
    m_details->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_details->setContentsMargins(fontMetrics().height() / 2, 3, 0, 3);
    m_kubeletConf->setAccessibleName(tr("What the gates do to kubelet.conf"));
    m_kubeletConf->hide();

    auto *upper = new QWidget(this);
    auto *column = tightLayout<QVBoxLayout>(upper);
    column->addWidget(makeSetBar());
    column->addWidget(m_banner);
    column->addWidget(makeFilterBar());
    column->addWidget(m_list, 1);
    column->addWidget(m_details);
    auto *splitter = new Splitter(Qt::Vertical, this);
    splitter->addPane(upper, 3);
    splitter->addPane(m_kubeletConf, 2);
    tightLayout<QVBoxLayout>(this)->addWidget(splitter);
    setFocusProxy(m_featureSet);

    connect(m_featureSet, &QComboBox::textActivated, this, &GatesView::chooseFeatureSet);
    connect(m_filter, &QComboBox::currentIndexChanged, this, &GatesView::showGates);
    connect(m_matrix, &QAction::toggled, this, &GatesView::showGates);
    connect(m_matrix, &QAction::toggled, this, &View::widthRequested);
    connect(&m_list->outline(), &OutlineModel::checkRequested, this, &GatesView::forceGate);
    connect(m_list, &OutlineView::currentRowChanged, this, &GatesView::showDetails);
    connect(m_list, &OutlineView::rowActivated, this,
            [this](const OutlineRow &row) { emit placeRequested(row.place); });
    connect(m_kubeletConf, &SideBySide::lineActivated, this, [this](int side, int line) {
        emit placeRequested(sourceOfLine(kubeletConfSubject(), m_results, m_kubeletConf->comparison(), side, line));
    });
}

HeaderBar *GatesView::makeSetBar()
{
    auto *bar = new HeaderBar(this);
    m_featureSet->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    bar->addLabelled(tr("Feature &set"), m_featureSet);
    m_source = bar->addTitle({});
    m_source->setForegroundRole(QPalette::PlaceholderText);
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

void GatesView::present(const Results &results)
{
    m_results = results;
    showFeatureSet();
    showGates();
    showEffectOnKubelet();
}

void GatesView::hideEvent(QHideEvent *event)
{
    // The next view gets the panes back that the matrix took.
    if (!event->spontaneous() && isHidden())
        m_matrix->setChecked(false);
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
    m_list->setEmptyText(filter == GateFilter::Changed      ? tr("No edit changes a gate.")
                             : filter == GateFilter::Forced ? tr("No gate is forced. Tick or untick one to force it.")
                                                            : tr("No gates."));
    m_list->outline().setHeaders(m_matrix->isChecked() ? matrixHeaders(m_results.shown->release) : gateHeaders());
    m_list->setRows(m_matrix->isChecked() ? matrixRows(m_results, filter) : gateRows(m_results, filter));
    showDetails();
}

void GatesView::showDetails()
{
    const QString name = m_list->currentRow().key;
    m_details->setFullText(name.isEmpty() ? tr("Tick a gate to force it. Double-click it to see what sets it.")
                                          : gateDetails(name, m_results.shown->release));
}

void GatesView::showEffectOnKubelet()
{
    const Review &now = *m_results.shown;
    const Review &before = *m_results.baseline;
    m_kubeletConf->setVisible(now.gates.names(true) != before.gates.names(true)
                              || now.gates.names(false) != before.gates.names(false));
    if (!m_kubeletConf->isHidden())
        m_kubeletConf->compare([results = m_results] { return comparisonOf(kubeletConfSubject(), results); });
}

void GatesView::chooseFeatureSet(const QString &set)
{
    const Gates &gates = m_results.shown->gates;
    if (set == gates.featureSet && (set != featureSets::standard || gates.selection.featureSet.isEmpty()))
        return;
    confirmThenEdit(set, gates.selection.forced.isEmpty() ? QString() : tr("The forced gates are removed."),
                    [set](const Review &) { return GateChoice{set, {}}; });
}

void GatesView::forceGate(const QString &name, bool isOn)
{
    const bool comesFromPreview = !m_results.shown->gates.isUpgradeable();
    const QString note = comesFromPreview
        ? tr("Only that set can force gates. Those that are on now are listed in it, so that only %1 changes.")
        : tr("Only that set can force %1.");
    confirmThenEdit(featureSets::custom, note.arg(name), [name, isOn](const Review &review) {
        return choiceSetting(name, isOn, review.gates, review.release);
    });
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
        const QString name = dialog->textValue().section(u' ', 0, 0);
        forceGate(name, !m_results.shown->release.gates.kubernetesGates.value(name).isOnByDefault);
    });
    dialog->open();
}

void GatesView::confirmThenEdit(const QString &set, const QString &note,
                                const std::function<GateChoice(const Review &)> &choice)
{
    const auto answered = [this, choice](Reply reply) {
        if (reply == Reply::Accept)
            emit editRequested([choice](const Review &review) {
                return editSelection(choice(review), review.gates.selection, *review.workspace);
            });
        else
            showFeatureSet();
    };
    if (!isOneWay(set) || set == m_results.shown->gates.featureSet) {
        answered(Reply::Accept);
        return;
    }
    const QString warning = tr("Once a cluster has this set, it can never leave it, and never upgrade to another minor "
                               "release. Here it is only an edit, which you can undo.");
    ask(this, {tr("Use %1?").arg(set), (note + u' ' + warning).trimmed(), tr("Use %1").arg(featureSetInWords(set)), {}},
        answered);
}

} // namespace slipway
