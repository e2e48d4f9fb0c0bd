#include "platform.h"

#include "finding/phrase.h"

#include <QCoreApplication>
#include <QDirListing>
#include <QFontDatabase>

#include <algorithm>
#include <array>

namespace slipway {
namespace {

bool findsDisplay([[maybe_unused]] std::span<char *> arguments)
{
#ifdef Q_OS_LINUX
    const auto namesPlatform = [](QByteArrayView argument) { return argument.endsWith("-platform"); };
    return !std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                qEnvironmentVariableIsEmpty)
        || std::ranges::any_of(arguments, namesPlatform);
#else
    return true;
#endif
}

/// Reads a variable set by a launcher that starts the studio with another system's libraries.
QString takeFromLauncher(const char *variable)
{
    QString value = qEnvironmentVariable(variable);
    qunsetenv(variable);
    return value;
}

} // namespace

Platform::Platform(std::span<char *> arguments)
    : m_hasDisplay(findsDisplay(arguments))
{
    if (!m_hasDisplay)
        setForQt("QT_QPA_PLATFORM", "offscreen");
    const QString plugins = takeFromLauncher("SLIPWAY_QT_PLUGINS");
    if (plugins.isEmpty())
        return;
    QCoreApplication::setLibraryPaths({plugins});
    // The desktop's own plugins belong to another Qt. Its portal gives dark mode and file dialogs all the same.
    if (m_hasDisplay && !qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS"))
        setForQt("QT_QPA_PLATFORMTHEME", "xdgdesktopportal");
}

void Platform::finish()
{
    for (const auto &[variable, value] : m_usersValues.asKeyValueRange())
        value ? qputenv(variable.constData(), *value) : qunsetenv(variable.constData());

    const QString fonts = takeFromLauncher("SLIPWAY_FALLBACK_FONTS");
    if (fonts.isEmpty() || QFontDatabase::hasFamily(u"DejaVu Sans Mono"_s))
        return;
    for (const auto &font : QDirListing(fonts, QDirListing::IteratorFlag::FilesOnly))
        QFontDatabase::addApplicationFont(font.filePath());
}

void Platform::setForQt(const char *variable, const QByteArray &value)
{
    m_usersValues.insert(variable,
                         qEnvironmentVariableIsSet(variable) ? std::optional(qgetenv(variable)) : std::nullopt);
    qputenv(variable, value);
}

} // namespace slipway
