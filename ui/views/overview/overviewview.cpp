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

Tone toneOfReadiness(const Readiness &readiness)
{
    switch (readiness.state) {
    case Readiness::State::Ready:
        return Tone::Good;
    case Readiness::State::Blocked:
        return Tone::Error;
    case Readiness::State::Drifts:
        return Tone::Warning;
    case Readiness::State::Partial:
    case Readiness::State::Unknown:
        break;
    }
    return Tone::Accent;
}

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
    , m_installBanner(new Banner(this))
    , m_upgradeBanner(new Banner(this))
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
    for (QWidget *strip : std::initializer_list<QWidget *>{bar, m_installBanner, m_upgradeBanner})
        layout->addWidget(strip);
    layout->addWidget(splitter, 1);
    setFocusProxy(add);

    connect(m_installBanner, &Banner::actionTriggered, this, &OverviewView::followInstall);
    connect(m_upgradeBanner, &Banner::actionTriggered, this, [this] {
        const QStringList releases = coveredReleaseNames();
        emit viewRequested(viewNames::upgrade,
                           releases.mid(releases.indexOf(m_review->release.version.toString()) + 1, 1));
    });
    connect(m_picture, &PipelinePicture::partActivated, this, &OverviewView::goToPart);
    connect(m_assumptions, &OutlineView::rowActivated, this, [this](const OutlineRow &row) {
        if (!row.place.file.isEmpty())
            emit placeRequested(row.place);
    });
}

void OverviewView::present(const Results &results)
{
    m_review = results.shown;
    const Cluster &cluster = *m_review->cluster;
    const qsizetype objects = cluster.ownObjects().size();
    m_summary->setFullText(
        objects == 0 ? tr("No manifests yet: this is the release as it ships.")
                     : tr("%1 in %2").arg(counted(objects, u"object"), counted(countFiles(cluster).read, u"file")));
    showInstall();
    m_assumptions->setRows(assumptionRows(*m_review));
    m_pipelineJob.start(
        this, [review = m_review](const std::stop_token &) { return pipelineOf(*review); },
        [this](const Pipeline &pipeline) { m_picture->setPipeline(pipeline); });
    if (m_upgradeBanner->isHidden())
        m_upgradeBanner->say(Tone::Accent, tr("Checking the next upgrade…"), tr("Plan It"));
    // Planning renders everything twice and cannot be stopped, so while the user types, one plan at a time is enough.
    if (!m_upgradeJob.isRunning())
        checkUpgrade();
}

void OverviewView::checkUpgrade()
{
    m_upgradeJob.start(
        this, [review = m_review](const std::stop_token &) { return readinessToUpgrade(*review); },
        [this, checked = m_review](const Readiness &upgrade) {
            if (checked != m_review) {
                checkUpgrade();
                return;
            }
            m_upgradeBanner->say(toneOfReadiness(upgrade), upgrade.verdict,
                                 upgrade.state == Readiness::State::Unknown ? QString() : tr("Plan It"));
        });
}

void OverviewView::showInstall()
{
    m_install = readinessToInstall(*m_review);
    const QString action = canExport(m_install) ? tr("Export…") : tr("Show Why");
    m_installBanner->say(toneOfReadiness(m_install), m_install.verdict,
                         m_install.state == Readiness::State::Unknown ? QString() : action);
}

void OverviewView::followInstall()
{
    if (canExport(m_install))
        emit exportRequested(likelyExportTarget(*m_review->cluster));
    else if (m_install.state == Readiness::State::Drifts)
        emit viewRequested(viewNames::machines, {m_install.place.object.name(), u"bootstrap"_s});
    else
        emit placeRequested(m_install.place);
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
