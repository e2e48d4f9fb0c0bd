#pragma once

#include "cluster/reportedfindings.h"
#include "widgets/outlinemodel.h"

namespace slipway {

enum class Grouping { Severity, Rule, File };

/// Columns: the message, where it is, and the rule. Errors come first, and a rule folds after five findings.
/// The key of a finding's row is its index. Its children are its related places.
QList<OutlineRow> problemRows(const ReportedFindings &findings, const Cluster &cluster,
                              Grouping grouping = Grouping::Severity);
QStringList problemHeaders();

/// Such as "2 errors, 1 warning".
QString problemCounts(const ReportedFindings &findings);

} // namespace slipway
