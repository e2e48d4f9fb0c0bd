#pragma once

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace slipway {

class Banner;
class ElidedLabel;

/// Asks for a cluster's release, topology and size, and writes a workspace for it. It deletes itself.
class NewWorkspaceDialog : public QDialog
{
    Q_OBJECT

public:
    /// The workspace becomes a folder inside `location`, unless the user chooses another.
    NewWorkspaceDialog(const QString &location, QWidget *parent);

    void accept() override;

signals:
    void created(const QString &folder);

private:
    void addLocation(QFormLayout *form);
    QString folder() const;
    void followChoices();

    QLineEdit *m_name;
    QLineEdit *m_location;
    QComboBox *m_release = nullptr;
    QComboBox *m_topology = nullptr;
    QSpinBox *m_controlPlane = nullptr;
    QSpinBox *m_workers = nullptr;
    ElidedLabel *m_outcome;
    Banner *m_fault;
};

} // namespace slipway
