#pragma once

#include "machineconfig/generators/generation.h"
#include "tuning/pooltuning.h"

namespace slipway {

/// Works out, pool by pool, which entry of a library's `recommend` wins, and whether its line reaches the nodes.
class TunedPools
{
public:
    TunedPools(TunedLibrary library, const Generation &generation);

    const TunedLibrary &library() const { return m_library; }
    /// Without `nodes`, the pool is taken to have one with the labels that it selects. `profile` is the pool's accepted
    /// PerformanceProfile, or null.
    PoolTuning tune(const Pool &pool, const Objects &nodes, const Hardware &hardware, const ObjectPtr &profile,
                    Findings &findings) const;
    /// Warns of entries whose labels no pool selects.
    Findings findEntriesWithoutPool() const;

private:
    struct Win {
        qsizetype entry = 0; ///< Into the library's recommendations.
        bool isByPool = false; ///< Only such an entry gives a MachineConfig.

        auto operator<=>(const Win &) const = default;
    };

    std::optional<Win> winnerFor(const Value &nodeLabels, const Pool &pool) const;
    QList<Win> winnersIn(const Pool &pool, const Objects &nodes) const;
    std::optional<Finding> whyNotApplied(const Win &win, const Pool &pool) const;

    TunedLibrary m_library;
    bool m_isHosted;
    Selector m_workers; ///< The node selector of the pool `worker`.
    QList<QStringList> m_poolsOfEntry; ///< For each recommendation, the sorted pools that select its labels.
};

} // namespace slipway
