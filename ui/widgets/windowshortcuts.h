#pragma once

#include <QObject>

namespace slipway {

/// On X11, text fields claim keys such as Ctrl+E for Emacs's moves. With this, the window's shortcuts win.
class WindowShortcutsFirst : public QObject
{
public:
    explicit WindowShortcutsFirst(QWidget *window);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
};

} // namespace slipway
