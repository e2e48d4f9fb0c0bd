#include "views/pods/adjusterdialog.h"

#include "widgets/parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace slipway {

AdjusterDialog::AdjusterDialog(PodTracePtr trace, QWidget *parent)
    : QDialog(parent)
    , m_trace(std::move(trace))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Draft an Adjuster Rule"));
    const AdjusterForm start = suggestedAdjuster(*m_trace, m_trace->project->context->settings.topology);
    auto *form = new QFormLayout(this);
    auto *purpose = new QLabel(tr("NodeSelectorAdjuster edits the node selector of an operator's pod as it is created. "
                                  "A draft shows what one more rule would do. No real cluster has it."),
                               this);
    purpose->setWordWrap(true);
    purpose->setForegroundRole(QPalette::PlaceholderText);
    form->addRow(purpose);
    m_name = addField(form, tr("&Name:"), start.name);
    m_topology = new QComboBox(this);
    m_topology->addItems({tr("Standalone"), tr("Hosted")});
    m_topology->setCurrentIndex(static_cast<int>(start.topology));
    m_topology->setAccessibleName(tr("Topology of the rule"));
    form->addRow(tr("&Topology:"), m_topology);
    m_nameSpace = addField(form, tr("For pods &in:"), start.nameSpace);
    m_labels = addField(form, tr("With the &labels:"), start.labels, u"app=operator, tier=core"_s);
    m_selector = addField(form, tr("Whose &selector is:"), *start.nodeSelector, tr("empty; key=* takes any value"));
    m_takesAnySelector = new QCheckBox(tr("An&y selector will do"), this);
    form->addRow(QString(), m_takesAnySelector);
    m_taint =
        addField(form, tr("That t&olerate:"), {}, tr("optional, such as node-role.kubernetes.io/master:NoSchedule"));
    m_removed = addField(form, tr("&Remove the keys:"), start.removed, tr("none"));
    m_added = addField(form, tr("&Add the labels:"), start.added, tr("none"));
    m_effect = new Banner(this);
    m_effect->setFixedHeight(4 * fontMetrics().height());
    form->addRow(m_effect);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    m_accept = buttons->addButton(tr("Add to slipway.yaml"), QDialogButtonBox::AcceptRole);
    form->addRow(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_topology, &QComboBox::activated, this, &AdjusterDialog::suggestAction);
    connect(m_takesAnySelector, &QCheckBox::toggled, this, &AdjusterDialog::showEffect);
    showEffect();
    const int width = 90 * fontMetrics().averageCharWidth();
    resize(width, heightForWidth(width));
}

QLineEdit *AdjusterDialog::addField(QFormLayout *form, const QString &label, const QString &text,
                                    const QString &placeholder)
{
    auto *field = new QLineEdit(text, this);
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(QString(label).remove(u'&').chopped(1));
    form->addRow(label, field);
    connect(field, &QLineEdit::textChanged, this, &AdjusterDialog::showEffect);
    return field;
}

Topology AdjusterDialog::topology() const
{
    return static_cast<Topology>(m_topology->currentIndex());
}

Result<AdjusterRule> AdjusterDialog::rule() const
{
    return adjusterFrom(
        {.name = m_name->text(),
         .topology = topology(),
         .nameSpace = m_nameSpace->text(),
         .labels = m_labels->text(),
         .nodeSelector = m_takesAnySelector->isChecked() ? std::nullopt : std::optional(m_selector->text()),
         .taint = m_taint->text(),
         .removed = m_removed->text(),
         .added = m_added->text()});
}

void AdjusterDialog::suggestAction()
{
    if (!m_removed->isModified() && !m_added->isModified()) {
        const AdjusterForm suggested = suggestedAdjuster(*m_trace, topology());
        m_removed->setText(suggested.removed);
        m_added->setText(suggested.added);
    }
    showEffect();
}

void AdjusterDialog::showEffect()
{
    const auto drafted = rule();
    m_selector->setEnabled(!m_takesAnySelector->isChecked());
    m_accept->setEnabled(drafted.has_value());
    if (!drafted)
        m_effect->say(Tone::Error, drafted.error());
    else if (const auto selector = effectOf(*drafted, *m_trace))
        m_effect->say(Tone::Good,
                      tr("On a %1 cluster, the node selector of %2 becomes %3")
                          .arg(topologyName(topology()), m_trace->source->title(), *selector));
    else
        m_effect->say(Tone::Warning, tr("It would not act on %1: %2.").arg(m_trace->source->title(), selector.error()));
}

} // namespace slipway
