#include "shell/newworkspacedialog.h"

#include "assist/starter.h"
#include "release/builtin.h"
#include "release/release.h"
#include "widgets/parts.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace slipway {
namespace {

QSpinBox *nodeCountBox(int least, int most, int usual, QWidget *parent)
{
    auto *box = new QSpinBox(parent);
    box->setRange(least, most);
    box->setValue(usual);
    return box;
}

} // namespace

NewWorkspaceDialog::NewWorkspaceDialog(const QString &location, QWidget *parent)
    : QDialog(parent)
    , m_name(new QLineEdit(u"my-cluster"_s, this))
    , m_location(new QLineEdit(location, this))
    , m_outcome(new ElidedLabel(this))
    , m_fault(new Banner(this))
{
    constexpr int mostControlPlaneNodes = 5;
    constexpr int mostWorkers = 2000;
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("New Workspace"));
    auto *form = new QFormLayout(this);
    const auto addRow = [form](const QString &label, QWidget *field) {
        field->setAccessibleName(QString(label).remove(u'&').chopped(1));
        form->addRow(label, field);
    };
    addRow(tr("Cluster &name:"), m_name);
    addLocation(form);
    addRow(tr("&Release:"), m_release = new QComboBox(this));
    addRow(tr("&Topology:"), m_topology = new QComboBox(this));
    const ClusterOutline usual;
    addRow(tr("Control &plane nodes:"),
           m_controlPlane = nodeCountBox(1, mostControlPlaneNodes, usual.controlPlaneNodes, this));
    addRow(tr("&Workers:"), m_workers = nodeCountBox(0, mostWorkers, usual.workers, this));
    m_release->addItems(coveredReleaseNames());
    m_release->setCurrentText(defaultRelease.toString());
    m_topology->addItems({tr("Standalone: the control plane has nodes of its own"),
                          tr("Hosted: the control plane runs in another cluster")});
    m_outcome->setForegroundRole(QPalette::PlaceholderText);
    form->addRow(m_outcome);
    form->addRow(m_fault);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole)->setDefault(true);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_name, &QLineEdit::textChanged, this, &NewWorkspaceDialog::followChoices);
    connect(m_location, &QLineEdit::textChanged, this, &NewWorkspaceDialog::followChoices);
    connect(m_topology, &QComboBox::currentIndexChanged, this, &NewWorkspaceDialog::followChoices);
    followChoices();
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

void NewWorkspaceDialog::followChoices()
{
    m_controlPlane->setEnabled(static_cast<Topology>(m_topology->currentIndex()) == Topology::Standalone);
    m_outcome->setFullText(tr("The files go into %1.").arg(folder()));
    m_fault->hide();
}

void NewWorkspaceDialog::accept()
{
    const ClusterOutline outline{m_name->text().trimmed(), coveredReleases().at(m_release->currentIndex()),
                                 static_cast<Topology>(m_topology->currentIndex()), m_controlPlane->value(),
                                 m_workers->value()};
    if (const auto made = createWorkspace(folder(), outline); !made) {
        m_fault->say(Tone::Error, made.error());
        return;
    }
    QDialog::accept();
    emit created(folder());
}

} // namespace slipway
