#pragma once

#include "review/coverage.h"

// Slipway does not judge what lies in a gap. It only needs to tell whether that changed, and could reach nodes.
namespace slipway {

struct GapContent {
    QString name; ///< The same on both sides while the thing is edited.
    QByteArray digest; ///< The same while it is not.
    bool mayShapeNodes = true;
    bool isInputOfBuild = false; ///< Something that a build would have read, had it not failed or left a part out.
};

/// `gapsInSources` and what a build could not work out, each with its content.
QList<std::pair<Gap, GapContent>> gapsWithContents(const Cluster &cluster);

/// Whether a change to the object can change what nodes run, be it modelled or not.
bool mayReachNodes(const Object &object);

} // namespace slipway
