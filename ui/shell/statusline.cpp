#include "shell/statusline.h"

#include "impact/wording.h"
#include "views/compare/policydialog.h"
#include "views/impactrows.h"
#include "views/problems/problemrows.h"
#include "views/view.h"
#include "widgets/parts.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QToolButton>

#include <algorithm>

namespace slipway {
namespace {

using namespace std::chrono_literals;

struct BottomLine {
    QString text;
    Tone tone = Tone::Muted;
};

BottomLine lineFor(const Results &results)
{
    if (results.purpose == Purpose::Upgrade)
        return {results.readiness.verdict, toneOf(results.readiness.state)};
    const ChangeReview &change = *results.change;
    const ChangeVerdict verdict = verdictOf(change);
    if (verdict.level == ChangeVerdict::Level::NoChange) {
        return {results.baselineName().isEmpty()
                    ? StatusLine::tr("No change since the last save")
                    : StatusLine::tr("Nothing differs from %1").arg(results.baselineName()),
                toneOf(verdict.level)};
    }
    if (!results.isRollout())
        return {describeDifferences(results)};
    return {verdict.details.isEmpty() ? verdict.headline : verdict.details.join(u" · "), toneOf(verdict.level)};
}

Tone toneOfProblems(const Results &results)
{
    if (!results.findings.isEmpty())
        return toneOf(std::ranges::min(results.findings, {}, &Finding::severity).severity);
    return results.latest->coverage.isComplete() ? Tone::Good : Tone::Muted;
}

QToolButton *flatButton(const QString &name, QWidget *parent)
{
    auto *button = new QToolButton(parent);
    button->setAutoRaise(true);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAccessibleName(name);
    return button;
}

} // namespace

StatusLine::StatusLine(Session &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_consequences(flatButton(tr("Consequences"), this))
    , m_policyOffer(flatButton(tr("Offer of a disruption policy"), this))
    , m_coverage(flatButton(tr("What was not checked"), this))
    , m_problems(flatButton(tr("Count of problems"), this))
    , m_allClusters(new ElidedLabel(this))
    , m_progressText(new ElidedLabel(this))
    , m_progress(new QProgressBar(this))
    , m_cancel(flatButton(tr("Cancel"), this))
{
    m_consequences->setMinimumWidth(1);
    m_allClusters->setIndent(fontMetrics().height());
    m_progressText->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_progress->setRange(0, 0);
    m_progress->setFixedSize(16 * fontMetrics().averageCharWidth(), fontMetrics().height() / 2);
    m_cancel->setText(tr("Cancel"));
    m_coverage->setIcon(themedIcon(u"eye", Tone::Muted));
    m_policyOffer->setText(tr("Avoid the Reboot…"));
    m_policyOffer->setIcon(themedIcon(u"fix", Tone::Accent));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(2, 1, 2, 1);
    layout->addWidget(m_consequences);
    layout->addWidget(m_policyOffer);
    layout->addWidget(m_allClusters, 4);
    layout->addWidget(m_progressText, 1);
    layout->addWidget(m_progress);
    layout->addWidget(m_cancel);
    layout->addWidget(m_coverage);
    layout->addWidget(m_problems);

    m_flashEnd.setSingleShot(true);
    m_flashEnd.setInterval(10s);
    // An analysis that ends before the first tick shows no progress at all.
    m_progressTick.setInterval(400ms);
    connect(&m_flashEnd, &QTimer::timeout, this, [this] { flash({}); });
    connect(&m_progressTick, &QTimer::timeout, this, &StatusLine::showProgress);
    connect(&session, &Session::resultsChanged, this, &StatusLine::present);
    connect(&session, &Session::opened, this, &StatusLine::present);
    connect(&session, &Session::modificationChanged, this, [this] { flash({}); });
    connect(&session, &Session::busyChanged, this,
            [this] { m_session.isBusy() ? m_progressTick.start() : showProgress(); });
    connect(m_cancel, &QToolButton::clicked, &session, &Session::cancel);
    connect(m_consequences, &QToolButton::clicked, this, &StatusLine::consequencesActivated);
    connect(m_policyOffer, &QToolButton::clicked, this, [this] {
        PolicyDialog::offer(m_session.results().change->impact, this,
                            [this](const EditMaker &make) { m_session.edit(make); });
    });
    connect(m_coverage, &QToolButton::clicked, this, &StatusLine::coverageActivated);
    connect(m_problems, &QToolButton::clicked, this, &StatusLine::problemsActivated);
    showProgress();
    present();
}

void StatusLine::flash(const QString &message)
{
    m_flashed = message;
    message.isEmpty() ? m_flashEnd.stop() : m_flashEnd.start();
    present();
}

void StatusLine::setHeadlineOfAllClusters(const QString &headline)
{
    m_headlineOfAll = headline;
    present();
}

void StatusLine::resizeEvent(QResizeEvent *)
{
    present();
}

void StatusLine::present()
{
    const Results &results = m_session.results();
    m_consequences->setVisible(results.shown != nullptr);
    m_problems->setVisible(results.shown != nullptr);
    m_coverage->setVisible(results.shown != nullptr);
    const bool showsChange =
        results.shown && results.purpose == Purpose::Change && results.isRollout() && m_flashed.isEmpty();
    const QString hint = showsChange ? policyHintFor(results.change->impact) : QString();
    m_policyOffer->setVisible(!hint.isEmpty());
    m_policyOffer->setToolTip(plainToolTip(hint));
    m_allClusters->setFullText(showsChange && !m_headlineOfAll.isEmpty() ? tr("All clusters: %1").arg(m_headlineOfAll)
                                                                         : QString());
    if (!results.shown)
        return;
    const BottomLine line = lineFor(results);
    const QString text = m_flashed.isEmpty() ? line.text : m_flashed;
    m_consequences->setText(withoutMnemonic(fontMetrics().elidedText(text, Qt::ElideRight, width() * 3 / 5)));
    m_consequences->setToolTip(plainToolTip(text));
    m_consequences->setIcon(m_flashed.isEmpty() ? themedIcon(u"compare", line.tone)
                                                : themedIcon(u"note", Tone::Accent));
    const Coverage &coverage = results.latest->coverage;
    m_coverage->setText(coverage.describeCounts());
    m_coverage->setToolTip(plainToolTip(coverage.describe()));
    const Tone tone = toneOfProblems(results);
    m_problems->setText(problemCounts(results.findings));
    m_problems->setIcon(themedIcon(iconNameOf(tone), tone));
}

void StatusLine::showProgress()
{
    const bool isBusy = m_session.isBusy();
    if (!isBusy)
        m_progressTick.stop();
    m_progress->setVisible(isBusy);
    m_cancel->setVisible(isBusy);
    m_progressText->setFullText(!isBusy ? QString()
                                    : m_session.filesRead() > 0
                                    ? tr("%1 read").arg(counted(m_session.filesRead(), u"file"))
                                    : tr("Working"));
}

} // namespace slipway
