#pragma once

#include "analysis/analysis.h"
#include "machineconfig/readable.h"
#include "widgets/outlinemodel.h"
#include "widgets/sidebyside.h"
#include "widgets/timeline.h"

namespace slipway {

/// All that the Compare view shows for one comparison.
struct CompareRows {
    Results results;
    QList<OutlineRow> rows;
    QHash<QString, NodeChange> changes; ///< By the key of each row that stands for one.
    QHash<QString, ObjectChange> objects; ///< Likewise.
    QString firstKey; ///< The row that explains the worst outcome.
    QList<TimelineLane> lanes;
};

CompareRows compareRowsOf(const Results &results);

/// What to set side by side while that row is selected. It decodes files, so it belongs off the GUI thread.
Comparison comparisonOfRow(const OutlineRow &row, const CompareRows &rows, Secrets secrets);

} // namespace slipway
