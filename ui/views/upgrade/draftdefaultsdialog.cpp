#include "views/upgrade/draftdefaultsdialog.h"

#include "document/reader.h"
#include "kube/names.h"
#include "machineconfig/draftdefaults.h"
#include "widgets/parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace slipway {

DraftDefaultsDialog::DraftDefaultsDialog(const QStringList &laterReleases, QWidget *parent)
    : QDialog(parent)
    , m_release(new QComboBox(this))
    , m_settings(new QPlainTextEdit(this))
    , m_pinName(new QLineEdit(defaultPinName, this))
    , m_isRequired(new QCheckBox(tr("The upgrade is &blocked for a pool without the pin"), this))
    , m_isHonoured(new QCheckBox(tr("The release &honours the pin, although its name begins with 50"), this))
    , m_fault(new Banner(this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Draft a Kubelet Default"));
    auto *purpose = new QLabel(tr("A draft shows what an upgrade would do if a release changed the kubelet's defaults. "
                                  "This one was proposed for 4.21, with a MachineConfig for each pool to hold it back. "
                                  "No real release has it."),
                               this);
    purpose->setWordWrap(true);
    purpose->setForegroundRole(QPalette::PlaceholderText);
    setChoices(m_release, laterReleases, u"4.21"_s);
    m_release->setAccessibleName(tr("Release of the draft"));
    m_settings->setAccessibleName(tr("New defaults"));
    m_settings->setFont(codeFont());
    m_settings->setTabChangesFocus(true);
    m_settings->setFixedHeight(6 * fontMetrics().height());
    m_settings->setPlainText(
        u"systemReservedCgroup: /system.slice\nenforceNodeAllocatable: [pods, system-reserved-compressible]"_s);
    m_pinName->setAccessibleName(tr("Name of the pin"));
    m_isRequired->setChecked(true);
    m_isHonoured->setChecked(true);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    m_accept = buttons->addButton(tr("Add to slipway.yaml"), QDialogButtonBox::AcceptRole);
    auto *form = new QFormLayout(this);
    form->addRow(purpose);
    form->addRow(tr("From &release:"), m_release);
    form->addRow(tr("New &defaults:"), m_settings);
    form->addRow(tr("&Pin 50-POOL-:"), m_pinName);
    form->addRow(QString(), m_isRequired);
    form->addRow(QString(), m_isHonoured);
    form->addRow(m_fault);
    form->addRow(buttons);
    const int width = 95 * fontMetrics().averageCharWidth();
    resize(width, heightForWidth(width));

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_settings, &QPlainTextEdit::textChanged, this, &DraftDefaultsDialog::check);
    connect(m_pinName, &QLineEdit::textChanged, this, &DraftDefaultsDialog::check);
}

Result<Value> DraftDefaultsDialog::draft() const
{
    const Value settings = parseFirstDocument(m_settings->toPlainText().toUtf8());
    if (settings.members().isEmpty())
        return std::unexpected(tr("Write the defaults as lines of kubelet.conf, such as maxPods: 500."));
    if (!hasForm(m_pinName->text().toUtf8(), NameForm::DnsLabel))
        return std::unexpected(tr("For the pin's name, use %1.").arg(describeForm(NameForm::DnsLabel)));
    const Value pin = Value::map({{"name", m_pinName->text()},
                                  {"required", m_isRequired->isChecked()},
                                  {"honoured", m_isHonoured->isChecked()}});
    return Value::map({{"release", m_release->currentText()}, {"kubelet", settings}, {"pin", pin}});
}

void DraftDefaultsDialog::check()
{
    const Result<Value> drafted = draft();
    m_accept->setEnabled(drafted.has_value());
    m_fault->say(Tone::Error, drafted ? QString() : drafted.error());
}

} // namespace slipway
