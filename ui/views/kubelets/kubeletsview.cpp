#include "views/kubelets/kubeletsview.h"

#include "document/yamlwriter.h"
#include "views/gates/gateedits.h"
#include "views/kubelets/fleetchart.h"
#include "views/kubelets/kubeletrows.h"
#include "views/kubelets/sketchdialog.h"
#include "widgets/codeview.h"
#include "widgets/emptystate.h"
#include "widgets/outlineview.h"
#include "widgets/parts.h"
#include "widgets/splitter.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabWidget>
#include <QToolButton>

#include <algorithm>

namespace slipway {
namespace {

enum KubeletTab { NodesTab, RequestsTab, StatusTab };

bool lacksGate(const Review &review)
{
    return review.kubelets.minimum.isSet() && !review.gates.isOn(minimumKubeletGate);
}

/// The kubelet that the user chose, or else the first that has a problem.
const Kubelet &kubeletToAskAbout(const KubeletPolicy &policy, const QString &chosenKey)
{
    if (const Kubelet *chosen = policy.kubeletOf(nodeOfKey(chosenKey)))
        return *chosen;
    return *std::ranges::max_element(policy.kubelets, {}, [&](const Kubelet &kubelet) {
        return std::pair(kubelet.version && kubelet.version->toString() == chosenKey,
                         kubelet.verdict != KubeletVerdict::Allowed);
    });
}

} // namespace

KubeletsView::KubeletsView(QWidget *parent)
    : View(parent)
    , m_sketch(new QAction(tr("&Sketch a Fleet…"), this))
    , m_paste(new QAction(tr("&Paste Nodes"), this))
    , m_useSafest(new QAction(this))
    , m_minimum(new QComboBox(this))
    , m_banner(new Banner(this))
    , m_pages(new QStackedWidget(this))
    , m_chart(new FleetChart(this))
    , m_tabs(new QTabWidget(this))
    , m_nodes(new OutlineView(tr("Nodes"), kubeletHeaders(), this))
    , m_verb(new QComboBox(this))
    , m_resource(new QLineEdit(this))
    , m_requests(new OutlineView(tr("What the node may do"), requestHeaders(), this))
    , m_status(new CodeView(this))
{
    m_paste->setToolTip(tr("From the clipboard: what \"oc get nodes\" prints, with or without -o yaml"));
    auto *empty = new EmptyState(tr("The workspace has no Nodes"),
                                 tr("To see whom a minimum would cut off, sketch so many nodes at such a version, or "
                                    "copy what \"oc get nodes\" prints and paste it."),
                                 this);
    empty->offer(m_sketch);
    empty->offer(m_paste);
    auto *layout = tightLayout<QVBoxLayout>(this);
    layout->addWidget(m_headline = new Headline(this));
    layout->addWidget(makeBar());
    layout->addWidget(m_banner);
    layout->addWidget(m_pages, 1);
    m_pages->addWidget(empty);
    m_pages->addWidget(makePanes());
    setFocusProxy(m_minimum);

    connect(m_sketch, &QAction::triggered, this, &KubeletsView::sketchFleet);
    connect(m_paste, &QAction::triggered, this, &KubeletsView::pasteFleet);
    connect(m_useSafest, &QAction::triggered, this, [this] { moveMinimum(m_useSafest->data().toString()); });
    connect(m_minimum, &QComboBox::textActivated, this, &KubeletsView::moveMinimum);
    connect(m_minimum->lineEdit(), &QLineEdit::editingFinished, this, [this] {
        if (m_minimum->lineEdit()->isModified())
            moveMinimum(m_minimum->currentText());
    });
    connect(m_banner, &Banner::actionTriggered, this, &KubeletsView::followAdvice);
    connect(m_chart, &FleetChart::minimumMoved, this, &KubeletsView::moveMinimum);
    connect(m_chart, &FleetChart::cohortChosen, m_nodes, &OutlineView::select);
    connect(m_nodes, &OutlineView::currentRowChanged, this, &KubeletsView::showSampleRequests);
    connect(m_nodes, &OutlineView::rowActivated, this, [this](const OutlineRow &row) {
        if (!row.isHeading)
            emit placeRequested(row.place);
    });
    connect(m_verb, &QComboBox::currentTextChanged, this, &KubeletsView::showSampleRequests);
    connect(m_resource, &QLineEdit::textChanged, this, &KubeletsView::showSampleRequests);
}

HeaderBar *KubeletsView::makeBar()
{
    auto *bar = new HeaderBar(this);
    m_minimum->setEditable(true);
    m_minimum->setInsertPolicy(QComboBox::NoInsert);
    m_minimum->setCompleter(nullptr);
    m_minimum->setMinimumContentsLength(7);
    m_minimum->lineEdit()->setPlaceholderText(tr("none"));
    bar->addLabelled(tr("&Minimum version"), m_minimum);
    m_useSafest->setToolTip(tr("Set the highest minimum that cuts off no node"));
    QToolButton *useSafest = bar->addButton(m_useSafest, Qt::ToolButtonTextOnly);
    useSafest->setAccessibleName(tr("Use the highest safe minimum"));
    connect(m_useSafest, &QAction::visibleChanged, useSafest,
            [this, useSafest] { useSafest->setVisible(m_useSafest->isVisible()); });
    bar->addTitle({});
    auto *menu = new QMenu(tr("Nodes"), this);
    menu->setIcon(themedIcon(u"add"));
    menu->addActions({m_sketch, m_paste});
    bar->addButton(menu->menuAction(), Qt::ToolButtonTextBesideIcon)->setAccessibleName(tr("Add Nodes"));
    return bar;
}

QWidget *KubeletsView::makePanes()
{
    auto *scroller = new QScrollArea(this);
    scroller->setWidget(m_chart);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    auto *legend = new QLabel(tr("Drag the blue line to set the minimum. The API server cuts off the nodes below it: "
                                 "they turn NotReady until they are updated."),
                              this);
    legend->setWordWrap(true);
    legend->setMargin(fontMetrics().height() / 2);
    legend->setForegroundRole(QPalette::PlaceholderText);
    legend->setBackgroundRole(QPalette::Base);
    legend->setAutoFillBackground(true);
    auto *chart = new QWidget(this);
    auto *column = tightLayout<QVBoxLayout>(chart);
    column->addWidget(scroller, 1);
    column->addWidget(legend);
    m_nodes->setColumnWeights({30, 21, 14, 20, 15});
    m_nodes->setTextElideMode(Qt::ElideMiddle);
    m_status->setAccessibleName(tr("Hosted status"));
    m_status->setTabChangesFocus(true);
    m_tabs->setDocumentMode(true);
    m_tabs->setAccessibleName(tr("Details"));
    m_tabs->addTab(m_nodes, tr("Nodes"));
    m_tabs->addTab(makeRequestsPage(), {});
    m_tabs->addTab(m_status, tr("Status"));
    auto *splitter = new Splitter(Qt::Vertical, this);
    splitter->addPane(chart, 1);
    splitter->addPane(m_tabs, 1);
    return splitter;
}

QWidget *KubeletsView::makeRequestsPage()
{
    m_verb->addItems({u"get"_s, u"list"_s, u"watch"_s, u"create"_s, u"update"_s, u"patch"_s, u"delete"_s});
    m_resource->setAccessibleName(tr("Resource"));
    m_resource->setPlaceholderText(tr("resource.group/subresource"));
    m_requests->setRootIsDecorated(false);
    m_requests->setHeaderHidden(true);
    m_requests->setColumnWeights({0, 0, 1});
    auto *page = new QWidget(this);
    auto *bar = new HeaderBar(page);
    bar->addLabelled(tr("May &it"), m_verb);
    bar->add(m_resource, 1);
    auto *layout = tightLayout<QVBoxLayout>(page);
    layout->addWidget(bar);
    layout->addWidget(m_requests, 1);
    return page;
}

void KubeletsView::present(const Results &results)
{
    m_review = results.shown;
    showMinimum();
    showBanner();
    showHostedStatus();
    m_job.start(
        this,
        [review = m_review, known = m_census](const std::stop_token &) {
            const KubeletPolicy &policy = review->kubelets;
            const QMap<QString, Objects> &pools = review->rendering.nodes.nodesByPool;
            if (policy.kubelets.isSharedWith(known.kubelets) && pools == known.nodesByPool)
                return known;
            const QList<VersionCohort> cohorts = cohortsOf(policy, review->rendering);
            return Census{policy.kubelets, pools, cohorts, kubeletRows(cohorts, policy)};
        },
        [this](const Census &census) { showCensus(census); });
}

void KubeletsView::reveal(const QStringList &subject)
{
    m_wanted = subject;
    m_tabs->setCurrentIndex(m_wanted.removeAll(u"requests") > 0 ? RequestsTab : NodesTab);
}

void KubeletsView::showMinimum()
{
    const KubeletPolicy &policy = m_review->kubelets;
    if (!m_minimum->lineEdit()->isModified())
        setChoices(m_minimum, likelyMinimums(policy, m_review->release), policy.minimum.text());
    const QString safest = policy.highestSafeMinimum ? policy.highestSafeMinimum->toString() : QString();
    m_useSafest->setData(safest);
    m_useSafest->setText(tr("Use the Highest Safe One, %1").arg(safest));
    m_useSafest->setVisible(!safest.isEmpty());
    m_useSafest->setEnabled(!safest.isEmpty() && safest != policy.minimum.text());
    if (policy.worstSkew) {
        const auto [status, reason] = conditionFor(*policy.worstSkew);
        m_headline->setToolTip(plainToolTip(phrase(u"KubeletMinorVersionUpgradeable: %1 (%2)", status, reason)));
    } else {
        m_headline->setToolTip({});
    }
}

void KubeletsView::showBanner()
{
    const KubeletPolicy &policy = m_review->kubelets;
    const auto inert = std::ranges::find(policy.findings, Rule::KubeletMinimumNotEnforced, &Finding::rule);
    if (lacksGate(*m_review))
        m_banner->say(policy.isAccepted ? Tone::Warning : Tone::Error,
                      tr("A minimum needs the gate %1, which is off.").arg(minimumKubeletGate),
                      tr("Turn the Gate On…"));
    else if (!policy.isAccepted)
        m_banner->say(Tone::Error, tr("%1 The cluster would not accept it.").arg(describeMinimum(policy)),
                      m_useSafest->isEnabled() ? tr("Use %1").arg(m_useSafest->data().toString()) : QString());
    else if (inert != policy.findings.end())
        m_banner->say(Tone::Warning, inert->message);
    else if (!policy.nodePoolsBelow.isEmpty())
        m_banner->say(Tone::Warning, describeMinimum(policy));
    else
        m_banner->say(policy.count(KubeletVerdict::Allowed) == policy.kubelets.size() ? Tone::Good : Tone::Error,
                      policy.minimum.isSet() ? describeMinimum(policy) : QString());
}

void KubeletsView::showCensus(const Census &census)
{
    m_census = census;
    const Release &release = m_review->release;
    const Minimum &minimum = m_review->kubelets.minimum;
    m_headline->setText(describeFleet(census.cohorts, release));
    m_pages->setCurrentIndex(census.cohorts.isEmpty() ? 0 : 1);
    m_chart->setPicture(
        {census.cohorts,
         minimum.version,
         minimum.isEnforced(),
         {release.kubernetes.major, release.kubernetes.minor - supportedLag(release, release.profile)}});
    m_nodes->setRows(census.rows);
    if (!m_wanted.isEmpty())
        m_nodes->select(keyOfNode(std::exchange(m_wanted, {}).first()));
    showSampleRequests();
}

void KubeletsView::showSampleRequests()
{
    if (!m_review || m_review->kubelets.kubelets.isEmpty())
        return;
    const QString node = kubeletToAskAbout(m_review->kubelets, m_nodes->currentRow().key).node->name;
    const QString shortName = fontMetrics().elidedText(node, Qt::ElideMiddle, 24 * fontMetrics().averageCharWidth());
    m_tabs->setTabText(RequestsTab, tr("What %1 may do").arg(withoutMnemonic(shortName)));
    m_requests->setRows(requestRows(m_review->kubelets, node, {m_verb->currentText(), m_resource->text().trimmed()}));
}

void KubeletsView::showHostedStatus()
{
    m_tabs->setTabVisible(StatusTab, m_review->cluster->topology == Topology::Hosted);
    const QString remark = tr("# As the HostedControlPlane would report it, and the HostedCluster repeat it.\n"
                              "# This is a proposal that no released HyperShift has.\n");
    m_status->showText(remark.toUtf8() + toOrderedYaml(Value::map({{"status", hostedStatusOf(m_review->kubelets)}})),
                       u"status.yaml"_s);
}

void KubeletsView::moveMinimum(const QString &text)
{
    m_minimum->lineEdit()->setModified(false);
    if (!m_review || text.trimmed() == m_review->kubelets.minimum.text())
        return;
    emit editRequested([wanted = text.trimmed()](const Review &review) {
        return editMinimum(*review.cluster, review.kubelets.minimum, wanted);
    });
}

void KubeletsView::followAdvice()
{
    if (lacksGate(*m_review))
        requestForcedGate(this, *m_review, minimumKubeletGate, true);
    else
        m_useSafest->trigger();
}

void KubeletsView::sketchFleet()
{
    if (!m_review)
        return;
    auto *dialog = new SketchDialog(m_review, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        emit editRequested(
            [lines = dialog->lines()](const Review &review) { return addSketchedFleet(*review.cluster, lines); });
    });
    dialog->open();
}

void KubeletsView::pasteFleet()
{
    emit editRequested([text = QApplication::clipboard()->text().toUtf8()](const Review &review) {
        return addPastedFleet(*review.cluster, text);
    });
}

} // namespace slipway
