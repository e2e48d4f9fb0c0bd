#pragma once

#include "analysis/analysis.h"
#include "views/machines/machinesubject.h"

namespace slipway {

/// In a sentence or two: what the pool's nodes get, and how that differs from `other`, which may be null.
QString storyOf(const RenderedPool &pool, const RenderedPool *other, MachineSubject::Against against,
                const Results &results);

/// The rendered name, and whether it is the one that the cluster will use.
QString describeRenderedName(const RenderedPool &pool);

} // namespace slipway
