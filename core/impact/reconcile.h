#pragma once

#include "impact/causes.h"

namespace slipway {

/// A change that the operator does not make on a running node.
struct Obstacle {
    QString reason; ///< The name that scripts see, such as "disks".
    QString problem; ///< Such as "storage.disks changes".
    QString remedy;
    ChangeSource source;
};

struct Reconciliation {
    std::optional<Obstacle> refusal; ///< The first refused change. It degrades the pool.
    QList<Obstacle> skipped; ///< The update skips these changes, and only new nodes get them.
};

/// `overriddenSections` are those of `irreconcilableValidationOverrides.storage` that are in force.
Reconciliation reconcile(const RenderedPool &before, const RenderedPool &after, const QStringList &overriddenSections);

} // namespace slipway
