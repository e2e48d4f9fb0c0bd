#include "shell/revisiondialog.h"

#include "widgets/parts.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace slipway {

RevisionDialog::RevisionDialog(const QString &path, QWidget *parent)
    : QDialog(parent)
    , m_path(path)
    , m_revision(new QComboBox(this))
    , m_fault(new Banner(this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Compare with a Git Revision"));
    m_revision->setAccessibleName(tr("Revision"));
    m_revision->setEditable(true);
    m_revision->setInsertPolicy(QComboBox::NoInsert);
    m_revision->setCompleter(nullptr);
    m_revision->setMinimumContentsLength(40);
    m_revision->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_revision->addItem(u"HEAD"_s);
    m_revision->lineEdit()->selectAll();
    auto *hint = new QLabel(tr("A branch, a tag or a commit. As in a pull request, your work is\ncompared with the "
                               "commit at which it parted from that revision."),
                            this);
    hint->setForegroundRole(QPalette::PlaceholderText);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(tr("Compare"), QDialogButtonBox::AcceptRole);

    auto *form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(tr("&Revision:"), m_revision);
    form->addRow(QString(), hint);
    form->addRow(m_fault);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_job.start(
        this, [path](const std::stop_token &stop) { return listRevisions(path, stop); },
        [this](const Result<QStringList> &names) {
            m_revision->addItems(names.value_or(QStringList()));
            m_fault->say(Tone::Error, names ? QString() : names.error());
        });
}

QString RevisionDialog::revision() const
{
    return m_revision->currentText().trimmed();
}

void RevisionDialog::accept()
{
    m_job.start(
        this, [path = m_path, name = revision()](const std::stop_token &stop) { return findCommit(path, name, stop); },
        [this](const Result<GitCommit> &commit) {
            if (commit)
                QDialog::accept();
            else
                m_fault->say(Tone::Error, commit.error());
        });
}

} // namespace slipway
