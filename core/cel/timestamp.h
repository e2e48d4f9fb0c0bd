#pragma once

#include <QByteArray>

#include <chrono>
#include <optional>

namespace slipway::cel {

/// Microseconds, since nanoseconds would not reach from the year 1 to 9999.
using Timestamp = std::chrono::sys_time<std::chrono::microseconds>;
using Duration = std::chrono::nanoseconds;

/// RFC 3339, with a real date and a zone.
std::optional<Timestamp> parseTimestamp(const QByteArray &text);

/// What the format `duration` takes: Go's syntax, or words such as "3 weeks".
std::optional<Duration> parseLooseDuration(const QByteArray &text);

} // namespace slipway::cel
