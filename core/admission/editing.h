#pragma once

#include "admission/trace.h"
#include "editing/fileedit.h"

// Turns the studio's forms about pods into edits.
namespace slipway {

/// An adjuster rule as people type it. Labels are "a=b, c=d", and a taint is "key=value:Effect".
struct AdjusterForm {
    QString name;
    Topology topology = Topology::Standalone;
    QString nameSpace;
    QString labels;
    std::optional<QString> nodeSelector; ///< Without a value, any selector matches.
    QString taint;
    QString removed; ///< The keys to remove, separated by commas.
    QString added;
};

/// Suggests a rule that acts on this pod as the shipped rules act on their operators' pods.
AdjusterForm suggestedAdjuster(const PodTrace &trace, Topology topology);
Result<AdjusterRule> adjusterFrom(const AdjusterForm &form);

/// The node selector that the rule would leave the pod with, in words, or why it would not act.
Result<QString> effectOf(const AdjusterRule &rule, const PodTrace &trace);

/// Writes the rule into `draftAdjusters`, in place of one of the same name and topology.
Result<FileEdit> editDraftAdjuster(const Cluster &cluster, const AdjusterRule &rule);

/// Whether only the user can say which namespace a grant for this workload belongs in.
bool needsNameSpaceForGrant(const Object &workload);

/// A new manifest that lets the pod's service account use the SCC. A workload that needs a namespace is put into
/// `nameSpace` too. For a chart the manifest is a template, which follows the namespace of the release.
Result<FileEdit> addSccGrant(const Cluster &cluster, const PodVerdict &verdict, const QString &scc,
                             const QString &nameSpace);

} // namespace slipway
