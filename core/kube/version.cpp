#include "kube/version.h"

#include "finding/phrase.h"

#include <QRegularExpression>

namespace slipway {

QString Version::toString() const
{
    return phrase(u"%1.%2", major, minor);
}

std::optional<Version> parseVersion(QStringView text)
{
    const auto version = leadingVersion(text);
    return version && version->toString() == text ? version : std::nullopt;
}

std::optional<Version> leadingVersion(QStringView text)
{
    static const QRegularExpression pattern(uR"(\Av?(\d{1,3})\.(\d{1,3})(?!\d))"_s);
    const auto match = pattern.matchView(text);
    if (!match.hasMatch())
        return std::nullopt;
    return Version{.major = match.capturedView(1).toInt(), .minor = match.capturedView(2).toInt()};
}

} // namespace slipway
