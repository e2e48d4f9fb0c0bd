#pragma once

#include "editing/fileedit.h"
#include "impact/impact.h"

namespace slipway {

/// A file or unit that no policy covers, and what should happen in place of the reboot.
struct ProposedPolicy {
    NodeChange::Subject subject = NodeChange::Subject::File;
    QString name;
    NodeActions actions; ///< Empty if Slipway does not know what reads the file.
};

/// The policy entries that would avoid a reboot in pools that reboot only because a policy is missing. Empty if there
/// is no such pool.
QList<ProposedPolicy> missingPolicies(const Impact &impact);

/// A sentence that suggests those entries. It is empty if there is no such pool.
QString policyHintFor(const Impact &impact);

/// Adds the entries to the MachineConfiguration, making its manifest if the workspace has none of its own.
Result<FileEdit> addPolicies(const Cluster &cluster, const QList<ProposedPolicy> &proposals);

} // namespace slipway
