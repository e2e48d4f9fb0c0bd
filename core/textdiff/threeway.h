#pragma once

#include <QByteArray>

#include <optional>

namespace slipway {

/// The text with both sides' changes to `base`, line by line. None if they differ on the same or adjacent lines.
std::optional<QByteArray> mergeTexts(const QByteArray &base, const QByteArray &ours, const QByteArray &theirs);

} // namespace slipway
