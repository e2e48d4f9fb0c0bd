#pragma once

#include "machineconfig/renderedcluster.h"

namespace slipway {

/// This default is in the node-sizing file and in a KubeletConfig's spec, not in kubelet.conf.
inline constexpr QLatin1StringView autoSizingField("autoSizingReserved");

/// The operator forbids this field in a KubeletConfig from the release that changes its default.
inline constexpr QLatin1StringView swapField("failSwapOn");

/// A kubelet default that differs between two releases, and what becomes of it in one pool. Unset values are null.
struct DefaultChange {
    enum class State {
        Adopted, ///< The nodes' value changes.
        Already, ///< The nodes already had the new value.
        Kept,
    };

    QString field;
    Value from; ///< `from` and `to` are the defaults of the two releases.
    Value to;
    Value before; ///< `before` and `after` are what the pool's nodes have.
    Value after;
    QString setBy; ///< The last MachineConfig to write its file afterwards.
    Place place; ///< The text behind `after`, if there is any.

    State state() const
    {
        if (before != after)
            return State::Adopted;
        if (after == to)
            return State::Already;
        return State::Kept;
    }
};

/// Sorted by field. Empty if the pool is not rendered at both ends.
QList<DefaultChange> defaultChangesOf(const QString &pool, const RenderedCluster &first, const RenderedCluster &last);

/// "adopted", "already" or "kept".
QString stateName(DefaultChange::State state);
/// What the nodes have, such as "true → false" or "false, while the default becomes true".
QString describeValues(const DefaultChange &change);
/// Such as "[pods]", "true" or "not set".
QString describeKubeletValue(const Value &value);

/// What the pool's nodes have for a top-level field of kubelet.conf, or for auto sizing.
Value kubeletValueOf(const RenderedPool &pool, const QString &field);
/// The pool with only the templates of its role, as the release ships them.
RenderedPool templatesOf(const RenderedPool &pool, const Rendering &rendering);
/// The last source to give the file a text; null if none does.
MachineConfigPtr lastWriterOfFile(const RenderedPool &pool, const QString &path);
/// Empty if the pool lacks the file.
QByteArray fileOnNodes(const RenderedPool &pool, const QString &path);

} // namespace slipway
