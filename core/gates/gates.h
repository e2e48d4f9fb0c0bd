#pragma once

#include "gates/selection.h"
#include "release/release.h"

namespace slipway {

enum class GateReason { FeatureSet, Forced, Draft };

struct GateState {
    bool isOn = false;
    GateReason reason = GateReason::FeatureSet;
    Place place; ///< The text that decides the state. It is empty if nothing in the workspace does.
};

/// Which gates are on, and why.
struct Gates {
    Selection selection;
    QString featureSet; ///< "Default" when the selection names none.
    QMap<QString, GateState> states; ///< If the selection cannot be resolved, these are the states under Default.
    Findings findings;

    bool isOn(const QString &name) const { return states.value(name).isOn; }
    bool isUpgradeable() const;
    /// Sorted by byte.
    QStringList names(bool isOn) const;
};

Gates resolveGates(const ClusterReader &cluster, const Release &release);

/// The gates of a cluster in which nothing selects a feature set.
Gates defaultGates(const Release &release);

/// "featureSet", "forced" or "draft".
QString reasonName(GateReason reason);

/// Why a gate has its state, in a few words such as "forced on" or "only in TechPreviewNoUpgrade".
QString describeReason(const QString &gate, const Gates &gates, const Release &release);

/// "Tech Preview" for TechPreviewNoUpgrade, and so on.
QString describeFeatureSet(QString featureSet);

/// Whether a cluster that takes this set can never leave it or upgrade.
bool isOneWay(const QString &featureSet);

} // namespace slipway
