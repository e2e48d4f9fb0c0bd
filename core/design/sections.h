#pragma once

#include "design/designsheet.h"

// The parts of the design sheet.
namespace slipway {

/// The first of the fields that says anything.
Field firstFilled(std::initializer_list<Field> fields);
/// The whole singleton of that kind, or an absent field.
Field singletonField(const Cluster &cluster, Kind kind);
Field hostedSpecField(const Cluster &cluster);

/// From the Nodes, or else from the replicas that are planned.
std::optional<qint64> nodeCountOf(const RenderedPool &pool, const Review &review);

QList<DesignNetwork> networksOf(const Cluster &cluster, qint64 nodeCount);
QList<PoolSetting> poolSettingsOf(const Review &review);

} // namespace slipway
