#include "views/overview/overviewview.h"

#include "design/statedvalue.h"
#include "export/export.h"
#include "host/disk.h"
#include "lesson/viewnames.h"
#include "report/designreport.h"
#include "views/overview/addmanifestmenu.h"
#include "views/overview/designpage.h"
#include "views/overview/pipelinepicture.h"
#include "views/savereport.h"
#include "views/wording.h"
#include "widgets/outlineview.h"
#include "widgets/parts.h"
#include "widgets/splitter.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QMenu>
#include <QScrollArea>
#include <QTabBar>
#include <QTabWidget>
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
        const QString text = shownMessage(assumption.text, *review.cluster);
        rows.append({.key = text, .cells = {{text}}, .icon = u"note"_s, .toolTip = text, .place = assumption.place});
    }
    return rows;
}

} // namespace

OverviewView::OverviewView(AddManifestMenu *addManifest, QWidget *parent)
    : View(parent)
    , m_verdict(new Banner(this))
    , m_design(new DesignPage(this))
    , m_picture(new PipelinePicture(this))
    , m_assumptions(new OutlineView(tr("Assumptions"), {tr("What these answers assume")}, this))
{
    auto *bar = new HeaderBar(this);
    m_summary = bar->addTitle({});
    auto *save = new QAction(themedIcon(u"export"), tr("Save the Design Document…"), this);
    save->setIconText(tr("Document…"));
    bar->addButton(save, Qt::ToolButtonTextBesideIcon);
    QToolButton *add = bar->addButton(addManifest->menuAction(), Qt::ToolButtonTextBesideIcon);
    auto *scroller = new QScrollArea(this);
    scroller->setWidget(m_picture);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    m_assumptions->setRootIsDecorated(false);
    m_assumptions->setEmptyText(tr("Nothing is assumed."));
    auto *splitter = new Splitter(Qt::Vertical, this);
    auto *tabs = new QTabWidget(this);
    tabs->setDocumentMode(true);
    tabs->setAccessibleName(tr("Overview"));
    tabs->tabBar()->setAccessibleName(tr("Pages of the overview"));
    tabs->addTab(m_design, tr("Design"));
    tabs->addTab(scroller, tr("From Manifests to Nodes"));
    splitter->addPane(tabs, 8);
    splitter->addPane(m_assumptions, 2);
    auto *layout = tightLayout<QVBoxLayout>(this);
    layout->addWidget(bar);
    layout->addWidget(m_verdict);
    layout->addWidget(splitter, 1);
    setFocusProxy(add);

    connect(m_verdict, &Banner::actionTriggered, this, &OverviewView::followVerdict);
    connect(save, &QAction::triggered, this, [this] {
        saveReportAs(this, tr("Save the Design Document"),
                     joinPath(folderOf(m_review->cluster->sources->topFolder()), u"design"_s),
                     [review = m_review, readiness = m_readiness] { return designReportOf(*review, readiness); });
    });
    connect(m_design, &DesignPage::valueActivated, this, &OverviewView::editValue);
    connect(m_design, &DesignPage::templateRequested, addManifest, &AddManifestMenu::addTemplate);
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
    showVerdict();
    m_assumptions->setRows(assumptionRows(*m_review));
    m_designJob.start(
        this, [review = m_review](const std::stop_token &) { return designSheetOf(*review); },
        [this](const DesignSheet &sheet) {
            m_summary->setFullText(sheet.headline);
            m_design->showSheet(sheet);
        });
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
    const ExportTarget likely = likelyExportTarget(*m_review->cluster);
    if (m_purpose == Purpose::Upgrade)
        emit viewRequested(viewNames::upgrade, {});
    else if (canExport(m_readiness) && likely == ExportTarget::Hosted)
        emit exportRequested(likely);
    else if (canExport(m_readiness))
        emit exportRequested(m_purpose == Purpose::Install ? ExportTarget::Install : ExportTarget::Cluster);
    else if (m_readiness.state == Readiness::State::Drifts)
        emit viewRequested(viewNames::machines, {m_readiness.place.object.name(), u"bootstrap"_s});
    else
        emit placeRequested(m_readiness.place);
}

/// Where the value is worked out from several, the editor shows its source.
void OverviewView::editValue(const QString &label, const DesignValue &value)
{
    const Value stated = statedValueOf(value, *m_review->cluster);
    if (!stated.exists()) {
        emit placeRequested(value.place);
        return;
    }
    auto *dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(shortPlace(value.place, *m_review->cluster));
    dialog->setLabelText(label + u':');
    dialog->setOkButtonText(tr("Change"));
    if (stated.isString()) {
        dialog->setTextValue(value.text);
    } else {
        dialog->setIntRange(0, std::numeric_limits<int>::max());
        dialog->setIntValue(value.text.toInt());
    }
    const auto change = [this, value](const Value &wanted) {
        emit editRequested([value, wanted](const Review &review) { return restate(value, wanted, *review.cluster); });
    };
    connect(dialog, &QInputDialog::textValueSelected, this, [change](const QString &text) { change(text.trimmed()); });
    connect(dialog, &QInputDialog::intValueSelected, this, [change](int number) { change(qint64{number}); });
    dialog->resize(60 * fontMetrics().averageCharWidth(), dialog->sizeHint().height());
    dialog->open();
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
