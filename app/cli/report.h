#pragma once

#include "cluster/reportedfindings.h"
#include "release/release.h"
#include "review/coverage.h"
#include "terminal.h"

// The output that all commands share.
namespace slipway {

Value findingsAsJson(const ReportedFindings &findings);
Value coverageAsJson(const Coverage &coverage);
/// `file`, `line`, `column`, `object` and `field`, as far as they are known.
Value::Members placeAsJson(const Place &place);
/// `release`, `topology` and `releaseFrom`.
Value::Members targetAsJson(const Cluster &cluster, const Release &release);

/// Such as "OpenShift 4.21 (from slipway.yaml), standalone".
void printTarget(const Terminal &terminal, const Cluster &cluster, const Release &release);

/// Prints errors first, each finding with its source line. Only the first five findings of a rule are shown.
void printFindings(const Terminal &terminal, const ReportedFindings &findings, const QList<const Cluster *> &clusters);
/// The counts of findings and of files, and how much was checked. It is green only if nothing was left out.
void printSummary(const Terminal &terminal, const ReportedFindings &findings, const QList<const Cluster *> &clusters,
                  const std::optional<Coverage> &coverage = {});

} // namespace slipway
