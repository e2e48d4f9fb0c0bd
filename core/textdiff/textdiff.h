#pragma once

#include <QList>
#include <QStringList>

#include <array>

namespace slipway {

/// A part of a line, in UTF-16 units.
struct Span {
    qsizetype start = 0;
    qsizetype length = 0;

    bool operator==(const Span &) const = default;
};

/// One row of a side-by-side view. Index 0 is the left side and 1 the right.
struct DiffRow {
    static constexpr int noLine = -1;

    std::array<int, 2> lines{noLine, noLine}; ///< Indexes into each side's lines.
    bool isChanged = false;
    std::array<QList<Span>, 2> changedWords; ///< These are set only if both sides have a line.
};

/// Aligns two texts line by line. In a run of changes, similar lines face each other.
QList<DiffRow> diffLines(const QStringList &left, const QStringList &right);

/// Returns the changed lines with "-" or "+" in front, and three lines of context with a space in front. A line that
/// starts with "@@" stands for each run that is left out. Equal texts give no lines.
QStringList unifiedDiff(const QStringList &left, const QStringList &right);

} // namespace slipway
