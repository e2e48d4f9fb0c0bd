#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

class QPalette;

namespace slipway {

enum class Theme { System, Light, Dark };

/// What a colour means. It always comes with words or a shape that mean the same.
enum class Tone { Normal, Muted, Accent, Good, Warning, Error };

/// Gives the application its style and palette. `System` follows the desktop as it changes.
void applyTheme(Theme theme);

bool isDark(const QPalette &palette);
QColor colorOf(Tone tone, const QPalette &palette);
/// The tone as a background: `strength` of it over the palette's base.
QColor tintOf(Tone tone, const QPalette &palette, float strength);

/// One of `resources/icons`, drawn in the tone's colour of whatever the theme is at the time.
QIcon themedIcon(QStringView name, Tone tone = Tone::Normal);
/// The shape that goes with a tone: a tick, a triangle and so on.
QString iconNameOf(Tone tone);
QFont codeFont();

/// Escapes text for a tool tip, which would otherwise render text that looks like HTML.
QString plainToolTip(const QString &text);
/// Escapes text for a menu, button or tab, where `&` would mark a shortcut.
QString withoutMnemonic(QString text);

} // namespace slipway
