#pragma once

#include "review/readiness.h"
#include "views/view.h"

class QMenu;

namespace slipway {

class Banner;
class ElidedLabel;
class OutlineView;
class PipelinePicture;
struct PipelinePart;

/// The way from manifests to nodes, whether the workspace is ready to install and to upgrade, and what was assumed.
class OverviewView : public View
{
    Q_OBJECT

public:
    OverviewView(QMenu *addManifest, QWidget *parent);

    void present(const Results &results) override;

private:
    void checkUpgrade();
    void showInstall();
    void followInstall();
    void goToPart(const PipelinePart &part);

    ReviewPtr m_review;
    Readiness m_install;
    LatestJob m_pipelineJob;
    LatestJob m_upgradeJob;
    ElidedLabel *m_summary = nullptr;
    Banner *m_installBanner;
    Banner *m_upgradeBanner;
    PipelinePicture *m_picture;
    OutlineView *m_assumptions;
};

} // namespace slipway
