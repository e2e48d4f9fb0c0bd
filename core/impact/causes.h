#pragma once

#include "machineconfig/rendering.h"

// The text behind a difference between two renderings of a pool.
namespace slipway {

struct ChangeSource {
    Place place; ///< It has no file where the release alone decides.
    bool isOld = false; ///< The text is on the old side only, as that of a deleted MachineConfig is.
};

/// The source of a changed file, unit or drop-in, given its path on the node.
ChangeSource sourceOfChangedPath(const RenderedPool &before, const RenderedPool &after, const QString &path);

/// The first object of these kinds whose spec is new or differs, or else one that is gone.
ChangeSource sourceAmongObjects(const Cluster &before, const Cluster &after, const QList<Kind> &kinds);

/// Whether both sides have the object at that place with the same spec, so that it is no cause of a change.
bool isSameOnBothSides(const Place &place, const Cluster &before, const Cluster &after);

/// The source of any other changed part of the spec, such as `kernelArguments` or `config.storage.disks`.
ChangeSource sourceOfChangedField(const RenderedPool &before, const RenderedPool &after, const FieldPath &path);

} // namespace slipway
