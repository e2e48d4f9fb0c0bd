#include "widgets/windowshortcuts.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

#include <algorithm>
#include <array>

namespace slipway {

WindowShortcutsFirst::WindowShortcutsFirst(QWidget *window)
    : QObject(window)
{
    connect(qApp, &QApplication::focusChanged, this, [this, window](QWidget *old, QWidget *now) {
        if (old)
            old->removeEventFilter(this);
        if (now && now->window() == window)
            now->installEventFilter(this);
    });
}

bool WindowShortcutsFirst::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    constexpr std::array emacsKeys{Qt::Key_D, Qt::Key_E, Qt::Key_H, Qt::Key_K, Qt::Key_U};
    const QKeyCombination keys = static_cast<QKeyEvent *>(event)->keyCombination();
    return keys.keyboardModifiers() == Qt::ControlModifier && std::ranges::contains(emacsKeys, keys.key());
}

} // namespace slipway
