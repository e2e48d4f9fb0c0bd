#pragma once

#include <QByteArray>

#include <array>
#include <compare>
#include <optional>

namespace slipway::cel {

/// A version as semver.org defines it. The part after a plus takes no part in a comparison, and is dropped.
struct Semver {
    std::array<quint64, 3> numbers{};
    QByteArray preRelease;

    static std::optional<Semver> parse(const QByteArray &text);
    /// Drops a leading "v" and leading zeros, and fills in missing numbers.
    static QByteArray normalized(const QByteArray &text);

    std::weak_ordering operator<=>(const Semver &other) const;
    bool operator==(const Semver &) const = default;
};

} // namespace slipway::cel
