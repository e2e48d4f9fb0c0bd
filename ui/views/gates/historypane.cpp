#include "views/gates/historypane.h"

#include "gates/about.h"
#include "gates/history.h"
#include "views/gates/gaterows.h"
#include "widgets/outlineview.h"
#include "widgets/parts.h"

#include <QAction>
#include <QBoxLayout>
#include <QDesktopServices>
#include <QUrl>

#include <algorithm>
#include <utility>

namespace slipway {
namespace {

Tone toneOfMaturity(Maturity maturity)
{
    switch (maturity) {
    case Maturity::Nowhere:
        return Tone::Muted;
    case Maturity::DevPreview:
        return Tone::Warning;
    case Maturity::TechPreview:
        return Tone::Accent;
    case Maturity::Default:
        return Tone::Good;
    }
    std::unreachable();
}

OutlineCell maturityBadge(const std::optional<GateMaturity> &maturity, Profile profile)
{
    if (!maturity)
        return {u"  –"_s, Tone::Muted};
    const Maturity level = maturity->of(profile);
    return {describeMaturity(level).section(u' ', 0, 0), toneOfMaturity(level), true};
}

QList<OutlineRow> eraRows(const GateHistory &history)
{
    OutlineRow standalone{.key = u"standalone"_s, .cells = {{HistoryPane::tr("Standalone")}}};
    OutlineRow hosted{.key = u"hosted"_s, .cells = {{HistoryPane::tr("Hosted")}}};
    OutlineRow changes{.key = u"changes"_s, .cells = {{}}};
    for (const GateEra &era : history.eras) {
        standalone.cells.append(maturityBadge(era.maturity, Profile::SelfManagedHA));
        hosted.cells.append(maturityBadge(era.maturity, Profile::Hypershift));
        changes.cells.append({era.change, Tone::Muted});
    }
    return {standalone, hosted, changes};
}

/// The workspace's own release shows what a draft or a payload makes of the gate.
GateHistory historyWithDraft(const QString &gate, const Release &release)
{
    GateHistory history = historyOf(gate);
    const auto era = std::ranges::find(history.eras, release.version, &GateEra::release);
    if (const auto own = maturityOf(gate, release);
        release.hasOwnGates && era != history.eras.end() && era->maturity != own)
        *era = {release.version, own, HistoryPane::tr("yours")};
    return history;
}

} // namespace

HistoryPane::HistoryPane(QWidget *parent)
    : QWidget(parent)
    , m_openEnhancement(new QAction(themedIcon(u"link"), tr("Enhancement"), this))
    , m_draft(new QAction(themedIcon(u"edit"), tr("Draft a Change"), this))
    , m_about(new QLabel(this))
    , m_eras(new OutlineView(tr("History"), QStringList{QString()} + coveredReleaseNames(), this))
    , m_reach(new ElidedLabel(this))
{
    auto *bar = new HeaderBar(this);
    m_title = bar->addTitle({});
    bar->addButton(m_openEnhancement, Qt::ToolButtonTextBesideIcon);
    bar->addButton(m_draft, Qt::ToolButtonTextBesideIcon);
    m_draft->setToolTip(tr("Promote, demote or remove this gate, and see the files that openshift/api would generate"));
    m_about->setTextFormat(Qt::PlainText);
    m_about->setWordWrap(true);
    m_about->setMargin(fontMetrics().height() / 2);
    m_about->setBackgroundRole(QPalette::Base);
    m_about->setAutoFillBackground(true);
    m_eras->setRootIsDecorated(false);
    m_eras->setSelectionMode(QAbstractItemView::NoSelection);
    m_eras->setColumnWeights(QList<int>(coveredReleases().size() + 1, 1));
    m_reach->setForegroundRole(QPalette::PlaceholderText);
    m_reach->setContentsMargins(fontMetrics().height() / 2, 3, 0, 3);
    auto *layout = tightLayout<QVBoxLayout>(this);
    layout->addWidget(bar);
    layout->addWidget(m_about);
    layout->addWidget(m_eras, 1);
    layout->addWidget(m_reach);

    connect(m_openEnhancement, &QAction::triggered, this, [this] { QDesktopServices::openUrl(QUrl(m_enhancement)); });
    connect(m_draft, &QAction::triggered, this, [this] { emit draftRequested(m_name); });
}

void HistoryPane::showGate(const QString &name, const Release &release)
{
    m_name = name;
    m_enhancement = release.gates.gates.value(name).enhancement;
    // A draft's link is untrusted, and other URL schemes can start programs.
    m_openEnhancement->setEnabled(QUrl(m_enhancement).scheme() == u"https");
    m_openEnhancement->setToolTip(plainToolTip(m_enhancement));
    m_draft->setEnabled(release.gates.gates.contains(name));
    m_title->setFullText(name);
    m_about->setText(aboutGate(name));
    m_about->setVisible(!m_about->text().isEmpty());
    m_reach->setFullText(name.isEmpty() ? QString() : gateDetails(name, release));

    const GateHistory history = name.isEmpty() ? GateHistory() : historyWithDraft(name, release);
    m_eras->setEmptyText(name.isEmpty() ? tr("Select a gate to see its history. Tick it to force it.")
                                        : tr("No built-in release has this among its feature sets."));
    m_eras->setHeaderHidden(!history.isKnown());
    m_eras->setRows(history.isKnown() ? eraRows(history) : QList<OutlineRow>());
}

void HistoryPane::showManagementGate(const QString &name)
{
    showGate({}, {});
    m_title->setFullText(name);
    m_eras->setEmptyText(aboutManagementGates());
}

} // namespace slipway
