#include "widgets/theme.h"

#include "finding/phrase.h"
#include "widgets/flatstyle.h"

#include <QApplication>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QStyleHints>
#include <QStyleOption>
#include <QSvgRenderer>
#include <QToolTip>

#include <array>
#include <utility>

namespace slipway {
namespace {

struct Scheme {
    QRgb window, base, button, text, muted, line, highlight;
    std::array<QRgb, 4> tones; ///< Accent, Good, Warning and Error.
};

constexpr Scheme lightScheme{0xF3F4F6, 0xFFFFFF, 0xF7F8FA, 0x1F2328,
                             0x646C76, 0xD3D7DC, 0x2F6FD0, {0x1F62C4, 0x1A7F37, 0x946200, 0xC9242E}};
constexpr Scheme darkScheme{0x272A2F, 0x1C1E22, 0x33373D, 0xE3E6EA,
                            0x979FA9, 0x42474F, 0x2F65B5, {0x6CAEFF, 0x58C46B, 0xE0AE3F, 0xFF7B72}};

QColor mixed(const QColor &from, const QColor &to, float share)
{
    const auto between = [share](float start, float end) { return start + (end - start) * share; };
    return QColor::fromRgbF(between(from.redF(), to.redF()), between(from.greenF(), to.greenF()),
                            between(from.blueF(), to.blueF()));
}

QPalette paletteOf(const Scheme &scheme)
{
    QPalette palette(QColor(scheme.button), QColor(scheme.window));
    palette.setColor(QPalette::Base, scheme.base);
    palette.setColor(QPalette::ToolTipBase, scheme.base);
    palette.setColor(QPalette::AlternateBase, mixed(scheme.base, scheme.text, 0.04F));
    palette.setColor(QPalette::PlaceholderText, scheme.muted);
    palette.setColor(QPalette::Mid, scheme.line);
    palette.setColor(QPalette::Highlight, scheme.highlight);
    palette.setColor(QPalette::Accent, scheme.highlight);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, scheme.tones[0]);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, scheme.text);
        palette.setColor(QPalette::Disabled, role, mixed(scheme.window, scheme.text, 0.4F));
    }
    return palette;
}

class TintedIcon : public QIconEngine
{
public:
    TintedIcon(QString file, Tone tone)
        : m_file(std::move(file))
        , m_tone(tone)
    {
    }

    QIconEngine *clone() const override { return new TintedIcon(m_file, m_tone); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override
    {
        const QPalette palette = QApplication::palette();
        const QColor color = [&]() -> QColor {
            if (mode == QIcon::Selected)
                return palette.color(QPalette::HighlightedText);
            if (mode == QIcon::Disabled)
                return palette.color(QPalette::Disabled, QPalette::Text);
            return colorOf(m_tone, palette);
        }();
        const QString key = phrase(u"%1 %2 %3", m_file, size.width(), color.name());
        QPixmap pixmap;
        if (QPixmapCache::find(key, &pixmap))
            return pixmap;
        pixmap = QPixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        QSvgRenderer(m_file).render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(pixmap.rect(), color);
        painter.end();
        QPixmapCache::insert(key, pixmap);
        return pixmap;
    }

private:
    QString m_file;
    Tone m_tone;
};

} // namespace

void applyTheme(Theme theme)
{
    QStyleHints *hints = QApplication::styleHints();
    const auto follow = [theme, hints] {
        const bool wantsDark =
            theme == Theme::Dark || (theme == Theme::System && hints->colorScheme() == Qt::ColorScheme::Dark);
        QApplication::setPalette(paletteOf(wantsDark ? darkScheme : lightScheme));
        QToolTip::setPalette(QApplication::palette());
    };
    if (!dynamic_cast<FlatStyle *>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    QObject::disconnect(hints, &QStyleHints::colorSchemeChanged, hints, nullptr);
    QObject::connect(hints, &QStyleHints::colorSchemeChanged, hints, follow);
    follow();
}

bool isDark(const QPalette &palette)
{
    return palette.color(QPalette::Base).lightness() < palette.color(QPalette::Text).lightness();
}

QColor colorOf(Tone tone, const QPalette &palette)
{
    if (tone == Tone::Normal || tone == Tone::Muted)
        return palette.color(tone == Tone::Normal ? QPalette::Text : QPalette::PlaceholderText);
    return (isDark(palette) ? darkScheme : lightScheme)
        .tones.at(static_cast<size_t>(tone) - static_cast<size_t>(Tone::Accent));
}

QColor tintOf(Tone tone, const QPalette &palette, float strength)
{
    return mixed(palette.color(QPalette::Base), colorOf(tone, palette), strength);
}

QIcon themedIcon(QStringView name, Tone tone)
{
    return name.isEmpty() ? QIcon() : QIcon(new TintedIcon(phrase(u":/icons/%1.svg", name), tone));
}

QString iconNameOf(Tone tone)
{
    switch (tone) {
    case Tone::Normal:
    case Tone::Muted:
    case Tone::Accent:
        return u"note"_s;
    case Tone::Good:
        return u"good"_s;
    case Tone::Warning:
        return u"warning"_s;
    case Tone::Error:
        return u"error"_s;
    }
    std::unreachable();
}

QFont codeFont()
{
    // The size is left unset, so that it follows the application's.
    QFont font;
    font.setFamilies({QFontDatabase::systemFont(QFontDatabase::FixedFont).family(), u"DejaVu Sans Mono"_s});
    font.setStyleHint(QFont::Monospace);
    return font;
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? text : phrase(u"<p style='white-space:pre-wrap'>%1</p>", text.toHtmlEscaped());
}

QString withoutMnemonic(QString text)
{
    return text.replace(u'&', u"&&"_s);
}

} // namespace slipway
