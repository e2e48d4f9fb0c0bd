#pragma once

#include <QByteArray>

#include <optional>

namespace slipway {

/// Applies both sides' changes to `base`, line by line. There is no result if they make different changes to the same
/// or adjacent lines.
std::optional<QByteArray> mergeTexts(const QByteArray &base, const QByteArray &ours, const QByteArray &theirs);

} // namespace slipway
