#include "views/pods/podtabs.h"

#include "admission/editing.h"
#include "admission/plugins/plugin.h"
#include "admission/scc/advice.h"
#include "admission/workloads.h"
#include "views/pods/namespacedialog.h"
#include "views/pods/podrows.h"
#include "views/pods/stepper.h"
#include "views/pods/topologypage.h"
#include "widgets/outlineview.h"
#include "widgets/parts.h"

#include <QAction>
#include <QBoxLayout>
#include <QTabBar>
#include <QToolButton>

namespace slipway {

PodTabs::PodTabs(QWidget *parent)
    : QTabWidget(parent)
    , m_grant(new QAction(themedIcon(u"add"), tr("Grant"), this))
    , m_stepper(new Stepper(this))
    , m_steps(new OutlineView(tr("Steps of the chain"), stepHeaders(), this))
    , m_sccs(new OutlineView(tr("SCCs in the order tried"), sccHeaders(), this))
    , m_nodes(new OutlineView(tr("Where the pod can run"), nodeFitHeaders(), this))
    , m_topologies(new TopologyPage(this))
{
    setDocumentMode(true);
    setAccessibleName(tr("About the pod"));
    tabBar()->setAccessibleName(tr("Questions about the pod"));
    addTab(m_stepper, tr("Changes"));
    addTab(m_steps, tr("Steps"));
    addTab(makeSccPage(), tr("SCCs"));
    addTab(m_nodes, tr("Nodes"));
    addTab(m_topologies, tr("Standalone and Hosted"));
    m_steps->setColumnWeights({0, 0, 1});
    m_sccs->setColumnWeights({0, 0, 1});
    m_nodes->setColumnWeights({3, 1});
    m_nodes->setTextElideMode(Qt::ElideMiddle);
    for (OutlineView *list : {m_steps, m_sccs, m_nodes})
        list->setHeaderHidden(true);

    connect(this, &QTabWidget::currentChanged, this, &PodTabs::fillCurrentTab);
    connect(m_stepper, &Stepper::placeRequested, this, &PodTabs::placeRequested);
    connect(m_steps, &OutlineView::rowActivated, this, [this](const OutlineRow &row) {
        if (row.isHeading || row.key.isEmpty())
            return;
        setCurrentIndex(ChangesTab);
        m_stepper->showStep(row.key.toInt());
    });
    for (const OutlineView *list : {m_sccs, m_nodes})
        connect(list, &OutlineView::rowActivated, this, [this](const OutlineRow &row) {
            if (!row.isHeading)
                emit placeRequested(row.place);
        });
    connect(m_sccs, &OutlineView::currentRowChanged, this, &PodTabs::offerGrant);
    connect(m_grant, &QAction::triggered, this, &PodTabs::grant);
}

QWidget *PodTabs::makeSccPage()
{
    auto *page = new QWidget(this);
    auto *bar = new HeaderBar(page);
    bar->addTitle(tr("In the order tried: by priority, then strictest first"))
        ->setForegroundRole(QPalette::PlaceholderText);
    bar->addButton(m_grant, Qt::ToolButtonTextBesideIcon)->setAccessibleName(tr("Grant the SCC"));
    m_sccs->addAction(m_grant);
    auto *layout = tightLayout<QVBoxLayout>(page);
    layout->addWidget(bar);
    layout->addWidget(m_sccs, 1);
    return page;
}

void PodTabs::setTrace(const PodTracePtr &trace, const ReviewPtr &review)
{
    m_trace = trace;
    m_review = review;
    const bool hasNodes = trace->nodes && !trace->nodes->allNodes.isEmpty();
    setTabText(NodesTab, hasNodes ? tr("Nodes (%1)").arg(trace->nodes->count) : tr("Nodes"));
    fillCurrentTab();
}

void PodTabs::fillCurrentTab()
{
    if (!m_trace)
        return;
    switch (static_cast<Tab>(currentIndex())) {
    case ChangesTab:
        m_stepper->setTrace(m_trace);
        break;
    case StepsTab:
        m_steps->setRows(stepRows(*m_trace));
        break;
    case SccsTab:
        fillSccs();
        break;
    case NodesTab:
        fillNodes();
        break;
    case TopologiesTab:
        m_topologies->setVerdict(m_trace, m_review);
        break;
    }
}

void PodTabs::fillSccs()
{
    const AdmissionStep *step = m_trace->firstStepOf(plugins::securityContextConstraint);
    m_sccs->setEmptyText(step ? step->reason : tr("The pod is refused before any SCC is tried."));
    m_sccs->setRows(sccRows(*m_trace));
    offerGrant();
}

void PodTabs::fillNodes()
{
    m_nodes->setEmptyText(m_trace->isAllowed()
                              ? tr("The workspace has no Nodes. To see where the pod can run, sketch or paste them in "
                                   "Kubelets, or choose File > Attach Cluster Dump.")
                              : tr("A refused pod runs nowhere."));
    m_nodesJob.start(
        this, [trace = m_trace](const std::stop_token &) { return nodeFitRows(*trace); },
        [this](const QList<OutlineRow> &rows) { m_nodes->setRows(rows); });
}

QString PodTabs::sccToGrant() const
{
    QString name = m_sccs->currentRow().key.section(u'/', 0, 0);
    if (const Scc *advised = advisedScc(*m_trace); advised && name.isEmpty())
        name = advised->name;
    for (const SccTrial &trial : m_trace->sccs) {
        if (trial.scc->name == name && !SccUsers(*m_trace).accessTo(*trial.scc).grant)
            return name;
    }
    return {};
}

void PodTabs::offerGrant()
{
    const QString scc = sccToGrant();
    m_grant->setEnabled(!scc.isEmpty());
    m_grant->setText(scc.isEmpty() ? tr("Grant") : tr("Grant %1").arg(withoutMnemonic(scc)));
    m_grant->setToolTip(plainToolTip(
        tr("Add a RoleBinding that lets the service account %1 use the SCC").arg(accountNameOf(*m_trace->source))));
}

void PodTabs::grant()
{
    const auto grantIn = [this, trace = m_trace, scc = sccToGrant(),
                          before =
                              m_review->cluster->sources->bytesOf(m_trace->source->file)](const QString &nameSpace) {
        emit editRequested([trace, scc, nameSpace, before](const Review &review) -> Result<FileEdit> {
            if (review.cluster->sources->bytesOf(trace->source->file) != before)
                return failure(u"%1 has changed in the meantime. Choose Grant again.", trace->source->title());
            return addSccGrant(*review.cluster, *trace, scc, nameSpace);
        });
    };
    if (!needsNameSpaceForGrant(*m_trace->source)) {
        grantIn({});
        return;
    }
    const QString reason = tr("%1 names no namespace, and a grant holds in only one. The RoleBinding and the workload "
                              "both get the one that you name.");
    auto *dialog = new NameSpaceDialog(tr("Grant"), reason.arg(m_trace->source->title()), *m_review->cluster, this);
    connect(dialog, &QDialog::accepted, this, [dialog, grantIn] { grantIn(dialog->nameSpace()); });
    dialog->open();
}

} // namespace slipway
