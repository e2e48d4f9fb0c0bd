#pragma once

#include "finding/rule.h"

namespace slipway {

/// A rule's entry in the catalogue, `resources/rules/`. Both are plain text.
struct RuleHelp {
    QString problem; ///< What goes wrong on a cluster.
    QString remedy;
};

RuleHelp ruleHelp(Rule rule);

/// The whole catalogue as the page `docs/rules.md`.
QString rulesAsMarkdown();

} // namespace slipway
