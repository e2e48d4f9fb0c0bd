#pragma once

#include "cluster/reader.h"

namespace slipway {

struct ForcedGate {
    QString name;
    bool isOn = false;
    Place place;
};

/// A feature set and its forced gates, as one source states them.
struct Selection {
    enum class Source { None, FeatureGate, InstallConfig, HostedCluster };

    Source source = Source::None;
    ObjectPtr object; ///< Null for install-config.
    Field spec; ///< The mapping that holds `featureSet`, whether it is written or not.
    QString featureSet; ///< As written: empty is Default.
    QList<ForcedGate> forced; ///< Only under CustomNoUpgrade.
    bool hasLists = false; ///< True for `customNoUpgrade: {}`, and false if that key is left out.

    /// "FeatureGate/cluster", "install-config.yaml" or "HostedCluster/NAME"; empty if nothing selects.
    QString selectedBy() const;
    Place place() const { return spec["featureSet"].place(); }
    QStringList forcedNames(bool isOn) const;
};

/// What this file alone selects. Its faults are `selectionOf`'s to report.
Selection selectionOfInstallConfig(const Field &config);

/// The source that wins, with findings about all the sources.
Selection selectionOf(const ClusterReader &cluster, Findings &findings);

} // namespace slipway
