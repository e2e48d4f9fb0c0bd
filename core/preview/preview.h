#pragma once

#include "preview/textspan.h"
#include "review/review.h"

// What one document of the workspace becomes in the cluster. Secrets are always masked.
namespace slipway {

/// One text that comes of the document, such as a node's file or the admitted pod.
struct PreviewPart {
    QString title;
    QString note; ///< A few words on where it is, such as "on infra and worker".
    QString path; ///< Chooses the highlighting.
    QString text;
    QList<Place> causes; ///< One for each line. It has no file if nothing in the workspace causes that line.
};

struct Preview {
    ReviewPtr review;
    TextSpan document;
    QString headline; ///< A sentence.
    QList<PreviewPart> parts;
};

/// For the document at the cursor. If that is the one of `previous`, it is not worked out again.
Preview previewAt(const ReviewPtr &review, const Place &cursor, const Preview &previous = {});

/// For each part, the lines that the entry at the cursor causes, counted from 1. If that entry causes none, they are
/// those of the nearest entry around it that does.
QList<QList<int>> linesCausedAt(const Preview &preview, const Place &cursor);

} // namespace slipway
