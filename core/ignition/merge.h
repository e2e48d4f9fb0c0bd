#pragma once

#include "document/value.h"

#include <QMap>

namespace slipway {

/// What one config of a merge says about an entry.
struct Contribution {
    qsizetype source = 0; ///< The config's index.
    Value entry;
};

using Contributions = QList<Contribution>;

struct MergedIgnition {
    Value config;
    /// For each path on the node, the configs that name its file, directory, link, unit or drop-in, in merge order.
    QMap<QString, Contributions> origins;
};

/// Ignition's merge of decoded configs: field by field and entry by entry, the later over the earlier.
/// An absent config is skipped.
MergedIgnition mergeIgnition(const QList<Value> &configs);

} // namespace slipway
