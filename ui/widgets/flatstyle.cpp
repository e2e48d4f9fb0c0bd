#include "widgets/flatstyle.h"

#include "finding/phrase.h"
#include "widgets/theme.h"

#include <QPainter>
#include <QStyleOption>

namespace slipway {
namespace {

void drawRounded(QPainter *painter, const QRect &rect, const QPen &pen, const QBrush &brush, qreal radius = 3)
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(pen);
    painter->setBrush(brush);
    painter->drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter->restore();
}

bool hasKeyboardFocus(const QStyleOption &option)
{
    return option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

bool isHovered(const QStyleOption &option)
{
    return option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
}

/// Fusion also draws combo boxes with this panel.
void drawButton(const QStyleOption &option, QPainter *painter)
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(&option);
    const bool isDefault = button && button->features.testFlag(QStyleOptionButton::DefaultButton)
        && option.state.testFlag(QStyle::State_Enabled);
    QColor fill = option.palette.color(QPalette::Button);
    if (option.state & (QStyle::State_Sunken | QStyle::State_On))
        fill = tintOf(Tone::Normal, option.palette, 0.18F);
    else if (isHovered(option))
        fill = tintOf(Tone::Accent, option.palette, 0.12F);
    const QColor outline = isDefault || hasKeyboardFocus(option) ? colorOf(Tone::Accent, option.palette)
                                                                 : tintOf(Tone::Normal, option.palette, 0.24F);
    drawRounded(painter, option.rect, outline, fill);
}

void drawFlatButton(const QStyleOption &option, QPainter *painter)
{
    const QPen outline = hasKeyboardFocus(option) ? QPen(colorOf(Tone::Accent, option.palette)) : QPen(Qt::NoPen);
    if (option.state & (QStyle::State_Sunken | QStyle::State_On))
        drawRounded(painter, option.rect, outline, tintOf(Tone::Accent, option.palette, 0.22F));
    else if (isHovered(option))
        drawRounded(painter, option.rect, outline, tintOf(Tone::Normal, option.palette, 0.12F));
}

void drawHeaderSection(const QStyleOption &option, QPainter *painter)
{
    painter->fillRect(option.rect, option.palette.window());
    painter->fillRect(QRect(option.rect.bottomLeft(), option.rect.bottomRight()), option.palette.mid());
}

/// The current tab is underlined, and has no box.
void drawTabShape(const QStyleOption &option, QPainter *painter)
{
    constexpr int thickness = 2;
    if (isHovered(option))
        painter->fillRect(option.rect, tintOf(Tone::Normal, option.palette, 0.1F));
    painter->fillRect(QRect(option.rect.bottomLeft(), option.rect.bottomRight()), option.palette.mid());
    if (option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(option.rect.adjusted(0, option.rect.height() - thickness, 0, 0),
                          colorOf(Tone::Accent, option.palette));
}

} // namespace

FlatStyle::FlatStyle()
    : QProxyStyle(u"Fusion"_s)
{
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    switch (element) {
    case PE_PanelButtonTool:
        option->state.testFlag(State_AutoRaise) ? drawFlatButton(*option, painter) : drawButton(*option, painter);
        return;
    case PE_PanelButtonCommand:
        drawButton(*option, painter);
        return;
    case PE_FrameTabBarBase:
        painter->fillRect(QRect(option->rect.bottomLeft(), option->rect.bottomRight()), option->palette.mid());
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
    const bool isBox = element == PE_IndicatorCheckBox;
    const bool isIdleField = element == PE_FrameLineEdit && !option->state.testFlag(State_HasFocus);
    if (isDark(option->palette) && (isBox || isIdleField))
        drawRounded(painter, option->rect, tintOf(Tone::Normal, option->palette, isBox ? 0.42F : 0.24F), Qt::NoBrush,
                    2);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                            const QWidget *widget) const
{
    if (element == CE_HeaderSection)
        drawHeaderSection(*option, painter);
    else if (element == CE_TabBarTabShape)
        drawTabShape(*option, painter);
    else
        QProxyStyle::drawControl(element, option, painter, widget);
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                         QStyleHintReturn *data) const
{
    return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
}

} // namespace slipway
