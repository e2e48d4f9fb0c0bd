#pragma once

#include "review/podchanges.h"
#include "review/review.h"
#include "session/baseline.h"

#include <atomic>

namespace slipway {

struct Impact; // In "impact/impact.h".

/// What the views show.
struct Results {
    ReviewPtr latest; ///< Of the text as it is.
    ReviewPtr shown; ///< The same, or while a file cannot be read, the last one in which it could.
    ReviewPtr baseline; ///< Of the last save, or of the folder or revision to compare against.
    Baseline baselineSource;
    QString baselineName; ///< Empty for the last save.
    std::shared_ptr<const Impact> impact; ///< From the baseline to what is shown.
    QList<PodChange> podChanges;

    Findings findings; ///< The latest review's, and those about the step from the baseline.

    bool isStale() const { return latest != shown; }
};

/// All that one run in the background reads. It owns everything, so nothing needs a lock.
struct AnalysisInput {
    WorkspaceRequest request;
    ManifestState against;
    QHash<QString, QByteArray> unsaved;
    Results previous;
    bool rereadsDisk = true;
    bool skipsGatherNamespaces = false;
    std::shared_ptr<std::atomic<qsizetype>> filesRead;
};

Result<Results> analyse(const AnalysisInput &input, const std::stop_token &stop);

} // namespace slipway
