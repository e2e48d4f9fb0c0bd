#include "review/consequences.h"

namespace slipway {

Consequences consequencesOf(const Review &edited, const Review &baseline)
{
    using enum Consequences::PoolChange;
    Consequences result{.blocksUpgrades = baseline.gates.isUpgradeable() && !edited.gates.isUpgradeable()};
    for (const QString &name : baseline.rendering.poolNames()) {
        if (!edited.rendering.pool(name))
            result.pools.insert(name, Removed);
    }
    for (const RenderedPool &pool : edited.rendering.pools) {
        const RenderedPool *before = baseline.rendering.pool(pool.pool.name);
        if (!before || before->renderedName != pool.renderedName)
            result.pools.insert(pool.pool.name, !pool.isRendered() ? Stopped : before ? Changed : Added);
    }
    result.gatesTurnedOn = edited.gates.names(true);
    result.gatesTurnedOn.removeIf([&](const QString &name) { return baseline.gates.isOn(name); });
    result.gatesTurnedOff = baseline.gates.names(true);
    result.gatesTurnedOff.removeIf([&](const QString &name) { return edited.gates.isOn(name); });
    return result;
}

} // namespace slipway
