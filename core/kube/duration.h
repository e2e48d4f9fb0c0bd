#pragma once

#include <QString>

#include <chrono>
#include <optional>

namespace slipway {

/// Parses Go's syntax, such as "1h30m" or "0.5s". It has no unit for days.
std::optional<std::chrono::nanoseconds> parseDuration(QStringView text);

/// Formats a duration as Go does: "5m0s", "1h0m0s", "500ms".
QString durationText(std::chrono::nanoseconds duration);

} // namespace slipway
