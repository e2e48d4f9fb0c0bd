#pragma once

#include "kube/node.h"
#include "sources/object.h"

#include <compare>
#include <optional>

namespace slipway {

/// The three numbers of a semantic version. What follows them never counts in a comparison here.
struct SemanticVersion {
    quint64 major = 0;
    quint64 minor = 0;
    quint64 patch = 0;

    QString toString() const;
    auto operator<=>(const SemanticVersion &) const = default;
};

/// Accepts only the form "1.33.4", in which a minimum must be written.
std::optional<SemanticVersion> parseStrictVersion(QStringView text);

/// Also accepts a leading "v", a pre-release and a build, as in "v1.33.4-rc.1+3fa0b2c".
std::optional<SemanticVersion> parseKubeletVersion(QStringView text);

Field kubeletVersionField(const Object &node);

} // namespace slipway
