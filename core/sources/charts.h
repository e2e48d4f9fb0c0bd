#pragma once

#include "sources/sources.h"

// Helm charts. Only the user's own `helm` can tell what one holds, and it runs only if the request asks for that.
namespace slipway {

/// Renders the charts of `sources.roots`, and puts each among its root's files. Helm is not run for a chart whose files
/// and values are the same in `options.previous` or `options.otherSide`. Fails if there is no `helm`, or if a values
/// file cannot be read.
Result<void> renderCharts(Sources &sources, const ReadOptions &options);

/// The chart that the file or folder belongs to, or null.
const Chart *chartAround(const Sources &sources, const QString &path);

/// Whether the file could be a values file, other than the `values.yaml` that a chart has anyway.
bool mayHoldValues(const Sources &sources, const QString &path);

} // namespace slipway
