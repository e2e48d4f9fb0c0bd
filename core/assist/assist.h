#pragma once

#include "editing/fileedit.h"
#include "review/review.h"

// What an editor offers while someone types. The text may be newer than the review, and need not parse.
namespace slipway {

struct Completion {
    QString text;
    QString help;
    QString insertion; ///< Replaces the typed prefix, such as "maxPods: ".
};

struct Completions {
    int prefixLength = 0; ///< The number of characters before the cursor that an insertion replaces.
    QList<Completion> items; ///< The items that start with the prefix, ignoring case, then the items that contain it.
};

/// Fields, enum values and gate names for a cursor that stands before the character at `position`. The installer's
/// files are known by their `path`.
Completions completionsAt(const Review &review, const QByteArray &utf8Text, Position position,
                          const QString &path = {});

/// Plain text about the field or gate at `position`; empty if there is nothing to say.
QString helpAt(const Review &review, const QByteArray &utf8Text, Position position, const QString &path = {});

struct QuickFix {
    QString title;
    FileEdit edit; ///< The edit applies to the text that the review read.
};

QList<QuickFix> quickFixesFor(const Review &review, const Finding &finding);

} // namespace slipway
