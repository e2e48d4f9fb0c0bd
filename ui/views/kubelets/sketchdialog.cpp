#include "views/kubelets/sketchdialog.h"

#include "widgets/parts.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPushButton>
#include <QSpinBox>

namespace slipway {
namespace {

QStringList poolsToSketch(const Review &review)
{
    if (review.cluster->topology == Topology::Standalone)
        return review.rendering.poolNames();
    QStringList names;
    for (const ObjectPtr &nodePool : review.cluster->all(kinds::nodePool))
        names.append(nodePool->name);
    return names.isEmpty() ? QStringList{u"workers"_s} : names;
}

} // namespace

SketchDialog::SketchDialog(ReviewPtr review, QWidget *parent)
    : QDialog(parent)
    , m_review(std::move(review))
    , m_pools(poolsToSketch(*m_review))
    , m_grid(new QGridLayout)
    , m_fault(new Banner(this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Sketch a Fleet"));
    const Version kubernetes = m_review->release.kubernetes;
    for (int lag = 0; lag <= hostedKubeletLag; ++lag)
        m_versions.append(phrase(u"%1.%2.0", kubernetes.major, kubernetes.minor - lag));
    int column = 0;
    for (const QString &title : {tr("Nodes"), tr("Pool"), tr("Kubelet")})
        m_grid->addWidget(new QLabel(title, this), 0, column++);
    for (const QString &pool : std::as_const(m_pools))
        addLine({pool, 3, m_versions.first()});

    auto *note = new QLabel(tr("Slipway writes stand-in Nodes into a new file. They are never exported."), this);
    note->setForegroundRole(QPalette::PlaceholderText);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(tr("Add Nodes"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons->addButton(tr("&Another Line"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this, [this] {
        addLine({m_pools.last(), 1, m_versions[1]});
        m_lines.last().count->setFocus();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addLayout(m_grid);
    layout->addWidget(note);
    layout->addWidget(m_fault);
    layout->addWidget(buttons);
}

void SketchDialog::addLine(const FleetLine &start)
{
    constexpr int mostNodes = 5000;
    const Line line{new QSpinBox(this), new QComboBox(this), new QComboBox(this)};
    const int row = static_cast<int>(m_lines.size()) + 1;
    line.count->setRange(0, mostNodes);
    line.count->setValue(start.count);
    line.count->setAccessibleName(tr("Nodes in line %1").arg(row));
    line.pool->setAccessibleName(tr("Pool in line %1").arg(row));
    line.version->setAccessibleName(tr("Kubelet in line %1").arg(row));
    line.pool->setEditable(true);
    line.version->setEditable(true);
    setChoices(line.pool, m_pools, start.pool);
    setChoices(line.version, m_versions, start.version);
    m_grid->addWidget(line.count, row, 0);
    m_grid->addWidget(line.pool, row, 1);
    m_grid->addWidget(line.version, row, 2);
    if (!m_lines.isEmpty())
        setTabOrder({m_lines.last().version, line.count, line.pool, line.version});
    m_lines.append(line);
}

QList<FleetLine> SketchDialog::lines() const
{
    QList<FleetLine> lines;
    for (const Line &line : m_lines)
        lines.append({line.pool->currentText().trimmed(), line.count->value(), line.version->currentText().trimmed()});
    return lines;
}

void SketchDialog::accept()
{
    if (const auto sketched = checkSketch(lines()))
        QDialog::accept();
    else
        m_fault->say(Tone::Error, sketched.error());
}

} // namespace slipway
