#pragma once

#include <QMap>

#include <optional>
#include <span>

namespace slipway {

/// Tells Qt what it must know before the application is made. Qt reads that from the environment, so `finish()` puts
/// the environment back, and the programs that the studio starts get the user's own.
class Platform
{
public:
    explicit Platform(std::span<char *> arguments);

    /// Call this once the application exists.
    void finish();
    /// Without a display, Qt draws offscreen, which is enough for --help or a screenshot.
    bool hasDisplay() const { return m_hasDisplay; }

private:
    void setForQt(const char *variable, const QByteArray &value);

    bool m_hasDisplay;
    QMap<QByteArray, std::optional<QByteArray>> m_usersValues;
};

} // namespace slipway
