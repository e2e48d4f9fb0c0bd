#pragma once

#include <QString>

#include <compare>
#include <optional>

namespace slipway {

/// The X.Y of an OpenShift or Kubernetes version.
struct Version {
    int major = 0;
    int minor = 0;

    QString toString() const;
    auto operator<=>(const Version &) const = default;
};

/// Parses a text that is exactly X.Y, such as "4.21".
std::optional<Version> parseVersion(QStringView text);

/// The X.Y that a longer version starts with, as in "4.21.3-x86_64" or "v1.33.4+3fa0b2c".
std::optional<Version> leadingVersion(QStringView text);

} // namespace slipway
