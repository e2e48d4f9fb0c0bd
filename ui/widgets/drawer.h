#pragma once

#include <QWidget>

namespace slipway {

/// A pane's place in a layout. When room is short, the pane floats over its neighbours instead, until the user leaves
/// it.
class Drawer : public QWidget
{
    Q_OBJECT

public:
    /// A floating pane covers the left of `over`.
    Drawer(QWidget *pane, QWidget *over);

    bool isFloating() const { return m_isFloating; }
    void setFloating(bool isFloating);
    void setOpen(bool isOpen);

signals:
    /// The pane floats, and the user has turned to something else.
    void left();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void arrange();

    QWidget *m_pane;
    QWidget *m_over;
    QWidget *m_float;
    bool m_isFloating = false;
    bool m_isOpen = true;
};

} // namespace slipway
