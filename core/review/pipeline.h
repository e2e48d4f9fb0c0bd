#pragma once

#include "review/review.h"

// The way from manifests to nodes, in few enough parts to be drawn.
namespace slipway {

enum class PipelineStage { Sources, Configs, Pools, Nodes };

inline constexpr size_t pipelineStageCount = 4;

/// One object, or several of a kind.
struct PipelinePart {
    PipelineStage stage = PipelineStage::Sources;
    QString title;
    QString detail;
    QStringList members; ///< The names of what it stands for.
    Place place; ///< Of the first that is written in the workspace.
    QString pool; ///< The first that it reaches.
    bool isAssumed = false; ///< It comes from the release or a plan, not from a manifest.
    bool hasError = false;

    bool operator==(const PipelinePart &) const = default;
};

/// The index of one part of each stage.
using PipelineRoute = std::array<qsizetype, pipelineStageCount>;

struct Pipeline {
    QList<PipelinePart> parts;
    QList<PipelineRoute> routes;

    bool operator==(const Pipeline &) const = default;
};

Pipeline pipelineOf(const Review &review);

} // namespace slipway
