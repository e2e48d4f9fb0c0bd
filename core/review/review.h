#pragma once

#include "admission/admission.h"
#include "kubelet/policy.h"
#include "machineconfig/drift.h"
#include "machineconfig/renderedworkspace.h"
#include "mistakes/mistakes.h"
#include "schema/validation.h"

namespace slipway {

/// Every engine's result for one snapshot of a workspace.
struct Review {
    WorkspacePtr workspace;
    Release release;
    Gates gates;
    Rendering rendering; ///< In cluster mode.
    std::optional<Drift> drift; ///< Its findings are not among `findings`: they matter only for an install.
    KubeletPolicy kubelets;
    SchemaValidation schemas;
    Mistakes mistakes;
    Admission admission; ///< Without the pods that a cluster has taken already.
    Findings findings; ///< What `slipway validate` reports.
};

using ReviewPtr = std::shared_ptr<const Review>;

struct ReviewOptions {
    bool findsDrift = false;
    const Review *previous = nullptr; ///< A whole one, whose results are reused where their inputs are the same.
    WorkspacePtr replaced; ///< What the cluster has now, so that objects of the same name are updates.
    QString featureSet; ///< Whose schemas apply, in place of the workspace's.
    bool isSchemaOnly = false; ///< Only reading and the API server's checks: no gates, rendering or mistakes.
    std::stop_token stop; ///< A stopped review is incomplete, and must be dropped.
};

Review review(const WorkspacePtr &workspace, const ReviewOptions &options = {});

RenderedWorkspace renderedOf(const Review &review);

/// The errors about text that could not be read at all, so that the objects in it are missing from the result.
Findings unreadableText(const Workspace &workspace);

} // namespace slipway
