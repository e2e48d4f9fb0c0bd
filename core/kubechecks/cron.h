#pragma once

#include "finding/phrase.h"

#include <array>
#include <bitset>
#include <chrono>
#include <optional>

namespace slipway {

/// A CronJob's schedule.
struct CronSchedule {
    /// The minutes, hours, days of the month, months and weekdays (from Sunday as 0) that it names.
    std::array<std::bitset<60>, 5> fields;
    std::optional<std::chrono::nanoseconds> interval; ///< For `@every`, in place of the fields.

    bool operator==(const CronSchedule &) const = default;
};

/// Reads five fields, or a word such as `@daily`. A failure says what is wrong, in words that can follow "but".
Result<CronSchedule> parseCronSchedule(const QString &text);

} // namespace slipway
