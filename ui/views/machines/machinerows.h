#pragma once

#include "analysis/analysis.h"
#include "views/machines/machinesubject.h"
#include "widgets/outlinemodel.h"

namespace slipway {

/// One pool as a tree: its manifest, sources, files, units and kernel arguments, each with who wrote it.
struct MachineRows {
    static constexpr QLatin1StringView manifestKey{"manifest"};

    QList<OutlineRow> rows; ///< A file's or unit's key is its path.
    QHash<QString, MachineSubject> subjects; ///< Keyed by the row's key.
    QStringList changedPaths;
    QString headline;
};

QStringList machineHeaders();

/// The rows of `whole.pool`. What differs from its other side is marked.
MachineRows machineRows(const Results &results, const MachineSubject &whole);

} // namespace slipway
