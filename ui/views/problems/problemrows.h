#pragma once

#include "widgets/outlinemodel.h"
#include "workspace/workspace.h"

namespace slipway {

enum class Grouping { Severity, Rule, File };

/// Columns: the message, where it is, and the rule. Errors come first, and a rule folds after five findings.
/// The key of a finding's row is its index.
QList<OutlineRow> problemRows(const Findings &findings, const Workspace &workspace,
                              Grouping grouping = Grouping::Severity);
QStringList problemHeaders();

/// Such as "2 errors, 1 warning".
QString problemCounts(const Findings &findings);

} // namespace slipway
