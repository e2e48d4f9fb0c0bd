#pragma once

#include "starter/outline.h"

#include <QDialog>

class QFormLayout;
class QLineEdit;
class QPushButton;

namespace slipway {

class Banner;
class OutlineForm;

/// Asks for a cluster's design, checks it as it is typed, and writes a workspace for it. It deletes itself.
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
    ClusterOutline outline() const;
    void check();

    QLineEdit *m_name;
    QLineEdit *m_location;
    OutlineForm *m_form = nullptr;
    Banner *m_verdict;
    QPushButton *m_create = nullptr;
};

} // namespace slipway
