#pragma once

#include "admission/admission.h"
#include "kubelet/policy.h"
#include "machineconfig/drift.h"
#include "machineconfig/renderedcluster.h"
#include "mistakes/mistakes.h"
#include "policy/objects.h"
#include "review/coverage.h"
#include "review/unused.h"
#include "schema/validation.h"

namespace slipway {

struct PoliciesInForce {
    QString featureSet;
    PolicySetPtr set;
};

/// Every engine's result for one cluster. Those that are `Recorded` can be reused while their inputs hold.
struct Review {
    ClusterPtr cluster;
    Release release;
    Recorded<Gates> gates;
    Recorded<Rendering> configs; ///< In cluster mode, before the nodes are placed.
    Recorded<Rendering> rendering; ///< The same, with the nodes.
    Recorded<Rendering> bootstrap; ///< Empty unless there is a `drift`.
    std::optional<Recorded<Drift>> drift;
    QList<Kind> bootstrapIgnores; ///< As in the options.
    Recorded<KubeletPolicy> kubelets;
    SchemaValidation schemas;
    Recorded<PoliciesInForce> policiesInForce;
    PolicyJudgement policies;
    Recorded<Mistakes> mistakes;
    Recorded<ObjectMistakes> objectMistakes;
    Recorded<Admission> admission; ///< Without the pods that a cluster has taken already.
    UnusedCheck unused;
    Coverage coverage;
    ReportedFindings findings; ///< What `slipway validate` reports.
    ReportedFindings installFindings; ///< The drift's. They matter only for an install, so `findings` lacks them.
};

using ReviewPtr = std::shared_ptr<const Review>;

struct ReviewOptions {
    bool findsDrift = false;
    QList<Kind> bootstrapIgnores; ///< Supposes that bootstrap does not read these kinds, when looking for drift.
    const Review *previous = nullptr; ///< A whole one, whose results are reused where their inputs are the same.
    ClusterPtr
        replaced; ///< What the cluster has now, so that objects of the same name are updates. By default, the dump.
    QString featureSet; ///< Whose schemas apply, in place of the workspace's.
    bool isSchemaOnly = false; ///< Only reading and the API server's checks: no gates, rendering or mistakes.
    std::stop_token stop; ///< A stopped review is incomplete, and must be dropped.
};

Review review(const ClusterPtr &cluster, const ReviewOptions &options = {});

RenderedCluster renderedOf(const Review &review);

/// The errors about text that could not be read at all, so that the objects in it are missing from the result.
ReportedFindings unreadableText(const Cluster &cluster);

} // namespace slipway
