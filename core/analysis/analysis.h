#pragma once

#include "analysis/baseline.h"
#include "review/change.h"
#include "review/readiness.h"

#include <atomic>

// One turn of the studio's loop: from the text as it is to all that the views show.
namespace slipway {

/// What the user wants to know about the workspace.
struct AnalysisOptions {
    std::optional<Purpose> purpose; ///< It is guessed until the user chooses.
    bool bootstrapIgnoresGates = false; ///< Supposes that bootstrap does not read the FeatureGate.
    std::optional<Version> upgradeTo; ///< It is guessed until the user chooses.
};

struct Results {
    ReviewPtr latest; ///< Of the text as it is.
    ReviewPtr shown; ///< The same, or while a file cannot be read, the last review in which it could.
    ReviewPtr baseline; ///< Of the last save, or of the folder or revision to compare against.
    Baseline baselineSource;
    ChangeReviewPtr change; ///< From the baseline to what is shown.
    AnalysisOptions options;
    Purpose purpose = Purpose::Change;
    Readiness readiness; ///< Of the text as it is, for that purpose.
    ReportedFindings findings; ///< The latest review's, and those that matter only for that purpose.

    bool isStale() const { return latest != shown; }
    /// Empty for the last save.
    QString baselineName() const;
    /// What to call the baseline and the workspace where they stand side by side.
    std::array<QString, 2> sideNames() const;
    /// The chosen release, or else that of the first draft ahead, or else the next. None after the last release.
    std::optional<Version> upgradeTarget() const;
    /// Whether nodes would go through the change. None do in an install, or from one cluster to another.
    bool isRollout() const;
    /// The text with its paths as short as they can be.
    QString withDisplayPaths(QString text) const;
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
    AnalysisOptions options;
};

/// The change without its effect on nodes, such as "2 objects change · 3 gates turn on".
QString describeDifferences(const Results &results);

Result<Results> analyse(const AnalysisInput &input, const std::stop_token &stop);

} // namespace slipway
