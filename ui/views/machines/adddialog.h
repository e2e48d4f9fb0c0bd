#pragma once

#include "machineconfig/editing.h"
#include "session/session.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QListWidget;

namespace slipway {

class Banner;
class TextBuffer;

/// The form for a new file, unit or kernel arguments. It stays open if the operator would refuse the input.
class AddDialog : public QDialog
{
    Q_OBJECT

public:
    AddDialog(const NodeAddition &start, ReviewPtr review, QWidget *parent);

    void accept() override;

signals:
    void editRequested(const slipway::EditMaker &make);

private:
    NodeAddition addition() const;
    void addContents(QFormLayout *form);
    void addRoles(QFormLayout *form);

    NodeAddition m_start;
    ReviewPtr m_review;
    Banner *m_fault;
    QLineEdit *m_name;
    QComboBox *m_mode = nullptr;
    QCheckBox *m_isEnabled = nullptr;
    TextBuffer *m_contents = nullptr;
    QListWidget *m_roles;
};

/// A unit or a file in /etc, going by the name of a file on this machine.
Result<NodeAddition> additionFromFile(const QString &path);

} // namespace slipway
