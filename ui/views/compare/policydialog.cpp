#include "views/compare/policydialog.h"

#include "ignition/unitfile.h"
#include "widgets/parts.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QScrollArea>

#include <algorithm>

namespace slipway {
namespace {

struct ActionPreset {
    QString title;
    QList<NodeAction::Type> types;

    NodeActions actionsFor(const QString &service) const
    {
        NodeActions actions;
        for (const NodeAction::Type type : types)
            actions.append({type, NodeAction{type, {}}.needsService() ? service : QString()});
        return actions;
    }
};

QList<ActionPreset> actionPresets()
{
    using enum NodeAction::Type;
    return {{PolicyDialog::tr("Restart"), {Restart}},
            {PolicyDialog::tr("Reload"), {Reload}},
            {PolicyDialog::tr("Reload systemd, then restart"), {DaemonReload, Restart}},
            {PolicyDialog::tr("Drain, then restart"), {Drain, Restart}},
            {PolicyDialog::tr("Only reload systemd"), {DaemonReload}},
            {PolicyDialog::tr("Do nothing"), {None}}};
}

} // namespace

void PolicyDialog::offer(const Impact &impact, QWidget *parent, const std::function<void(const EditMaker &)> &apply)
{
    auto *dialog = new PolicyDialog(missingPolicies(impact), parent);
    connect(dialog, &QDialog::accepted, parent, [dialog, apply] {
        apply([proposals = dialog->proposals()](const Review &review) {
            return addPolicies(*review.cluster, proposals);
        });
    });
    dialog->open();
}

PolicyDialog::PolicyDialog(const QList<ProposedPolicy> &proposals, QWidget *parent)
    : QDialog(parent)
    , m_fault(new Banner(this))
{
    constexpr qsizetype rowsInView = 8;
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Write a Disruption Policy"));
    auto *purpose =
        new QLabel(tr("A node reboots for any file or unit that no policy covers. What should it do instead?"), this);
    auto *caution =
        new QLabel(tr("The policy holds for all pools, and for every later change to these. Apply it before "
                      "the change itself.\nThe cluster does not check that the action is enough."),
                   this);
    caution->setForegroundRole(QPalette::PlaceholderText);

    auto *rows = new QWidget(this);
    auto *grid = new QGridLayout(rows);
    grid->setContentsMargins({});
    grid->setColumnStretch(0, 1);
    for (const ProposedPolicy &proposal : proposals)
        addEntry(proposal, grid);
    auto *scroller = new QScrollArea(this);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(rows);
    scroller->setFixedHeight(rows->sizeHint().height() * std::min(proposals.size(), rowsInView)
                             / std::max<qsizetype>(proposals.size(), 1));

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(tr("Add Policy"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(fontMetrics().height() * 2 / 3);
    for (QWidget *part : std::initializer_list<QWidget *>{purpose, scroller, caution, m_fault, buttons})
        layout->addWidget(part);
    resize(110 * fontMetrics().averageCharWidth(), sizeHint().height());
}

void PolicyDialog::addEntry(const ProposedPolicy &proposal, QGridLayout *grid)
{
    const QString service = proposal.actions.value(proposal.actions.size() - 1).service;
    const Entry entry{proposal, new QComboBox(this), new QLineEdit(service, this)};
    auto *name = new ElidedLabel(this);
    name->setFullText(proposal.name);
    entry.action->setAccessibleName(tr("Action for %1").arg(proposal.name));
    entry.service->setAccessibleName(tr("Service for %1").arg(proposal.name));
    entry.service->setPlaceholderText(tr("the unit that reads it"));
    entry.service->setMinimumWidth(28 * fontMetrics().averageCharWidth());
    connect(entry.action, &QComboBox::currentIndexChanged, this, [field = entry.service](int index) {
        field->setEnabled(actionPresets().value(index).actionsFor({}).last().needsService());
    });
    for (const ActionPreset &preset : actionPresets()) {
        entry.action->addItem(preset.title);
        if (preset.actionsFor(service) == proposal.actions)
            entry.action->setCurrentIndex(entry.action->count() - 1);
    }
    const int row = static_cast<int>(m_entries.size());
    grid->addWidget(name, row, 0);
    grid->addWidget(entry.action, row, 1);
    grid->addWidget(entry.service, row, 2);
    m_entries.append(entry);
}

QList<ProposedPolicy> PolicyDialog::proposals() const
{
    QList<ProposedPolicy> chosen;
    for (const auto &[proposal, action, service] : m_entries)
        chosen.append({proposal.subject, proposal.name,
                       actionPresets()[action->currentIndex()].actionsFor(service->text().trimmed())});
    return chosen;
}

void PolicyDialog::accept()
{
    const auto incomplete = std::ranges::find_if(m_entries, [](const Entry &entry) {
        return entry.service->isEnabled() && !isUnitName(entry.service->text().trimmed());
    });
    if (incomplete == m_entries.end()) {
        QDialog::accept();
        return;
    }
    m_fault->say(Tone::Error,
                 tr("Name the unit for %1 in full, such as chronyd.service.").arg(incomplete->proposal.name));
    incomplete->service->setFocus();
}

} // namespace slipway
