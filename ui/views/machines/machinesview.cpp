#include "views/machines/machinesview.h"

#include "host/disk.h"
#include "tuning/editing.h"
#include "views/editor/embeddedfiledialog.h"
#include "views/machines/adddialog.h"
#include "views/machines/comparisons.h"
#include "views/machines/tuningpage.h"
#include "views/machines/tuningrows.h"
#include "views/wording.h"
#include "widgets/outlineview.h"
#include "widgets/parts.h"
#include "widgets/prompts.h"
#include "widgets/splitter.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDropEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QStackedWidget>

#include <algorithm>

namespace slipway {
namespace {

QString droppedFile(const QDropEvent &event)
{
    const QString path = event.mimeData()->urls().value(0).toLocalFile();
    return inspect(path).type == EntryType::File ? path : QString();
}

} // namespace

MachinesView::MachinesView(QWidget *parent)
    : View(parent)
    , m_pool(new QComboBox(this))
    , m_otherPool(new QComboBox(this))
    , m_bootstrap(new QCheckBox(tr("Beside &bootstrap"), this))
    , m_headline(new Headline(this))
    , m_edit(new QAction(themedIcon(u"edit"), tr("Edit This File as Text…"), this))
    , m_reveal(new QAction(themedIcon(u"eye"), tr("Reveal Secrets"), this))
    , m_ignoresGates(new QCheckBox(tr("Suppose that bootstrap &ignores the FeatureGate"), this))
    , m_banner(new Banner(this))
    , m_tree(new OutlineView(tr("What the nodes get"), machineHeaders(), this))
    , m_details(new QStackedWidget(this))
    , m_sides(new SideBySide(this))
    , m_tuning(new TuningPage(this))
{
    m_tree->setTextElideMode(Qt::ElideMiddle);
    m_tree->setColumnWeights({48, 19, 33});
    auto *splitter = new Splitter(Qt::Vertical, this);
    splitter->addPane(m_tree, 4);
    m_details->addWidget(m_sides);
    m_details->addWidget(m_tuning);
    splitter->addPane(m_details, 5);
    auto *layout = tightLayout<QVBoxLayout>(this);
    layout->addWidget(m_headline);
    layout->addWidget(makePoolBar());
    layout->addWidget(makeTreeBar());
    m_supposeBar = new HeaderBar(this);
    m_supposeBar->add(m_ignoresGates);
    m_supposeBar->addTitle({});
    m_supposeBar->hide();
    layout->addWidget(m_supposeBar);
    layout->addWidget(m_banner);
    layout->addWidget(splitter, 1);
    setFocusProxy(m_tree);
    setAcceptDrops(true);

    connect(m_pool, &QComboBox::activated, this, [this] {
        offerOtherPools();
        showPool();
    });
    connect(m_otherPool, &QComboBox::activated, this, [this](int index) {
        m_bootstrap->setChecked(showsBootstrap() && index == 0);
        m_seeksChange = true;
        showPool();
    });
    connect(m_bootstrap, &QCheckBox::toggled, this, [this](bool isOn) {
        if (isOn)
            m_otherPool->setCurrentIndex(0);
        m_seeksChange = true;
        showPool();
        askAboutInstall();
    });
    connect(m_ignoresGates, &QCheckBox::clicked, this, &MachinesView::askAboutInstall);
    connect(m_banner, &Banner::actionTriggered, this, [this] { m_bootstrap->setChecked(true); });
    connect(m_reveal, &QAction::toggled, this, &MachinesView::showSubject);
    connect(m_edit, &QAction::triggered, this, [this] { EmbeddedFileDialog::openFor(editableFile().value(), this); });
    connect(m_tree, &OutlineView::currentRowChanged, this, &MachinesView::showSubject);
    connect(m_tree, &OutlineView::rowActivated, this,
            [this](const OutlineRow &row) { emit placeRequested(row.place); });
    connect(m_sides, &SideBySide::lineActivated, this, [this](int side, int line) {
        emit placeRequested(sourceOfLine(subject(), m_results, m_sides->comparison(), side, line));
    });
    connect(m_tuning, &TuningPage::placeRequested, this, &View::placeRequested);
    connect(m_tuning, &TuningPage::processorChosen, this, [this](std::optional<Processor> processor) {
        emit editRequested([pool = m_pool->currentText(), processor](const Review &review) {
            return chooseProcessor(*review.cluster, pool, processor);
        });
    });
}

HeaderBar *MachinesView::makePoolBar()
{
    auto *bar = new HeaderBar(this);
    m_pool->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    bar->addLabelled(tr("&Pool"), m_pool);
    m_otherPool->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_otherPool->setToolTip(tr("Without another pool, this one stands beside what Against names at the top"));
    bar->addLabelled(tr("Compare &with"), m_otherPool);
    m_bootstrap->setToolTip(tr("An install renders each pool twice, and stops if the two differ"));
    bar->add(m_bootstrap);
    bar->addTitle({});

    auto *menu = new QMenu(tr("Add"), this);
    menu->setIcon(themedIcon(u"add"));
    for (const auto &[type, text] :
         {std::pair(NodeAddition::Type::File, tr("&File…")), std::pair(NodeAddition::Type::Unit, tr("&Unit…")),
          std::pair(NodeAddition::Type::KernelArguments, tr("&Kernel Arguments…"))}) {
        menu->addAction(text, this, [this, type] { add({.type = type}); });
    }
    menu->menuAction()->setToolTip(tr("Add a file, a unit or kernel arguments. You can also drop a file here."));
    bar->addButton(menu->menuAction(), Qt::ToolButtonTextBesideIcon);
    return bar;
}

HeaderBar *MachinesView::makeTreeBar()
{
    auto *bar = new HeaderBar(this);
    m_reveal->setCheckable(true);
    m_edit->setEnabled(false);
    bar->add(m_tree->makeSearchField(tr("Search files, units and keys"), this), 1);
    bar->addButton(m_edit);
    bar->addButton(m_reveal);
    return bar;
}

void MachinesView::present(const Results &results)
{
    m_results = results;
    if (results.purpose != Purpose::Install && showsBootstrap() && !m_awaitsInstall)
        m_bootstrap->setChecked(false);
    m_ignoresGates->setChecked(results.options.bootstrapIgnoresGates);
    m_awaitsInstall &= results.purpose != Purpose::Install;
    const QStringList pools = results.shown->rendering.poolNames();
    setChoices(m_pool, pools,
               pools.contains(m_pool->currentText()) ? m_pool->currentText() : results.shown->rendering.workersName);
    offerOtherPools();
    findInstallFindings();
    showPool();
}

/// Whoever judges for a running cluster is still told if an install would fail, unless the cluster is installed.
void MachinesView::findInstallFindings()
{
    const ReviewPtr &review = m_results.shown;
    if (review->drift || isInstalled(*review->cluster)) {
        m_installJob.cancel();
        m_install = review->drift ? installFindingsOf(*review) : InstallFindings();
        return;
    }
    m_installJob.start(
        this, [review, known = m_install](const std::stop_token &) { return installFindingsOf(*review, known); },
        [this](const InstallFindings &found) {
            m_install = found;
            showStatus();
        });
}

void MachinesView::reveal(const QStringList &subject)
{
    for (const QString &word : subject) {
        if (word.startsWith(u'/'))
            m_wantedPath = word;
        else
            m_pool->setCurrentText(word);
    }
    offerOtherPools();
    m_otherPool->setCurrentIndex(0);
    m_bootstrap->setChecked(subject.contains(u"bootstrap"));
    m_seeksChange = true;
    showPool();
}

bool MachinesView::showsBootstrap() const
{
    return m_bootstrap->isChecked();
}

void MachinesView::offerOtherPools()
{
    QStringList others = m_results.shown ? m_results.shown->rendering.poolNames() : QStringList();
    others.removeAll(m_pool->currentText());
    setChoices(m_otherPool, QStringList{tr("no other pool")} + others, m_otherPool->currentText());
}

MachineSubject MachinesView::wholePool() const
{
    using Against = MachineSubject::Against;
    if (m_otherPool->currentIndex() > 0)
        return {.pool = m_pool->currentText(), .against = Against::Pool, .otherPool = m_otherPool->currentText()};
    return {.pool = m_pool->currentText(), .against = showsBootstrap() ? Against::Bootstrap : Against::Baseline};
}

/// Bootstrap matters only for an install, so the whole window then judges for one.
void MachinesView::askAboutInstall()
{
    m_supposeBar->setVisible(showsBootstrap());
    m_awaitsInstall = showsBootstrap() && m_results.purpose != Purpose::Install;
    if (showsBootstrap())
        emit optionsRequested({Purpose::Install, m_ignoresGates->isChecked()});
    else if (m_results.options.bootstrapIgnoresGates)
        emit optionsRequested({m_results.options.purpose});
}

/// Null also while the analysis has yet to render as bootstrap does.
const RenderedPool *MachinesView::poolToShow() const
{
    if (!m_results.shown || (showsBootstrap() && !m_results.shown->drift))
        return nullptr;
    return m_results.shown->rendering.pool(m_pool->currentText());
}

void MachinesView::showPool()
{
    if (!poolToShow())
        return;
    showStatus();
    m_rowsJob.start(
        this,
        [results = m_results, whole = wholePool()](const std::stop_token &) { return machineRows(results, whole); },
        [this](const MachineRows &rows) { showRows(rows); });
}

void MachinesView::showStatus()
{
    const RenderedPool *pool = poolToShow();
    if (!pool)
        return;
    const ReportedFindings &ofInstall = m_install.findings;
    const auto aboutPool = [&](const Finding &finding) {
        return finding.rule == Rule::BootstrapDrift && finding.place.object == pool->pool.manifest.place().object;
    };
    const Findings errors = errorsOf(ofInstall);
    const auto own = std::ranges::find_if(ofInstall, aboutPool);
    const auto say = [&](Tone tone, const QString &text) {
        m_banner->say(tone, shownMessage(text, *m_results.shown->cluster));
    };
    if (!pool->isRendered())
        say(Tone::Error,
            tr("The operator would not render this pool, so its nodes get nothing new. Problems says why."));
    else if (showsBootstrap() && (own != ofInstall.end() || !errors.isEmpty()))
        say(own != ofInstall.end() ? toneOf(own->severity) : Tone::Error,
            own != ofInstall.end() ? own->message : errors.first().message);
    else if (showsBootstrap())
        say(Tone::Good, tr("Bootstrap and the cluster render this pool alike, so an install converges."));
    else if (errors.isEmpty())
        say(Tone::Accent, {});
    else if (m_results.purpose == Purpose::Install)
        m_banner->say(Tone::Error, tr("An install from these manifests would not finish."), tr("Show Why"));
    else
        m_banner->say(Tone::Accent,
                      tr("These manifests suit a running cluster, but an install from them would not finish."),
                      tr("Show Why"));
}

void MachinesView::showRows(const MachineRows &rows)
{
    // Whoever edits a profile beside its picture wants to keep seeing the picture.
    const bool hasNewChanges = m_rows.changedPaths.isEmpty() && !rows.changedPaths.isEmpty() && !m_tree->hasFocus()
        && m_details->currentWidget() != m_tuning;
    m_rows = rows;
    m_headline->setText(rows.headline);
    m_tree->setRows(rows.rows);
    const QString current = m_tree->currentRow().key;
    if ((std::exchange(m_seeksChange, false) || hasNewChanges) && !rows.changedPaths.isEmpty()
        && !rows.changedPaths.contains(current))
        m_tree->select(rows.changedPaths.first());
    else if (current.isEmpty() && std::ranges::contains(rows.rows, tuningKey, &OutlineRow::key))
        m_tree->select(tuningKey);
    else if (current.isEmpty())
        m_tree->select(rows.subjects.contains(nodePaths::kubeletConf) ? nodePaths::kubeletConf
                                                                      : MachineRows::manifestKey);
    if (!m_wantedPath.isEmpty())
        m_tree->select(std::exchange(m_wantedPath, {}));
    showSubject();
}

void MachinesView::showSubject()
{
    if (!m_results.shown)
        return;
    m_edit->setEnabled(editableFile().has_value());
    const RenderedPool *pool = m_results.shown->rendering.pool(m_pool->currentText());
    if (pool && pool->tuning && m_tree->currentRow().key.startsWith(tuningKey)) {
        m_tuning->setTuning(*pool->tuning);
        m_details->setCurrentWidget(m_tuning);
        return;
    }
    m_details->setCurrentWidget(m_sides);
    m_sides->compare([subject = subject(), results = m_results] { return comparisonOf(subject, results); });
}

MachineSubject MachinesView::subject() const
{
    MachineSubject chosen =
        m_rows.subjects.value(m_tree->currentRow().key, m_rows.subjects.value(MachineRows::manifestKey));
    chosen.revealsSecrets = m_reveal->isChecked();
    return chosen;
}

std::optional<EmbeddedFile> MachinesView::editableFile() const
{
    const Place place = m_tree->currentRow().place;
    for (const EmbeddedFile &file : embeddedFilesIn(*m_results.shown->cluster, place.file)) {
        if (file.path == subject().path && file.object->id == place.object
            && (file.object->origin == Object::Origin::Manifest || file.object->source))
            return file;
    }
    return std::nullopt;
}

void MachinesView::add(const NodeAddition &addition)
{
    NodeAddition forPool = addition;
    forPool.roles = {m_pool->currentText()};
    auto *dialog = new AddDialog(forPool, m_results.shown, this);
    connect(dialog, &QDialog::accepted, this, [this] { m_seeksChange = true; });
    connect(dialog, &AddDialog::editRequested, this, &View::editRequested);
    dialog->open();
}

void MachinesView::dragEnterEvent(QDragEnterEvent *event)
{
    if (m_results.shown && !droppedFile(*event).isEmpty())
        event->acceptProposedAction();
}

void MachinesView::dropEvent(QDropEvent *event)
{
    if (const auto addition = additionFromFile(droppedFile(*event)))
        add(*addition);
    else
        tell(this, tr("This file cannot be added."), addition.error());
}

} // namespace slipway
