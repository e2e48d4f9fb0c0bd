#include "views/upgrade/upgradeview.h"

#include "document/positions.h"
#include "document/reader.h"
#include "host/disk.h"
#include "machineconfig/provenance.h"
#include "report/runbookreport.h"
#include "upgrade/acks.h"
#include "views/impactrows.h"
#include "views/savereport.h"
#include "views/upgrade/draftdefaultsdialog.h"
#include "widgets/outlineview.h"
#include "widgets/parts.h"
#include "widgets/prompts.h"
#include "widgets/turningsplitter.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QMenu>
#include <QToolButton>

#include <algorithm>

namespace slipway {
namespace {

/// The release itself, then all later ones.
QStringList releasesFrom(Version release)
{
    return coveredReleaseNames().mid(coveredReleases().indexOf(release));
}

} // namespace

UpgradeView::UpgradeView(QWidget *parent)
    : View(parent)
    , m_target(new QComboBox(this))
    , m_shownSides(new QComboBox(this))
    , m_verdict(new Banner(this))
    , m_route(new RouteStrip(tr("The way to the release"), this))
    , m_tree(new OutlineView(tr("Hops and pools"), {tr("What"), tr("State"), tr("Values")}, this))
    , m_sides(new SideBySide(this))
{
    m_tree->setHeaderHidden(true);
    m_tree->setColumnWeights({40, 16, 44});
    auto *layout = tightLayout<QVBoxLayout>(this);
    layout->addWidget(makeBar());
    layout->addWidget(m_verdict);
    layout->addWidget(m_route);
    layout->addWidget(new TurningSplitter(m_tree, m_sides, this), 1);
    setFocusProxy(m_tree);

    connect(m_target, &QComboBox::textActivated, this, &UpgradeView::chooseTarget);
    connect(m_shownSides, &QComboBox::activated, this, &UpgradeView::showRow);
    connect(m_verdict, &Banner::actionTriggered, this, &UpgradeView::followVerdict);
    connect(m_route, &RouteStrip::stopClicked, this,
            [this](qsizetype stop) { chooseTarget(m_target->itemText(static_cast<int>(stop) - 1)); });
    connect(m_route, &RouteStrip::legClicked, this, [this](qsizetype leg) {
        const QString key = keyOfHop(m_outlook->upgrade.hops.value(leg));
        m_tree->expand(m_tree->indexOfKey(key));
        m_tree->select(key);
    });
    connect(m_tree, &OutlineView::currentRowChanged, this, &UpgradeView::showRow);
    connect(m_tree, &OutlineView::rowActivated, this, [this](const OutlineRow &row) {
        if (!row.place.file.isEmpty() || row.children.isEmpty())
            emit placeRequested(row.place);
    });
    connect(m_sides, &SideBySide::lineActivated, this, [this](int side, int line) {
        if (!m_outlook)
            return;
        const auto [shown, pools] = comparison();
        if (!pools.at(side).isRendered())
            return;
        const Place place = sourceOfFileField(pools.at(side), shown.path,
                                              pathAtLine(parseFirstDocument(shown.texts.at(side).toUtf8()), line));
        // A pin that is only offered has no text yet.
        emit placeRequested(m_review->cluster->sources->parsed.contains(place.file) ? place : Place());
    });
}

HeaderBar *UpgradeView::makeBar()
{
    auto *bar = new HeaderBar(this);
    m_target->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_shownSides->addItems({tr("Without and with the pin"), tr("Today and afterwards")});
    bar->addLabelled(tr("&Upgrade to"), m_target);
    m_shownSides->setAccessibleName(tr("Show"));
    bar->add(m_shownSides);
    bar->addTitle({});
    auto *cancel = new QAction(themedIcon(u"close"), tr("Cancel Planning"), this);
    cancel->setIconText(tr("Cancel"));
    cancel->setToolTip(tr("Stop planning the upgrade (Esc)"));
    connect(cancel, &QAction::triggered, this, &UpgradeView::cancelPlan);
    m_cancel = bar->addButton(cancel, Qt::ToolButtonTextBesideIcon);
    m_cancel->hide();
    m_patience.setSingleShot(true);
    m_patience.setInterval(std::chrono::milliseconds(400));
    m_patience.callOnTimeout(m_cancel, &QWidget::show);

    auto *menu = new QMenu(tr("Pin"), this);
    menu->setIcon(themedIcon(u"pin"));
    const auto add = [&](const QString &text, const PinChoice &choice) {
        menu->addAction(text, this, [this, choice] { writePins(choice); });
    };
    add(tr("Write &KubeletConfig Pins, Which Hold on Real Releases"), {PinKind::KubeletConfig});
    add(tr("Write &50- MachineConfig Pins, Which Only a Draft Honours"), {PinKind::MachineConfig});
    add(tr("Write &99- MachineConfig Pins, Which Freeze kubelet.conf"), {PinKind::MachineConfig, u"99"_s});
    menu->addSeparator();
    menu->addAction(tr("&Draft a Kubelet Default…"), this, &UpgradeView::draftDefault);
    m_pinMenu = menu->menuAction();
    m_pinMenu->setToolTip(tr("Keep today's kubelet defaults through the upgrade"));
    m_pinMenu->setEnabled(false);
    bar->addButton(m_pinMenu, Qt::ToolButtonTextBesideIcon);
    m_save = new QAction(themedIcon(u"export"), tr("Save Runbook…"), this);
    m_save->setIconText(tr("Runbook…"));
    m_save->setEnabled(false);
    connect(m_save, &QAction::triggered, this, [this] {
        saveReportAs(this, tr("Save the Runbook"),
                     joinPath(folderOf(m_review->cluster->sources->topFolder()), u"runbook"_s),
                     [outlook = m_outlook] { return runbookReportOf(outlook->upgrade); });
    });
    bar->addButton(m_save, Qt::ToolButtonTextBesideIcon);
    return bar;
}

void UpgradeView::present(const Results &results)
{
    m_options = results.options;
    m_targetRelease = results.upgradeTarget();
    m_review = results.shown;
    plan();
}

void UpgradeView::reveal(const QStringList &subject)
{
    if (!subject.isEmpty())
        chooseTarget(subject.first());
}

void UpgradeView::chooseTarget(const QString &release)
{
    // The verdict is about the same upgrade as this view.
    m_options.upgradeTo = coveredReleaseNames().contains(release) ? parseVersion(release) : std::nullopt;
    emit optionsRequested(m_options);
}

void UpgradeView::plan()
{
    const QStringList targets = releasesFrom(m_review->release.version).mid(1);
    setChoices(m_target, targets, m_targetRelease ? m_targetRelease->toString() : QString());
    m_patience.start();
    if (!m_outlook) {
        m_verdict->say(Tone::Accent, {});
        m_tree->setEmptyText(tr("Planning the upgrade…"));
    }
    m_job.start(
        this,
        [origin = renderedOf(*m_review),
         to = parseVersion(m_target->currentText()).value_or(m_review->release.version)](const std::stop_token &stop) {
            return upgradeRowsOf(outlookOf(origin, to, stop));
        },
        [this](const UpgradeRows &rows) { showOutlook(rows); });
}

void UpgradeView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && m_job.isRunning())
        cancelPlan();
    else
        View::keyPressEvent(event);
}

void UpgradeView::stopWaiting()
{
    m_patience.stop();
    if (m_cancel->hasFocus())
        m_tree->setFocus();
    m_cancel->hide();
}

/// The last plan goes too, since it is for another text or release.
void UpgradeView::cancelPlan()
{
    if (!m_job.isRunning())
        return;
    stopWaiting();
    m_job.cancel();
    m_outlook.reset();
    m_tree->setFocus();
    for (QAction *action : {m_save, m_pinMenu})
        action->setEnabled(false);
    m_route->hide();
    m_sides->hide();
    m_tree->setEmptyText({});
    m_tree->setRows({});
    m_verdict->say(Tone::Accent, tr("Planning the upgrade to %1 was cancelled.").arg(m_target->currentText()),
                   tr("Plan Again"));
}

void UpgradeView::followVerdict()
{
    if (!m_outlook)
        plan();
    else if (needsAcknowledgement(m_outlook->upgrade))
        acknowledge();
    else
        writePins(m_outlook->advised);
}

void UpgradeView::showOutlook(const UpgradeRows &shown)
{
    m_outlook = std::make_shared<const UpgradeOutlook>(shown.outlook);
    stopWaiting();
    const Upgrade &upgrade = shown.outlook.upgrade;
    const bool hasWay = !upgrade.hops.isEmpty();
    const bool hasPins = shown.outlook.withOffered || shown.outlook.withoutOwn;
    if (hasPins != m_shownSides->isEnabled())
        m_shownSides->setCurrentIndex(
            static_cast<int>(hasPins ? UpgradeSides::WithAndWithoutPin : UpgradeSides::BeforeAndAfter));
    m_shownSides->setEnabled(hasPins);
    m_target->setEnabled(hasWay);
    m_save->setEnabled(hasWay);
    m_pinMenu->setEnabled(hasWay);
    m_route->setVisible(hasWay);
    m_sides->setVisible(hasWay);
    m_route->setRoute(releasesFrom(upgrade.from()), shown.legs);
    m_tree->setEmptyText(
        tr("%1 is the newest release that Slipway knows.\n\nSet Release to the one that the cluster runs today.")
            .arg(upgrade.from().toString()));
    setSpanningRows(*m_tree, shown.rows);
    showVerdict();
    if (hasWay && m_tree->currentRow().key.isEmpty()) {
        m_tree->select(keyOfPool(upgrade.origin.rendering.workersName));
        m_tree->scrollToTop();
    }
    showRow();
}

void UpgradeView::showVerdict()
{
    const Upgrade &upgrade = m_outlook->upgrade;
    QStringList adopting;
    for (const PoolUpgrade &pool : upgrade.pools) {
        if (!pool.adopted().isEmpty())
            adopting.append(pool.name);
    }
    const bool lacksPin = std::ranges::contains(upgrade.findings, Rule::PinMissing, &Finding::rule);
    const QString detail = [&]() -> QString {
        if (lacksPin)
            return tr("A required pin is missing.");
        if (adopting.isEmpty())
            return QString();
        return (m_outlook->offered.manifests.isEmpty() ? tr("Kubelet defaults that no pin can keep change for %1.")
                                                       : tr("Kubelet defaults change for %1."))
            .arg(listed(adopting, 3));
    }();
    const Tone toneIfCalm = m_review->coverage.isComplete() ? Tone::Good : Tone::Accent;
    const bool needsAck = needsAcknowledgement(upgrade);
    const Tone toneIfOpen = adopting.isEmpty() && !needsAck ? toneIfCalm : Tone::Warning;
    const QString pinAction = detail.isEmpty() || m_outlook->offered.manifests.isEmpty() ? QString() : tr("Write Pins");
    // An error that is no blocker still makes the window say "Not ready", and the two must agree.
    const qsizetype errors = countOf(m_review->findings, Severity::Error);
    const QString verdict = errors > 0 && !upgrade.isBlocked()
        ? tr("Fix the %1 in Problems before the upgrade to %2.")
              .arg(errors == 1 ? tr("error") : counted(errors, u"error"), upgrade.to.toString())
        : verdictOn(upgrade);
    m_verdict->say(upgrade.isBlocked() || errors > 0 ? Tone::Error : toneIfOpen,
                   upgrade.hops.isEmpty() ? QString() : (verdict + u' ' + detail).trimmed(),
                   needsAck ? tr("Write the Acknowledgement") : pinAction);
}

UpgradeComparison UpgradeView::comparison() const
{
    return comparisonOfUpgradeRow(m_tree->currentRow(), *m_outlook,
                                  static_cast<UpgradeSides>(m_shownSides->currentIndex()));
}

void UpgradeView::showRow()
{
    if (!m_outlook)
        return;
    m_sides->compare([row = m_tree->currentRow(), outlook = m_outlook,
                      sides = static_cast<UpgradeSides>(m_shownSides->currentIndex())] {
        return comparisonOfUpgradeRow(row, *outlook, sides).comparison;
    });
}

void UpgradeView::acknowledge()
{
    QStringList keys;
    for (const Hop &hop : m_outlook->upgrade.hops)
        keys += hop.acks;
    emit editRequested(
        [keys](const Review &review) { return addAcks(missingAcks(keys, *review.cluster), *review.cluster); });
}

void UpgradeView::draftDefault()
{
    auto *dialog = new DraftDefaultsDialog(releasesFrom(m_review->release.version).mid(1), this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        chooseTarget({});
        emit editRequested([draft = dialog->draft().value()](const Review &review) {
            return appendToSetting(*review.cluster, "draftDefaults", draft);
        });
    });
    dialog->open();
}

void UpgradeView::writePins(const PinChoice &choice)
{
    const Pinning pinning = pinsToAdd(m_outlook->upgrade, choice);
    for (const PinManifest &pin : pinning.manifests)
        emit editRequested([pin](const Review &review) { return addPin(*review.cluster, pin); });
    QStringList reasons;
    for (const Finding &finding : pinning.findings)
        reasons.append(finding.message);
    if (pinning.manifests.isEmpty())
        tell(this, tr("There is no pin to write."),
             reasons.isEmpty() ? tr("The workspace has these pins already, or no pool takes a new default.")
                               : reasons.join(u"\n\n"));
}

} // namespace slipway
