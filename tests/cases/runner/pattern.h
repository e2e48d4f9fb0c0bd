#pragma once

#include <QJsonValue>
#include <QSet>

#include <optional>

// The language in which a case says what it expects. tests/cases/README.md describes it.
namespace slipway::cases {

/// Describes the first place where `actual` differs from what `pattern` asks. A missing value is `Undefined`.
/// Throws std::runtime_error if an operator is misspelt or has the wrong kind of operand.
std::optional<QString> findMismatch(const QJsonValue &pattern, const QJsonValue &actual, const QString &path = {});

/// The rules that every list of findings must hold in order to match `pattern`.
QSet<QString> requiredRules(const QJsonValue &pattern);

} // namespace slipway::cases
