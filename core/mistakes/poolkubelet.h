#pragma once

#include "document/edits.h"
#include "machineconfig/rendering.h"

namespace slipway {

/// The kubelet.conf that a pool ends up with, where the user has a hand in it.
struct PoolKubelet {
    /// Null if the file is the release's or the dump's own.
    static std::optional<PoolKubelet> of(const RenderedPool &pool);

    /// Where the first of these top-level keys is set that the user sets, or else where the file comes from.
    Place placeOf(std::initializer_list<const char *> keys) const;
    /// The finding with a fix that sets these fields, if it lies in a KubeletConfig. The paths start in kubelet.conf.
    static Finding withFix(const Finding &finding, const QString &title, QList<ValueChange> changes);

    const RenderedPool *pool = nullptr;
    MachineConfigPtr source;
    Value values;
};

/// `cause` is a clause, and `remedy` a sentence.
Finding refusedAtStart(const Place &place, const QString &cause, const QString &remedy);

/// The text of a node's file. Empty if the pool has none, or Slipway cannot tell.
QByteArray textOfNodeFile(const RenderedPool &pool, const QString &path);

} // namespace slipway
