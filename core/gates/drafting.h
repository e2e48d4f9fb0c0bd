#pragma once

#include "release/maturity.h"
#include "release/release.h"
#include "workspace/fileedit.h"

// Adding, promoting and removing a gate, as edits of `draftGates` in slipway.yaml.
namespace slipway {

struct GateDraft {
    QString name;
    std::optional<GateMaturity> standing; ///< None removes the gate from the release.
    QString team; ///< If empty, it stays as it is, as does the enhancement.
    QString enhancement;
};

/// Adds the draft, or changes the one of that name and keeps its other keys.
Result<FileEdit> editDraft(const GateDraft &draft, const Workspace &workspace, const Release &release);

Result<FileEdit> discardDraft(const QString &name, const Workspace &workspace);

/// The entries of `draftGates`, valid or not.
QList<Field> draftEntries(const Workspace &workspace);

/// One thing that openshift/api asks of a change to a gate.
struct PromotionCheck {
    enum class State { Met, Unmet, Unknown };

    QString demand;
    State state = State::Unknown; ///< Test results are not Slipway's to know.
};

/// For one of the `draftEntries`. `before` is the release without the drafts.
QList<PromotionCheck> promotionChecklist(const Field &entry, const Release &before, const Release &after);

} // namespace slipway
