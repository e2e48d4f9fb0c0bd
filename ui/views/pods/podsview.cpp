#include "views/pods/podsview.h"

#include "admission/assumptions.h"
#include "admission/workloads.h"
#include "document/datafile.h"
#include "document/fix.h"
#include "views/pods/adjusterdialog.h"
#include "views/pods/namespacedialog.h"
#include "views/pods/podtabs.h"
#include "views/pods/requestbar.h"
#include "views/wording.h"
#include "widgets/emptystate.h"
#include "widgets/outlineview.h"
#include "widgets/parts.h"
#include "widgets/splitter.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QStackedWidget>

#include <algorithm>

namespace slipway {
namespace {

constexpr int listWeight = 2;
constexpr int detailWeight = 9;

constexpr const char *sampleDeployment = R"(
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - {name: web, image: "registry.example.com/web:1.0", resources: {requests: {cpu: 100m, memory: 128Mi}}}
)";

bool hasTakenObjects(const Cluster &cluster)
{
    return !std::ranges::all_of(cluster.index.copiesOf(podMakingKinds()),
                                [](const ObjectPtr &object) { return awaitsAdmission(*object); });
}

/// The changes to the workload that end the finding. Empty if there are none.
QList<ValueChange> changesOf(const Finding &finding)
{
    const FixPtr fix = finding.fix();
    const auto *fields = fix ? std::get_if<Fix::SetFields>(&fix->action) : nullptr;
    const bool isOfWorkload = finding.rule == Rule::PodDenied || finding.rule == Rule::PodSecurityWarning;
    return fields && isOfWorkload ? fields->changes : QList<ValueChange>();
}

} // namespace

PodsView::PodsView(QWidget *parent)
    : View(parent)
    , m_tries(new QAction(themedIcon(u"user"), tr("Try As"), this))
    , m_draft(new QAction(themedIcon(u"edit"), tr("Draft Rule…"), this))
    , m_widen(new QAction(themedIcon(u"widen"), tr("Use the Whole Width"), this))
    , m_headline(new Headline(this))
    , m_request(new RequestBar(this))
    , m_pages(new QStackedWidget(this))
    , m_splitter(new Splitter(Qt::Vertical, this))
    , m_workloads(new OutlineView(tr("Workloads"), workloadHeaders(), this))
    , m_banner(new Banner(this))
    , m_tabs(new PodTabs(this))
{
    m_workloads->setHeaderHidden(true);
    m_workloads->setRootIsDecorated(false);
    m_workloads->setTextElideMode(Qt::ElideMiddle);
    m_workloads->setColumnWeights({64, 36, 0, 0});
    m_splitter->addPane(m_workloads, listWeight);
    m_splitter->addPane(makeDetail(), detailWeight);
    m_pages->addWidget(makeEmptyState());
    m_pages->addWidget(makeChartState());
    m_pages->addWidget(m_splitter);
    m_request->hide();
    auto *layout = tightLayout<QVBoxLayout>(this);
    layout->addWidget(m_headline);
    layout->addWidget(makeBar());
    layout->addWidget(m_request);
    layout->addWidget(m_pages, 1);
    setFocusProxy(m_workloads);

    connect(m_tries, &QAction::toggled, this, [this](bool isOn) {
        m_request->setVisible(isOn);
        if (isOn)
            m_request->setFocus();
        judge();
    });
    connect(m_request, &RequestBar::changed, this, &PodsView::judge);
    connect(m_draft, &QAction::triggered, this, &PodsView::draftRule);
    connect(m_widen, &QAction::toggled, this, &View::widthRequested);
    connect(m_workloads, &OutlineView::currentRowChanged, this, &PodsView::showPod);
    connect(m_workloads, &OutlineView::rowActivated, this, [this](const OutlineRow &row) {
        const Findings findings = currentVerdict()->findings;
        const auto refusal = std::ranges::find(findings, Rule::PodDenied, &Finding::rule);
        emit placeRequested(refusal == findings.end() ? row.place : refusal->place);
    });
    connect(m_banner, &Banner::actionTriggered, this, &PodsView::followBanner);
    connect(m_tabs, &PodTabs::placeRequested, this, &View::placeRequested);
    connect(m_tabs, &PodTabs::editRequested, this, &View::editRequested);
}

HeaderBar *PodsView::makeBar()
{
    m_tries->setCheckable(true);
    m_tries->setToolTip(tr("Try another user, groups, namespace or set of adjuster rules"));
    m_draft->setToolTip(tr("Draft a NodeSelectorAdjuster rule from the selected pod"));
    m_draft->setEnabled(false);
    m_widen->setCheckable(true);
    auto *bar = new HeaderBar(this);
    bar->add(m_workloads->makeSearchField(tr("Search workloads"), this), 1);
    bar->addButton(m_tries, Qt::ToolButtonTextBesideIcon);
    bar->addButton(m_draft, Qt::ToolButtonTextBesideIcon);
    bar->addButton(m_widen);
    return bar;
}

QWidget *PodsView::makeEmptyState()
{
    auto *empty = new EmptyState(tr("The workspace has no pods"),
                                 tr("Add a Pod, or a workload such as a Deployment, DaemonSet or CronJob, to see what "
                                    "the cluster fills in, which SCC it gets and where it can run."),
                                 this);
    auto *add = new QAction(tr("&Add a Deployment…"), this);
    connect(add, &QAction::triggered, this, &PodsView::addDeployment);
    empty->offer(add);
    return empty;
}

QWidget *PodsView::makeChartState()
{
    auto *empty = new EmptyState(tr("The charts are not rendered yet"),
                                 tr("Their pods show here once your own helm has rendered them. Slipway runs it only "
                                    "when you ask, and downloads nothing."),
                                 this);
    auto *render = new QAction(tr("&Render with Helm"), this);
    connect(render, &QAction::triggered, this, [this] {
        WorkspaceRequest request = m_review->cluster->sources->request;
        request.rendersCharts = true;
        emit requestChosen(request);
    });
    empty->offer(render);
    return empty;
}

QWidget *PodsView::makeDetail()
{
    auto *detail = new QWidget(this);
    m_caveats = new ElidedLabel(detail);
    m_caveats->setForegroundRole(QPalette::PlaceholderText);
    m_caveats->setIndent(fontMetrics().height() / 2);
    m_caveats->setMargin(2);
    auto *layout = tightLayout<QVBoxLayout>(detail);
    layout->addWidget(m_banner);
    layout->addWidget(m_tabs, 1);
    layout->addWidget(new Divider(Qt::Horizontal, detail));
    layout->addWidget(m_caveats);
    return detail;
}

void PodsView::present(const Results &results)
{
    m_review = results.shown;
    judge();
}

void PodsView::judge()
{
    if (!m_review)
        return;
    const PodRequest request = m_tries->isChecked() ? m_request->request() : PodRequest();
    // The review leaves out pods that a cluster has admitted already, and covers only the default request.
    const bool reusesOwnVerdicts =
        request != PodRequest() || m_judged.admission.pods.size() > m_review->admission.pods.size();
    m_job.start(
        this,
        [review = m_review, request, shown = m_judged.workloads,
         known = reusesOwnVerdicts ? m_judged.admission : Admission(m_review->admission)](const std::stop_token &stop) {
            const bool isReviewed = request == PodRequest() && !hasTakenObjects(*review->cluster);
            const Admission admission = isReviewed ? Admission(review->admission)
                                                   : admit(*review->cluster, review->release, review->gates,
                                                           {.request = request, .previous = &known, .stop = stop});
            return Judged{review, admission, workloadRows(admission.pods, shown)};
        },
        [this](const Judged &judged) { showWorkloads(judged); });
}

void PodsView::showWorkloads(const Judged &judged)
{
    const PodVerdictPtr selected = currentVerdict();
    m_judged = judged;
    const WorkloadRows &workloads = judged.workloads;
    const bool hasChartsLeftOut =
        std::ranges::contains(judged.review->cluster->findings, Rule::HelmChart, &Finding::rule);
    const Page withoutPods = hasChartsLeftOut ? ChartPage : EmptyPage;
    m_pages->setCurrentIndex(workloads.rows.isEmpty() ? withoutPods : ListPage);
    m_headline->setText(describeWorkloads(workloads)
                        + (hasChartsLeftOut ? tr(" Helm charts are left out.") : QString()));
    m_workloads->setRows(workloads.rows);
    fitListToRows();
    if (const QString title = std::exchange(m_wanted, {}); !title.isEmpty()) {
        const auto wanted = std::ranges::find(judged.admission.pods, title,
                                              [](const PodVerdictPtr &pod) { return pod->source->title(); });
        if (wanted != judged.admission.pods.end())
            m_workloads->select((*wanted)->key());
    }
    if (m_workloads->currentRow().key.isEmpty()) {
        // The key has the namespace in it, so a workload that is tried in another has a new one.
        const auto moved =
            std::ranges::find(judged.admission.pods, selected ? selected->source : nullptr, &PodVerdict::source);
        m_workloads->select(moved == judged.admission.pods.end() ? workloads.firstToShow
                                                                 : workloads.verdicts.key(*moved));
    }
    showPod();
}

/// A short list leaves its room to the pod.
void PodsView::fitListToRows()
{
    const int rows = static_cast<int>(m_judged.workloads.rows.size());
    const int rowHeight = std::max(m_workloads->sizeHintForRow(0), fontMetrics().height());
    m_workloads->setMinimumHeight(rowHeight);
    m_workloads->setMaximumHeight(std::min(rows * rowHeight + 2 * m_workloads->frameWidth(), QWIDGETSIZE_MAX));
    // Qt keeps a pane as small as it once had to be.
    if (m_workloads->height() < std::min(m_workloads->maximumHeight(), 3 * rowHeight))
        m_splitter->setWeights({listWeight, detailWeight});
}

PodVerdictPtr PodsView::currentVerdict() const
{
    const WorkloadRows &workloads = m_judged.workloads;
    return workloads.verdicts.value(m_workloads->currentRow().key, workloads.verdicts.value(workloads.firstToShow));
}

void PodsView::showPod()
{
    const PodVerdictPtr verdict = currentVerdict();
    if (!verdict) {
        m_traceJob.cancel();
        m_draft->setEnabled(false);
        return;
    }
    m_traceJob.start(
        this, [verdict](const std::stop_token &) { return std::make_shared<const PodTrace>(traceOf(*verdict)); },
        [this](const PodTracePtr &trace) {
            m_trace = trace;
            m_draft->setEnabled(true);
            showBanner(*trace);
            showCaveats(*trace);
            m_tabs->setTrace(trace, m_judged.review);
        });
}

void PodsView::showBanner(const PodTrace &trace)
{
    const auto worst = std::ranges::min_element(trace.findings, {}, &Finding::severity);
    if (worst == trace.findings.end()) {
        m_banner->say(Tone::Good, {});
        return;
    }
    m_bannerFinding = *worst;
    const QString text =
        shownMessage(trace.isAllowed() ? worst->message : describeRefusal(trace), *m_judged.review->cluster);
    const QString action = changesOf(*worst).isEmpty() ? tr("Show") : tr("Apply the Fix");
    if (awaitsAdmission(*trace.source))
        m_banner->say(toneOf(worst->severity), text, action);
    else
        m_banner->say(
            Tone::Accent,
            tr("A cluster has taken this already, under rights that the workspace may not show. %1").arg(text), action);
}

void PodsView::followBanner()
{
    const QList<ValueChange> changes = changesOf(m_bannerFinding);
    if (changes.isEmpty()) {
        emit placeRequested(m_bannerFinding.place);
        return;
    }
    emit editRequested([judged = m_trace->source, changes](const Review &review) -> Result<FileEdit> {
        const ObjectPtr workload = review.cluster->find(judged->type(), judged->name, judged->nameSpace);
        if (!workload || workload->value != judged->value)
            return failure(u"%1 has changed since this fix was offered. Ask for it again.", judged->title());
        return editObject(*review.cluster, *workload, changes);
    });
}

QString PodsView::describeRefusal(const PodTrace &trace)
{
    const Refusal &first = trace.refusals.first();
    QStringList lines{first.cause};
    // A pod without an SCC has several remedies, which are too long for a banner.
    if (!trace.sccs.isEmpty() && trace.scc.isEmpty() && first.remedies.size() > 1)
        lines.append(tr("%1 Or grant an SCC in the SCCs tab.").arg(first.remedies.first()));
    else
        lines += first.remedies;
    if (trace.refusals.size() > 1)
        lines.append(tr("Problems lists %1 more.").arg(trace.refusals.size() - 1));
    return lines.join(u'\n');
}

void PodsView::showCaveats(const PodTrace &trace)
{
    const QStringList assumed = assumedFor(trace);
    const Findings unsimulated = findUnsimulated(*m_judged.review->cluster);
    QStringList parts{unsimulated.isEmpty() ? tr("Not simulated: webhooks, quotas")
                                            : tr("Not simulated: webhooks, quotas (%1 here)").arg(unsimulated.size())};
    if (!assumed.isEmpty())
        parts.prepend(tr("Assumed: %1").arg(assumed.join(u", ")));
    QStringList notes{tr("Created by %1.").arg(trace.creator.name)};
    for (const Finding &finding : assumptionsAbout(trace) + unsimulated.mid(0, findingsShownPerRule))
        notes.append(shownMessage(finding.message, *m_judged.review->cluster));
    m_caveats->setFullText(parts.join(u" · "));
    m_caveats->setNote(notes.join(u"\n\n"));
}

void PodsView::addDeployment()
{
    if (!m_review)
        return;
    const QString reason = tr("The namespace decides a pod's user ID, and which SCCs it may use.");
    auto *dialog = new NameSpaceDialog(tr("Add"), reason, *m_review->cluster, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const Value sample =
            withValueAt(readDataFile(sampleDeployment), {"metadata", "namespace"}, dialog->nameSpace());
        emit editRequested([sample](const Review &review) { return addManifest(*review.cluster, u"web"_s, {sample}); });
    });
    dialog->open();
}

void PodsView::draftRule()
{
    auto *dialog = new AdjusterDialog(m_trace, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        emit editRequested(
            [rule = dialog->rule().value()](const Review &review) { return editDraftAdjuster(*review.cluster, rule); });
    });
    dialog->open();
}

} // namespace slipway
