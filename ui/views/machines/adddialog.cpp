#include "views/machines/adddialog.h"

#include "host/disk.h"
#include "ignition/unitfile.h"
#include "machineconfig/readable.h"
#include "widgets/codeeditor.h"
#include "widgets/parts.h"
#include "widgets/textbuffer.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>

namespace slipway {
namespace {

using Type = NodeAddition::Type;

constexpr QByteArrayView unitSkeleton(
    "[Unit]\nDescription=\n\n[Service]\nType=oneshot\nExecStart=\n\n[Install]\nWantedBy=multi-user.target\n");

} // namespace

AddDialog::AddDialog(const NodeAddition &start, ReviewPtr review, QWidget *parent)
    : QDialog(parent)
    , m_start(start)
    , m_review(std::move(review))
    , m_fault(new Banner(this))
    , m_name(new QLineEdit(start.name, this))
    , m_roles(new QListWidget(this))
{
    const auto byType = [&](const QString &file, const QString &unit, const QString &arguments) {
        if (start.type == Type::File)
            return file;
        if (start.type == Type::Unit)
            return unit;
        return arguments;
    };
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(byType(tr("Add a File"), tr("Add a Unit"), tr("Add Kernel Arguments")));
    m_name->setAccessibleName(byType(tr("Path"), tr("Name"), tr("Arguments")));
    m_name->setPlaceholderText(byType(u"/etc/chrony.conf"_s, u"site-setup.service"_s, u"nosmt audit=0"_s));

    auto *form = new QFormLayout(this);
    form->addRow(byType(tr("&Path on the node:"), tr("&Name:"), tr("&Arguments:")), m_name);
    if (start.type != Type::KernelArguments)
        addContents(form);
    addRoles(form);
    form->addRow(m_fault);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(tr("Add"), QDialogButtonBox::AcceptRole);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    resize(90 * fontMetrics().averageCharWidth(), m_contents ? 32 * fontMetrics().height() : sizeHint().height());
    m_name->setFocus();
}

void AddDialog::addContents(QFormLayout *form)
{
    if (m_start.type == Type::File) {
        m_mode = new QComboBox(this);
        m_mode->addItem(tr("0644, for everyone to read"), 0644);
        m_mode->addItem(tr("0600, for root alone"), 0600);
        m_mode->addItem(tr("0755, a program"), 0755);
        m_mode->setCurrentIndex(m_mode->findData(m_start.mode));
        form->addRow(tr("&Mode:"), m_mode);
    } else {
        m_isEnabled = new QCheckBox(tr("&Start it at boot"), this);
        m_isEnabled->setChecked(m_start.isEnabled);
        form->addRow(QString(), m_isEnabled);
    }
    if (!isText(m_start.contents)) {
        form->addRow(
            tr("Contents:"),
            new QLabel(tr("%1 of binary data").arg(locale().formattedDataSize(m_start.contents.size())), this));
        return;
    }
    m_contents = new TextBuffer;
    m_contents->load(m_start.type == Type::Unit && m_start.contents.isEmpty() ? unitSkeleton.toByteArray()
                                                                              : m_start.contents);
    auto *editor = new CodeEditor(m_contents, m_start.type == Type::Unit ? unitPath(m_start.name) : m_start.name, this);
    m_contents->setParent(this);
    editor->setAccessibleName(tr("Contents"));
    editor->setFrameShape(QFrame::StyledPanel);
    editor->setTabChangesFocus(true);
    form->addRow(tr("&Contents:"), editor);
}

void AddDialog::addRoles(QFormLayout *form)
{
    m_roles->setAccessibleName(tr("Roles"));
    m_roles->setFlow(QListView::LeftToRight);
    m_roles->setWrapping(true);
    m_roles->setSpacing(2);
    m_roles->setFixedHeight(4 * fontMetrics().height());
    for (const QString &pool : m_review->rendering.roles())
        (new QListWidgetItem(pool, m_roles))->setCheckState(m_start.roles.contains(pool) ? Qt::Checked : Qt::Unchecked);
    form->addRow(tr("&Roles:"), m_roles);
    auto *hint = new QLabel(tr("Custom pools usually take the role worker as well."), this);
    hint->setForegroundRole(QPalette::PlaceholderText);
    form->addRow(QString(), hint);
}

NodeAddition AddDialog::addition() const
{
    NodeAddition chosen{.type = m_start.type,
                        .name = m_name->text().trimmed(),
                        .contents = m_contents ? m_contents->utf8() : m_start.contents};
    if (m_mode)
        chosen.mode = m_mode->currentData().toInt();
    if (m_isEnabled)
        chosen.isEnabled = m_isEnabled->isChecked();
    for (int row = 0; row < m_roles->count(); ++row) {
        if (m_roles->item(row)->checkState() == Qt::Checked)
            chosen.roles.append(m_roles->item(row)->text());
    }
    return chosen;
}

void AddDialog::accept()
{
    const EditMaker make = [chosen = addition()](const Review &review) { return addToNodes(*review.cluster, chosen); };
    if (const auto edit = make(*m_review); !edit) {
        m_fault->say(Tone::Error, edit.error());
        return;
    }
    QDialog::accept();
    emit editRequested(make);
}

Result<NodeAddition> additionFromFile(const QString &path)
{
    constexpr qint64 largest = 1 << 20;
    if (QFileInfo(path).size() > largest)
        return failure(
            u"It is larger than 1 MiB, and a whole rendered config must fit in 1.5 MiB. Put it into an image instead.");
    return readFile(path).transform([&](const QByteArray &contents) {
        const QString name = fileNameOf(path);
        if (isUnitName(name) && isText(contents))
            return NodeAddition{.type = Type::Unit, .name = name, .contents = contents};
        const bool isProgram = inspect(path).isExecutable;
        return NodeAddition{.name = (isProgram ? u"/usr/local/bin/"_s : u"/etc/"_s) + name,
                            .contents = contents,
                            .mode = isProgram ? 0755 : 0644};
    });
}

} // namespace slipway
