#include "views/pods/podsview.h"

#include "admission/assumptions.h"
#include "document/datafile.h"
#include "views/pods/adjusterdialog.h"
#include "views/pods/podtabs.h"
#include "views/pods/requestbar.h"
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

constexpr const char *sampleDeployment = R"(
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: my-project}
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
    return !std::ranges::all_of(cluster.index.copies(),
                                [](const ObjectPtr &object) { return awaitsAdmission(*object); });
}

} // namespace

PodsView::PodsView(QWidget *parent)
    : View(parent)
    , m_tries(new QAction(themedIcon(u"user"), tr("Try As"), this))
    , m_draft(new QAction(themedIcon(u"edit"), tr("Draft Rule…"), this))
    , m_widen(new QAction(themedIcon(u"widen"), tr("Use the Whole Width"), this))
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
    m_splitter->addPane(m_workloads, 2);
    m_splitter->addPane(makeDetail(), 9);
    m_pages->addWidget(makeEmptyState());
    m_pages->addWidget(m_splitter);
    m_request->hide();
    auto *layout = tightLayout<QVBoxLayout>(this);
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
    connect(m_workloads, &OutlineView::rowActivated, this,
            [this](const OutlineRow &row) { emit placeRequested(row.place); });
    connect(m_banner, &Banner::actionTriggered, this, [this] { emit placeRequested(m_bannerPlace); });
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
    m_count = bar->addTitle({});
    m_count->setForegroundRole(QPalette::PlaceholderText);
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
    auto *add = new QAction(tr("&Add a Deployment"), this);
    connect(add, &QAction::triggered, this, [this] {
        emit editRequested([](const Review &review) {
            return addManifest(*review.cluster, u"web"_s, {readDataFile(sampleDeployment)});
        });
    });
    empty->offer(add);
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
    const QString count = counted(workloads.rows.size(), u"pod");
    m_count->setFullText(workloads.refusedCount > 0 ? tr("%1, %2 refused").arg(count).arg(workloads.refusedCount)
                                                    : count);
    m_pages->setCurrentIndex(workloads.rows.isEmpty() ? 0 : 1);
    m_draft->setEnabled(!workloads.rows.isEmpty());
    m_workloads->setRows(workloads.rows);
    if (const auto wanted = std::ranges::find(judged.admission.pods, std::exchange(m_wanted, {}),
                                              [](const PodVerdictPtr &pod) { return pod->source->title(); });
        wanted != judged.admission.pods.end())
        m_workloads->select((*wanted)->key());
    if (m_workloads->currentRow().key.isEmpty()) {
        // The key has the namespace in it, so a workload that is tried in another has a new one.
        const auto moved =
            std::ranges::find(judged.admission.pods, selected ? selected->source : nullptr, &PodVerdict::source);
        m_workloads->select(moved == judged.admission.pods.end() ? workloads.firstToShow
                                                                 : workloads.verdicts.key(*moved));
    }
    showPod();
}

PodVerdictPtr PodsView::currentVerdict() const
{
    const WorkloadRows &workloads = m_judged.workloads;
    return workloads.verdicts.value(m_workloads->currentRow().key, workloads.verdicts.value(workloads.firstToShow));
}

void PodsView::showPod()
{
    if (const PodVerdictPtr verdict = currentVerdict()) {
        showBanner(*verdict);
        showCaveats(*verdict);
        m_tabs->setVerdict(verdict, m_judged.review);
    }
}

void PodsView::showBanner(const PodVerdict &verdict)
{
    const auto worst = std::ranges::min_element(verdict.findings, {}, &Finding::severity);
    if (worst == verdict.findings.end()) {
        m_banner->say(Tone::Good, {});
        return;
    }
    m_bannerPlace = worst->place;
    const QString text = m_judged.review->cluster->sources->withShortPaths(
        verdict.isAllowed() ? worst->message : describeRefusal(verdict));
    if (awaitsAdmission(*verdict.source))
        m_banner->say(toneOf(worst->severity), text, tr("Show"));
    else
        m_banner->say(
            Tone::Accent,
            tr("A cluster has taken this already, under rights that the workspace may not show. %1").arg(text),
            tr("Show"));
}

QString PodsView::describeRefusal(const PodVerdict &verdict)
{
    const Refusal &first = verdict.refusals.first();
    QStringList lines{first.cause};
    // A pod without an SCC has several remedies, which are too long for a banner.
    if (!verdict.sccs.isEmpty() && verdict.scc.isEmpty() && first.remedies.size() > 1)
        lines.append(tr("%1 Or see the SCCs tab.").arg(first.remedies.first()));
    else
        lines += first.remedies;
    if (verdict.refusals.size() > 1)
        lines.append(tr("Problems lists %1 more.").arg(verdict.refusals.size() - 1));
    return lines.join(u'\n');
}

void PodsView::showCaveats(const PodVerdict &verdict)
{
    const QStringList assumed = assumedFor(verdict);
    const Findings unsimulated = findUnsimulated(*m_judged.review->cluster);
    QStringList parts{unsimulated.isEmpty() ? tr("Not simulated: webhooks, quotas")
                                            : tr("Not simulated: webhooks, quotas (%1 here)").arg(unsimulated.size())};
    if (!assumed.isEmpty())
        parts.prepend(tr("Assumed: %1").arg(assumed.join(u", ")));
    QStringList notes{tr("Created by %1.").arg(verdict.creator.name)};
    for (const Finding &finding : assumptionsAbout(verdict) + unsimulated.mid(0, findingsShownPerRule))
        notes.append(finding.message);
    m_caveats->setFullText(parts.join(u" · "));
    m_caveats->setNote(notes.join(u"\n\n"));
}

void PodsView::draftRule()
{
    auto *dialog = new AdjusterDialog(currentVerdict(), this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        emit editRequested(
            [rule = dialog->rule().value()](const Review &review) { return editDraftAdjuster(*review.cluster, rule); });
    });
    dialog->open();
}

} // namespace slipway
