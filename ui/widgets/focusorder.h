#pragma once

class QWidget;

namespace slipway {

/// Moves the focus to the next or previous control in the order of the layouts. Qt's own order is that of construction,
/// which jumps about in a window whose panes come and go. False if there is no control.
bool moveFocusAsLaidOut(QWidget *window, bool isForward);

} // namespace slipway
