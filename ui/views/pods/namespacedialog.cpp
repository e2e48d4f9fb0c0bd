#include "views/pods/namespacedialog.h"

#include "kube/names.h"
#include "widgets/parts.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace slipway {

NameSpaceDialog::NameSpaceDialog(const QString &action, const QString &reason, const Cluster &cluster, QWidget *parent)
    : QDialog(parent)
    , m_name(new QComboBox(this))
    , m_fault(new Banner(this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(action);
    auto *note = new QLabel(reason, this);
    note->setTextFormat(Qt::PlainText);
    note->setWordWrap(true);
    m_name->setEditable(true);
    m_name->setInsertPolicy(QComboBox::NoInsert);
    m_name->setMinimumContentsLength(32);
    m_name->setAccessibleName(tr("Namespace"));
    for (const ObjectPtr &known : cluster.all(kinds::nameSpace))
        m_name->addItem(known->name);
    m_name->setCurrentIndex(-1);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(withoutMnemonic(action), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(note);
    form->addRow(tr("&Namespace:"), m_name);
    form->addRow(m_fault);
    form->addRow(buttons);
}

QString NameSpaceDialog::nameSpace() const
{
    return m_name->currentText().trimmed();
}

void NameSpaceDialog::accept()
{
    if (hasForm(nameSpace().toUtf8(), NameForm::DnsLabel)) {
        QDialog::accept();
        return;
    }
    m_fault->say(Tone::Error, tr("Name the namespace, with %1.").arg(describeForm(NameForm::DnsLabel)));
    m_name->setFocus();
}

} // namespace slipway
