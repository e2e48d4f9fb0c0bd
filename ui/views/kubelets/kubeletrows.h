#pragma once

#include "kubelet/authorizer.h"
#include "kubelet/census.h"
#include "widgets/outlinemodel.h"

namespace slipway {

/// A row for each version, keyed by its title, with its nodes below it.
QStringList kubeletHeaders();
QList<OutlineRow> kubeletRows(const QList<VersionCohort> &cohorts, const KubeletPolicy &policy);
QString keyOfNode(const QString &name);
/// Empty for a version's row.
QString nodeOfKey(const QString &key);

/// What the authorizer says to a node's usual requests, after the one that the user asks about, if any.
QStringList requestHeaders();
QList<OutlineRow> requestRows(const KubeletPolicy &policy, const QString &node, const KubeletRequest &asked);

OutlineCell skewCell(Skew skew);
/// Whether the API server still serves these nodes. The chart and the table both say it with this.
OutlineCell accessCell(const VersionCohort &cohort, const std::optional<SemanticVersion> &minimum, bool isEnforced);
QString describeVersion(const VersionCohort &cohort);
/// The view's headline.
QString describeFleet(const QList<VersionCohort> &cohorts, const Release &release);
QString describePool(const QString &pool);

} // namespace slipway
