#pragma once

#include "editing/fileedit.h"
#include "gates/gates.h"

namespace slipway {

/// A selection as the user wants it.
struct GateChoice {
    QString featureSet;
    QMap<QString, bool> forced; ///< Only under CustomNoUpgrade.
};

/// The choice that sets one gate and leaves all the others as they are now. Custom starts from Default,
/// so coming from a preview set it also forces on what that set had on.
GateChoice choiceSetting(const QString &gate, bool isOn, const Gates &gates, const Release &release);

/// Writes the choice where the selection is, or into a new FeatureGate if nothing of the user's selects.
Result<FileEdit> editSelection(const GateChoice &choice, const Selection &selection, const Cluster &cluster);

/// `Name=true` for each gate forced on, then `Name=false`, as install-config lists them.
QStringList installConfigEntries(const QStringList &enabled, const QStringList &disabled);

} // namespace slipway
