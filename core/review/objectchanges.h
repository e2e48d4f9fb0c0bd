#pragma once

#include "cluster/cluster.h"

namespace slipway {

/// An object that differs between two sides, as the API server would receive it.
struct ObjectChange {
    enum class Type { Added, Removed, Modified };

    ObjectPtr before; ///< Null if it is added.
    ObjectPtr after; ///< Null if it is removed.
    QList<FieldPath> fields; ///< Those that differ, if it is modified.

    Type type() const;
    /// "added", "removed" or "modified".
    QString typeName() const;
    /// The new one, or the old one if it is removed.
    const Object &object() const { return after ? *after : *before; }
    /// "Kind/name", with " in NAMESPACE" if it has one.
    QString title() const;
    /// At the first field that differs, or else at the object.
    Place place() const;
    QStringList fieldNames() const;
    /// Whether the two sides differ in what they have at `path`.
    bool touches(const FieldPath &path) const;
};

/// The user's own objects, sorted by kind, namespace and name. Comments, the order of keys and moves between files are
/// no change.
QList<ObjectChange> objectChangesBetween(const Cluster &before, const Cluster &after);

/// Such as "2 objects modified, 1 removed". Empty if there is no change.
QString describeObjectChanges(const QList<ObjectChange> &changes);

} // namespace slipway
