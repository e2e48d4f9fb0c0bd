#pragma once

#include "document/textedit.h"
#include "finding/place.h"

// The lines around the cursor that belong together. They go by indentation, so that they work on broken text too.
namespace slipway {

/// Whole lines of one file.
struct TextSpan {
    QString file;
    int firstLine = 0;
    int lastLine = 0;

    /// A place that names only the file is in every span of that file.
    bool contains(const Place &place) const;
    bool operator==(const TextSpan &) const = default;
};

TextSpan documentAround(const LineIndex &lines, const Place &cursor);

/// The entry on the cursor's line with all that is below it, then each entry that holds it. A top-level entry counts
/// only if the cursor is on its own line.
QList<TextSpan> entriesAround(const LineIndex &lines, const Place &cursor);

} // namespace slipway
