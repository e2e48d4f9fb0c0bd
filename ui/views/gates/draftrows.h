#pragma once

#include "gates/drafting.h"
#include "review/review.h"
#include "widgets/outlinemodel.h"

namespace slipway {

/// What one draft does, prepared off the GUI thread.
struct DraftPreview {
    QList<OutlineRow> checklist;
    QList<OutlineRow> files; ///< A row's key is the file's path.
    /// The texts by path, first without the drafts and then with them.
    std::array<QHash<QString, QByteArray>, 2> texts;
    QString firstChange;
};

DraftPreview previewDraft(const Field &entry, const Review &review);

} // namespace slipway
