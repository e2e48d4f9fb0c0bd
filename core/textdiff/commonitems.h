#pragma once

#include <QStringList>

#include <array>

namespace slipway {

/// Pairs of a left and a right index. The indexes increase on both sides.
using Matches = QList<std::array<int, 2>>;

/// Returns the pairs of equal items in a longest common subsequence. Finding that can take quadratic time, so beyond a
/// few thousand items the subsequence may not be the longest.
Matches commonItems(const QStringList &left, const QStringList &right);

} // namespace slipway
