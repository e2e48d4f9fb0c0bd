#include "shell/newworkspacedialog.h"

#include "shell/outlineform.h"
#include "starter/starter.h"
#include "widgets/parts.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace slipway {

NewWorkspaceDialog::NewWorkspaceDialog(const QString &location, QWidget *parent)
    : QDialog(parent)
    , m_name(new QLineEdit(u"my-cluster"_s, this))
    , m_location(new QLineEdit(location, this))
    , m_verdict(new Banner(this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("New Workspace"));
    auto *place = new QFormLayout;
    m_name->setAccessibleName(tr("Cluster name"));
    place->addRow(tr("Cluster &name:"), m_name);
    addLocation(place);
    m_form = new OutlineForm(this);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    m_create = buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole);
    m_create->setDefault(true);

    auto *layout = new QVBoxLayout(this);
    layout->addLayout(place);
    layout->addWidget(m_form, 1, Qt::AlignTop);
    layout->addWidget(m_verdict);
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_name, &QLineEdit::textChanged, this, &NewWorkspaceDialog::check);
    connect(m_location, &QLineEdit::textChanged, this, &NewWorkspaceDialog::check);
    connect(m_form, &OutlineForm::changed, this, &NewWorkspaceDialog::check);
    check();
    // With room for one more row and a longer verdict, so that the dialog keeps its size while the user types.
    resize(130 * fontMetrics().averageCharWidth(), layout->minimumSize().height() + 3 * fontMetrics().height());
    m_name->selectAll();
}

void NewWorkspaceDialog::addLocation(QFormLayout *form)
{
    auto *browse = new QPushButton(tr("&Browse…"), this);
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this] {
        auto *dialog = new QFileDialog(this, tr("Where to Create the Workspace"), m_location->text());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setFileMode(QFileDialog::Directory);
        connect(dialog, &QFileDialog::fileSelected, m_location, &QLineEdit::setText);
        dialog->open();
    });
    auto *label = new QLabel(tr("Create &in:"), this);
    label->setBuddy(m_location);
    m_location->setAccessibleName(tr("Create in"));
    auto *row = new QHBoxLayout;
    row->addWidget(m_location, 1);
    row->addWidget(browse);
    form->addRow(label, row);
}

QString NewWorkspaceDialog::folder() const
{
    QString location = m_location->text().trimmed();
    if (location == u"~" || location.startsWith(u"~/"))
        location.replace(0, 1, QDir::homePath());
    return QDir::cleanPath(QDir(location).absoluteFilePath(m_name->text().trimmed()));
}

ClusterOutline NewWorkspaceDialog::outline() const
{
    ClusterOutline outline = m_form->outline();
    outline.name = m_name->text().trimmed();
    return outline;
}

void NewWorkspaceDialog::check()
{
    const ClusterOutline now = outline();
    const Findings findings = checkOutline(now);
    m_form->mark(findings);
    m_create->setEnabled(!hasErrors(findings));
    if (!findings.isEmpty()) {
        m_verdict->say(findings.first().isError() ? Tone::Error : Tone::Warning, findings.first().message);
        return;
    }
    QString text = tr("The files go into %1.").arg(folder());
    if (now.topology == Topology::Standalone && now.installedPlatform() != now.platform)
        text = tr("A single node needs no VIPs, so it is installed with the platform none. %1").arg(text);
    m_verdict->say(Tone::Accent, text);
}

void NewWorkspaceDialog::accept()
{
    if (const auto made = createWorkspace(folder(), outline()); !made) {
        m_verdict->say(Tone::Error, made.error());
        return;
    }
    QDialog::accept();
    emit created(folder());
}

} // namespace slipway
