#pragma once

#include <QStringList>

#include <array>

namespace slipway {

/// Pairs of indexes, left and right, which rise on both sides.
using Matches = QList<std::array<int, 2>>;

/// The pairs of equal items that a longest common subsequence keeps. Finding that can take quadratic time, so past
/// some thousands of items the subsequence is a long one, and need not be the longest.
Matches commonItems(const QStringList &left, const QStringList &right);

} // namespace slipway
