#pragma once

#include <QWidget>

class QLabel;

namespace slipway {

/// What the window shows while no workspace is open.
class StartPage : public QWidget
{
    Q_OBJECT

public:
    /// Each action becomes a button.
    StartPage(const QList<QAction *> &actions, QWidget *parent);

    void setStatus(const QString &text);

private:
    QLabel *m_status;
};

} // namespace slipway
