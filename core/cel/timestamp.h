#pragma once

#include <QByteArray>

#include <chrono>
#include <optional>

namespace slipway::cel {

/// A timestamp counts microseconds, because nanoseconds cannot span the years 1 to 9999.
using Timestamp = std::chrono::sys_time<std::chrono::microseconds>;
using Duration = std::chrono::nanoseconds;

/// Parses RFC 3339. The date must exist, and the time zone is required.
std::optional<Timestamp> parseTimestamp(const QByteArray &text);

/// Whether the time lies in the years 1 to 9999, as a timestamp must.
bool isInCalendar(Timestamp time);

/// Parses the format `duration`: Go's syntax, or words such as "3 weeks".
std::optional<Duration> parseLooseDuration(const QByteArray &text);

} // namespace slipway::cel
