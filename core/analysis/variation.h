#pragma once

#include "review/change.h"

namespace slipway {

/// A cluster as it would be with another release, feature set or topology. What is unset stays as written.
struct Variation {
    std::optional<Version> release;
    QString featureSet;
    std::optional<Topology> topology;

    bool operator==(const Variation &) const = default;
};

/// The change from one varied cluster to another. Different releases are compared as fresh installs.
ChangeReview reviewVariations(const std::array<ClusterPtr, 2> &clusters, const std::array<Variation, 2> &variations,
                              const ReviewOptions &options = {});

} // namespace slipway
