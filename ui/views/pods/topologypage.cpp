#include "views/pods/topologypage.h"

#include "views/pods/podcomparisons.h"
#include "widgets/parts.h"

#include <QBoxLayout>

namespace slipway {
namespace {

std::optional<Version> laterReleaseThatDiffers(const PodVerdict &verdict, const Review &review,
                                               const std::stop_token &stop)
{
    for (const Version release : coveredReleases()) {
        if (release < review.release.version || stop.stop_requested())
            continue;
        if (const auto texts = topologyComparison(verdict, *review.cluster, release).texts; texts[0] != texts[1])
            return release == review.release.version ? std::nullopt : std::optional(release);
    }
    return std::nullopt;
}

} // namespace

TopologyPage::TopologyPage(QWidget *parent)
    : QWidget(parent)
    , m_outlook(new Banner(this))
    , m_sides(new SideBySide(this))
{
    auto *layout = tightLayout<QVBoxLayout>(this);
    layout->addWidget(m_outlook);
    layout->addWidget(m_sides, 1);
    connect(m_outlook, &Banner::actionTriggered, this, [this] {
        m_showsLater = !m_showsLater;
        showComparison();
    });
}

void TopologyPage::setVerdict(const PodVerdictPtr &verdict, const ReviewPtr &review)
{
    m_job.start(
        this,
        [verdict, review](const std::stop_token &stop) { return laterReleaseThatDiffers(*verdict, *review, stop); },
        [this, verdict, review](std::optional<Version> later) {
            m_showsLater = m_showsLater && later && m_verdict->key() == verdict->key();
            m_verdict = verdict;
            m_review = review;
            m_laterRelease = later;
            showComparison();
        });
}

void TopologyPage::showComparison()
{
    const Version today = m_review->release.version;
    const Version later = m_laterRelease.value_or(today);
    const QString outlook = m_showsLater ? tr("This is %2. In %1 both admit the pod alike.")
                                         : tr("In %1 both admit the pod alike, but from %2 on they differ.");
    m_outlook->say(Tone::Accent, m_laterRelease ? outlook.arg(today.toString(), later.toString()) : QString(),
                   tr("Show %1").arg((m_showsLater ? today : later).toString()));
    m_sides->compare([verdict = m_verdict, review = m_review, release = m_showsLater ? later : today] {
        return topologyComparison(*verdict, *review->cluster, release);
    });
}

} // namespace slipway
