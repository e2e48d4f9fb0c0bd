#pragma once

#include "impact/changes.h"
#include "machineconfig/readable.h"

#include <array>

namespace slipway {

/// A change for people to read: decoded, with the old side first.
struct ChangeText {
    std::array<QString, 2> texts;
    QString note; ///< What the texts do not show, such as "0644 → 0600" or that they are hidden.
};

ChangeText textOfChange(const NodeChange &change, Secrets secrets);

} // namespace slipway
