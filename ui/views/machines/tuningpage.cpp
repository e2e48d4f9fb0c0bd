#include "views/machines/tuningpage.h"

#include "views/machines/cpumap.h"
#include "widgets/parts.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QComboBox>
#include <QScrollArea>

namespace slipway {

TuningPage::TuningPage(QWidget *parent)
    : QWidget(parent)
    , m_processor(new QComboBox(this))
    , m_scroller(new QScrollArea(this))
    , m_map(new CpuMap(m_scroller))
    , m_noProfile(emptyStateLabel(this))
{
    m_processor->addItem({});
    for (const Processor processor : allProcessors)
        m_processor->addItem(describeProcessor(processor), processorName(processor));
    m_processor->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_processor->setToolTip(tr("Kernel arguments depend on the processor. The choice is kept in slipway.yaml."));
    m_noProfile->setText(tr("No PerformanceProfile divides this pool's CPUs."));
    m_scroller->setWidget(m_map);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);

    auto *bar = new HeaderBar(this);
    m_summary = bar->addTitle({});
    bar->addLabelled(tr("Processor"), m_processor);
    auto *layout = tightLayout<QVBoxLayout>(this);
    layout->addWidget(bar);
    layout->addWidget(m_scroller, 1);
    layout->addWidget(m_noProfile, 1);

    connect(m_map, &CpuMap::placeRequested, this, &TuningPage::placeRequested);
    connect(m_map, &CpuMap::currentCpuChanged, this, &TuningPage::showCpu);
    connect(m_processor, &QComboBox::activated, this, [this](int index) {
        if (index != m_shownChoice)
            emit processorChosen(parseProcessor(m_processor->currentData().toString()));
    });
}

void TuningPage::setTuning(const PoolTuning &tuning)
{
    const Hardware &hardware = tuning.hardware;
    const bool isChosen = hardware.processorFrom == Evidence::Chosen;
    m_summary->setFullText(tr("TuneD runs %1").arg(tuning.winner.profile));
    m_summary->setNote(tuning.describe());
    m_processor->setItemText(0, isChosen ? tr("Automatic") : hardware.describeChip());
    m_shownChoice = isChosen ? m_processor->findData(processorName(hardware.processor)) : 0;
    m_processor->setCurrentIndex(m_shownChoice);
    m_map->setCpuLayout(tuning.layout.value_or(CpuLayout()));
    m_scroller->setVisible(tuning.layout.has_value());
    m_noProfile->setVisible(!tuning.layout);
}

void TuningPage::showCpu(int cpu)
{
    const QRect area = m_map->cpuArea(cpu);
    m_scroller->ensureVisible(area.center().x(), area.center().y(), area.width(), area.height());
    QAccessibleAnnouncementEvent announcement(m_map, m_map->describeCpu(cpu));
    QAccessible::updateAccessibility(&announcement);
}

} // namespace slipway
