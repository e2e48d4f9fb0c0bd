#pragma once

#include "admission/verdict.h"
#include "session/session.h"

#include <QWidget>

namespace slipway {

class Banner;
class SideBySide;

/// A pod as a standalone and as a hosted cluster admit it. Where both agree, it says if a later release changes that.
class TopologyPage : public QWidget
{
    Q_OBJECT

public:
    explicit TopologyPage(QWidget *parent);

    void setVerdict(const PodVerdictPtr &verdict, const ReviewPtr &review);

private:
    void showComparison();

    PodVerdictPtr m_verdict;
    ReviewPtr m_review;
    std::optional<Version> m_laterRelease; ///< The first in which the two differ, if they do not today.
    bool m_showsLater = false;
    LatestJob m_job;
    Banner *m_outlook;
    SideBySide *m_sides;
};

} // namespace slipway
