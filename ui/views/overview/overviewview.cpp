#include "views/overview/overviewview.h"

#include "export/export.h"
#include "lesson/viewnames.h"
#include "views/overview/pipelinepicture.h"
#include "widgets/outlineview.h"
#include "widgets/parts.h"
#include "widgets/splitter.h"

#include <QBoxLayout>
#include <QMenu>
#include <QScrollArea>
#include <QToolButton>

namespace slipway {
namespace {

bool canExport(const Readiness &readiness)
{
    return readiness.state == Readiness::State::Ready || readiness.state == Readiness::State::Partial;
}

QList<OutlineRow> assumptionRows(const Review &review)
{
    QList<OutlineRow> rows;
    for (const Assumption &assumption : assumptionsOf(review)) {
        const QString text = review.cluster->sources->withShortPaths(assumption.text);
        rows.append({.key = text, .cells = {{text}}, .icon = u"note"_s, .toolTip = text, .place = assumption.place});
    }
    return rows;
}

} // namespace

OverviewView::OverviewView(QMenu *addManifest, QWidget *parent)
    : View(parent)
    , m_verdict(new Banner(this))
    , m_picture(new PipelinePicture(this))
    , m_assumptions(new OutlineView(tr("Assumptions"), {tr("What these answers assume")}, this))
{
    auto *bar = new HeaderBar(this);
    m_summary = bar->addTitle({});
    QToolButton *add = bar->addButton(addManifest->menuAction(), Qt::ToolButtonTextBesideIcon);
    auto *scroller = new QScrollArea(this);
    scroller->setWidget(m_picture);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    m_assumptions->setRootIsDecorated(false);
    m_assumptions->setEmptyText(tr("Nothing is assumed."));
    auto *splitter = new Splitter(Qt::Vertical, this);
    splitter->addPane(scroller, 7);
    splitter->addPane(m_assumptions, 2);
    auto *layout = tightLayout<QVBoxLayout>(this);
    layout->addWidget(bar);
    layout->addWidget(m_verdict);
    layout->addWidget(splitter, 1);
    setFocusProxy(add);

    connect(m_verdict, &Banner::actionTriggered, this, &OverviewView::followVerdict);
    connect(m_picture, &PipelinePicture::partActivated, this, &OverviewView::goToPart);
    connect(m_assumptions, &OutlineView::rowActivated, this, [this](const OutlineRow &row) {
        if (!row.place.file.isEmpty())
            emit placeRequested(row.place);
    });
}

void OverviewView::present(const Results &results)
{
    m_review = results.shown;
    m_purpose = results.purpose;
    m_readiness = results.readiness;
    const Cluster &cluster = *m_review->cluster;
    const qsizetype objects = cluster.ownObjects().size();
    m_summary->setFullText(
        objects == 0 ? tr("No manifests yet: this is the release as it ships.")
                     : tr("%1 in %2").arg(counted(objects, u"object"), counted(countFiles(cluster).read, u"file")));
    showVerdict();
    m_assumptions->setRows(assumptionRows(*m_review));
    m_pipelineJob.start(
        this, [review = m_review](const std::stop_token &) { return pipelineOf(*review); },
        [this](const Pipeline &pipeline) { m_picture->setPipeline(pipeline); });
}

void OverviewView::showVerdict()
{
    QString action = canExport(m_readiness) ? tr("Export…") : tr("Show Why");
    if (m_purpose == Purpose::Upgrade)
        action = tr("Plan It");
    m_verdict->say(toneOf(m_readiness.state), m_readiness.verdict,
                   m_readiness.state == Readiness::State::Unknown ? QString() : action);
}

void OverviewView::followVerdict()
{
    const QStringList releases = coveredReleaseNames();
    const ExportTarget likely = likelyExportTarget(*m_review->cluster);
    if (m_purpose == Purpose::Upgrade)
        emit viewRequested(viewNames::upgrade,
                           releases.mid(releases.indexOf(m_review->release.version.toString()) + 1, 1));
    else if (canExport(m_readiness) && likely == ExportTarget::Hosted)
        emit exportRequested(likely);
    else if (canExport(m_readiness))
        emit exportRequested(m_purpose == Purpose::Install ? ExportTarget::Install : ExportTarget::Cluster);
    else if (m_readiness.state == Readiness::State::Drifts)
        emit viewRequested(viewNames::machines, {m_readiness.place.object.name(), u"bootstrap"_s});
    else
        emit placeRequested(m_readiness.place);
}

void OverviewView::goToPart(const PipelinePart &part)
{
    if (part.stage == PipelineStage::Nodes)
        emit viewRequested(viewNames::kubelets, part.members.mid(0, 1));
    else if (part.stage == PipelineStage::Sources && !part.isAssumed)
        emit placeRequested(part.place);
    else
        emit viewRequested(viewNames::machines, {part.pool});
}

} // namespace slipway
