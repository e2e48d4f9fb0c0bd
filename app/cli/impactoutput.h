#pragma once

#include "impact/changetext.h"
#include "impact/impact.h"
#include "report.h"

// The output that `diff` and `upgrade` share.
namespace slipway {

/// Rewrites the paths in a text for the reader, as those of a temporary checkout need it.
using PathDisplay = std::function<QString(const QString &)>;

Value poolImpactAsJson(const PoolImpact &pool, const Impact &impact,
                       const PathDisplay &withDisplayPaths = std::identity(), Secrets secrets = Secrets::Masked);
Value movesAsJson(const QList<NodeMove> &moves);
Value gateChangesAsJson(const GateChanges &gates);

void printGateChanges(const Terminal &out, const GateChanges &gates);
void printAssumptions(const Terminal &out, const QStringList &assumptions);

} // namespace slipway
