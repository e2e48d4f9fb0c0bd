#pragma once

#include "impact/impact.h"

namespace slipway {

/// A workspace as it would be with another release, feature set or topology. What is unset stays as written.
struct Variation {
    std::optional<Version> release;
    QString featureSet;
    std::optional<Topology> topology;

    bool operator==(const Variation &) const = default;
};

/// The step from one varied workspace to another. Different releases are compared as fresh installs.
Impact impactOfVariations(const std::array<WorkspacePtr, 2> &workspaces, const std::array<Variation, 2> &variations);

} // namespace slipway
