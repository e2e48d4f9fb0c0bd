#pragma once

#include "views/view.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace slipway {

class Banner;

/// Asks for an entry of `draftDefaults`. It starts with the compressible reservation, which once nearly came to 4.21.
class DraftDefaultsDialog : public QDialog
{
    Q_OBJECT

public:
    DraftDefaultsDialog(const QStringList &laterReleases, QWidget *parent);

    Result<Value> draft() const;

private:
    void check();

    QComboBox *m_release;
    QPlainTextEdit *m_settings;
    QLineEdit *m_pinName;
    QCheckBox *m_isRequired;
    QCheckBox *m_isHonoured;
    Banner *m_fault;
    QPushButton *m_accept = nullptr;
};

} // namespace slipway
