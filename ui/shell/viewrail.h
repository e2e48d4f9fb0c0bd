#pragma once

#include <QWidget>

class QVBoxLayout;

namespace slipway {

/// The column of buttons that chooses the view.
class ViewRail : public QWidget
{
public:
    explicit ViewRail(QWidget *parent);

    void addView(QAction *action);
    /// Adds a button without text at the bottom.
    void addToggle(QAction *action);

protected:
    void changeEvent(QEvent *event) override;

private:
    void sizeIcons();
    QVBoxLayout *m_views;
};

} // namespace slipway
