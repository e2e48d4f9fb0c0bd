#include "shell/statusline.h"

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

QString lineFor(const Results &results)
{
    if (const QStringList parts =
            describeConsequences(results.change->impact) + describePodChanges(results.change->pods);
        !parts.isEmpty())
        return parts.join(u" · ");
    return results.baselineName().isEmpty()
        ? StatusLine::tr("No node or gate changes since the last save")
        : StatusLine::tr("No node or gate differs from %1").arg(results.baselineName());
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
    , m_problems(flatButton(tr("Count of problems"), this))
    , m_progressText(new ElidedLabel(this))
    , m_progress(new QProgressBar(this))
    , m_cancel(flatButton(tr("Cancel"), this))
{
    m_consequences->setMinimumWidth(1);
    m_progressText->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_progress->setRange(0, 0);
    m_progress->setFixedSize(16 * fontMetrics().averageCharWidth(), fontMetrics().height() / 2);
    m_cancel->setText(tr("Cancel"));
    m_policyOffer->setText(tr("Avoid the Reboot…"));
    m_policyOffer->setIcon(themedIcon(u"fix", Tone::Accent));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(2, 1, 2, 1);
    layout->addWidget(m_consequences);
    layout->addWidget(m_policyOffer);
    layout->addWidget(m_progressText, 1);
    layout->addWidget(m_progress);
    layout->addWidget(m_cancel);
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

void StatusLine::resizeEvent(QResizeEvent *)
{
    present();
}

void StatusLine::present()
{
    const Results &results = m_session.results();
    m_consequences->setVisible(results.shown != nullptr);
    m_problems->setVisible(results.shown != nullptr);
    const QString hint = results.shown && m_flashed.isEmpty() ? policyHintFor(results.change->impact) : QString();
    m_policyOffer->setVisible(!hint.isEmpty());
    m_policyOffer->setToolTip(plainToolTip(hint));
    if (!results.shown)
        return;
    const QString text = m_flashed.isEmpty() ? lineFor(results) : m_flashed;
    m_consequences->setText(withoutMnemonic(fontMetrics().elidedText(text, Qt::ElideRight, width() * 2 / 3)));
    m_consequences->setToolTip(plainToolTip(text));
    m_consequences->setIcon(m_flashed.isEmpty() ? themedIcon(u"compare", toneOf(disturbanceOf(results.change->impact)))
                                                : themedIcon(u"note", Tone::Accent));
    const Tone tone = results.findings.isEmpty()
        ? Tone::Good
        : toneOf(std::ranges::min(results.findings, {}, &Finding::severity).severity);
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
