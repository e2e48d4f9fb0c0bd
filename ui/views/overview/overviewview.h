#pragma once

#include "review/readiness.h"
#include "views/view.h"

namespace slipway {

class AddManifestMenu;
class Banner;
class DesignPage;
class ElidedLabel;
class OutlineView;
class PipelinePicture;
struct PipelinePart;
struct DesignValue;

/// The design, the way from manifests to nodes, whether the workspace is ready for its purpose, and what was assumed.
class OverviewView : public View
{
    Q_OBJECT

public:
    OverviewView(AddManifestMenu *addManifest, QWidget *parent);

    void present(const Results &results) override;

private:
    void showVerdict();
    void followVerdict();
    void editValue(const QString &label, const DesignValue &value);
    void goToPart(const PipelinePart &part);

    ReviewPtr m_review;
    Purpose m_purpose = Purpose::Change;
    Readiness m_readiness;
    LatestJob m_designJob;
    LatestJob m_pipelineJob;
    ElidedLabel *m_summary = nullptr;
    Banner *m_verdict;
    DesignPage *m_design;
    PipelinePicture *m_picture;
    OutlineView *m_assumptions;
};

} // namespace slipway
