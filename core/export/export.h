#pragma once

#include "host/writing.h"
#include "review/review.h"
#include "sources/record.h"

namespace slipway {

enum class ExportTarget {
    Install, ///< For `openshift-install`, between `create manifests` and `create cluster`.
    Cluster, ///< For `oc apply -k`, or a GitOps tool.
    Hosted, ///< For `oc apply -k` on the management cluster, then on the hosted one.
    Payload, ///< For a checkout of openshift/api.
};

/// As `--for` spells them, in the order of the enum.
QStringList exportTargetNames();
std::optional<ExportTarget> exportTargetNamed(const QString &name);
ExportTarget likelyExportTarget(const Cluster &cluster);

struct ExportOptions {
    ExportTarget target = ExportTarget::Cluster;
    QString folder;
    bool force = false;
    bool includesSecrets = false;
    bool writesInstallConfig = false; ///< And the agent-config, if there is one. Only for an install.
};

struct SkippedObject {
    QString object; ///< "Kind/name"
    QString reason; ///< "observed", "generated", "secret", "installer" or "unsupported".
};

/// One thing to do with the files.
struct NextStep {
    QString text;
    QString command; ///< For a shell, perhaps on several lines. Empty if the step is done by hand.
};

struct ExportPlan {
    QList<FileToWrite> files; ///< Sorted by path.
    QList<SkippedObject> skipped;
    QStringList removals; ///< Slipway's own files from an earlier export that are no longer planned.
    OwnDigests kept; ///< Files of an earlier export that are no longer planned, but stay, and stay in its record.
    OwnDigests recorded; ///< The folder's record when the plan was made.
    Findings findings;
    QList<NextStep> nextSteps;
};

/// Runs every check and looks at the folder, but writes nothing.
ExportPlan planExport(const Review &review, const ExportOptions &options);

/// Writes a plan unless it has an error, and gives the plan as it was carried out: after any error, with no files.
ExportPlan writeExport(ExportPlan plan, const ExportOptions &options);

/// Fails if the folder is one of the PATHs or holds manifests of the workspace. That is wrong usage.
Result<void> checkFolderHoldsNoSources(const Sources &sources, const QString &folder);

/// Each step as a numbered comment above its command.
QString stepsAsScript(const QList<NextStep> &steps);

} // namespace slipway
