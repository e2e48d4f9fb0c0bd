#pragma once

#include <QDialog>

namespace slipway {

/// The manual that is compiled in, with its links. It deletes itself when it is closed.
class ManualWindow : public QDialog
{
    Q_OBJECT

public:
    explicit ManualWindow(QWidget *parent);
};

} // namespace slipway
