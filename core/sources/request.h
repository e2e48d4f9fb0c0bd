#pragma once

#include "sources/settings.h"

namespace slipway {

/// What to read and how to judge it, as the command line or the studio gives it.
struct WorkspaceRequest {
    QStringList paths;
    std::optional<Version> release;
    std::optional<Topology> topology;
    QString payload;
    QString dump; ///< What `--cluster` names.
    QString nodePool;
    QString processor; ///< What `--processor` names. It wins over the settings.
    bool buildsKustomizations = false;
    QString clusterName; ///< Empty for the only one.
    bool rendersCharts = false;
    QStringList valuesFiles; ///< For Helm. The last one wins.

    bool operator==(const WorkspaceRequest &) const = default;
};

} // namespace slipway
