#pragma once

#include "acm/templatefunctions.h"

// Fills in `{{hub … hub}}`, as far as that can be done offline: pipelines of values and functions, without conditions,
// loops or variables. Each function fails with the reason why the result is not known, as a clause.
namespace slipway::acm {

/// What all the templates of one cluster may write together.
inline constexpr qint64 mostTemplateBytes = qint64{64} << 20;

/// Takes what it writes from `bytesLeft`.
Result<QByteArray> fillHubText(const QByteArray &text, const HubData &data, qint64 &bytesLeft);

/// Fills each key and string. A value that ends in `toInt`, `toBool` or `toLiteral` loses its quotes and is read again.
/// What a template gives has the template's position.
Result<Value> fillHubValue(const Value &value, const HubData &data, qint64 &bytesLeft);

/// YAML text with the quotes taken off those values, so that it can be filled as a whole.
QByteArray withoutQuotesAroundLiterals(const QByteArray &yaml);

/// Whether a key or string has `{{`.
bool hasTemplate(const Value &value);

} // namespace slipway::acm
