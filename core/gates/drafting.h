#pragma once

#include "editing/fileedit.h"
#include "release/maturity.h"
#include "release/release.h"

// Adding, promoting and removing a gate, as edits of `draftGates` in slipway.yaml.
namespace slipway {

struct GateDraft {
    QString name;
    std::optional<GateMaturity> maturity; ///< Without a value, the draft removes the gate from the release.
    QString team; ///< An empty team or enhancement leaves the written one as it is.
    QString enhancement;
};

/// Adds the draft, or changes the one of that name and keeps its other keys.
Result<FileEdit> editDraft(const GateDraft &draft, const Cluster &cluster, const Release &release);

Result<FileEdit> discardDraft(const QString &name, const Cluster &cluster);

/// The entries of `draftGates`, valid or not.
QList<Field> draftEntries(const Cluster &cluster);

/// One thing that openshift/api asks of a change to a gate.
struct PromotionCheck {
    enum class State { Met, Unmet, Unknown };

    QString demand;
    State state = State::Unknown; ///< It is unknown for test results, which Slipway cannot see.
};

/// The checklist for one of the `draftEntries`. `before` is the release without the drafts.
QList<PromotionCheck> promotionChecklist(const Field &entry, const Release &before, const Release &after);

} // namespace slipway
