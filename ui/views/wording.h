#pragma once

#include "cluster/cluster.h"

// The core's messages name the command line's flags. The window has actions in their place.
namespace slipway {

QString withWindowsActions(QString message);

/// A finding's message as the window shows it: with its actions, and with paths relative to the workspace.
QString shownMessage(const QString &message, const Cluster &cluster);

} // namespace slipway
