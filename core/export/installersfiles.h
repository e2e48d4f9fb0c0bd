#pragma once

#include "expand/installconfig.h"
#include "export/export.h"

// install-config.yaml and agent-config.yaml in an export.
namespace slipway {

/// The fields that the user must fill in, by the name of their file.
using Blanks = QMap<QString, QStringList>;

/// Adds the two files to the plan if the options ask for them, and else warns of what only they hold.
Blanks planInstallersFiles(const Cluster &cluster, const Install &install, const ExportOptions &options,
                           ExportPlan &plan);

/// Whether this path of an export is one of the two.
bool isInstallersFile(const QString &path);

/// The document with a placeholder for each credential. `replaced` gets their paths.
Value withoutInstallCredentials(const Value &document, QStringList &replaced);

} // namespace slipway
