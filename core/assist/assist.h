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
    int prefixLength = 0; ///< In characters before the cursor.
    QList<Completion> items; ///< Those that start with the prefix in any case, then those that contain it.
};

/// Fields, enum values and gate names for a cursor that stands before the character at `position`.
Completions completionsAt(const Review &review, const QByteArray &utf8Text, Position position);

/// Plain text about the field or gate at `position`; empty if there is nothing to say.
QString helpAt(const Review &review, const QByteArray &utf8Text, Position position);

struct QuickFix {
    QString title;
    FileEdit edit; ///< Against the text that the review read.
};

QList<QuickFix> quickFixesFor(const Review &review, const Finding &finding);

} // namespace slipway
