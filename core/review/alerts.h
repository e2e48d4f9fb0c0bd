#pragma once

#include "impact/impact.h"
#include "review/objectchanges.h"

namespace slipway {

/// Something in a change that a reviewer must not miss.
struct Alert {
    QString text; ///< A sentence.
    Place place;
};

/// A one-way feature set, a pool that is unpaused or updates more nodes at once, wider rights, and removed objects.
QList<Alert> alertsOf(const Impact &impact, const QList<ObjectChange> &objects);

} // namespace slipway
