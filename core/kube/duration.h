#pragma once

#include <QString>

#include <chrono>
#include <optional>

namespace slipway {

/// Go's syntax, such as "1h30m" or "0.5s". There are no days.
std::optional<std::chrono::nanoseconds> parseDuration(QStringView text);

/// As Go prints it: "5m0s", "1h0m0s", "500ms".
QString durationText(std::chrono::nanoseconds duration);

} // namespace slipway
