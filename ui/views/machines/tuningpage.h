#pragma once

#include "tuning/pooltuning.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QScrollArea;

namespace slipway {

class CpuMap;
class ElidedLabel;

/// One pool's TuneD profile, the processor that its kernel arguments are for, and the picture of its CPUs.
class TuningPage : public QWidget
{
    Q_OBJECT

public:
    explicit TuningPage(QWidget *parent);

    void setTuning(const PoolTuning &tuning);

signals:
    void placeRequested(const slipway::Place &place);
    /// Without a processor, Slipway is to work it out.
    void processorChosen(std::optional<slipway::Processor> processor);

private:
    void showCpu(int cpu);

    ElidedLabel *m_summary = nullptr;
    QComboBox *m_processor;
    QScrollArea *m_scroller;
    CpuMap *m_map;
    QLabel *m_noProfile;
    int m_shownChoice = 0;
};

} // namespace slipway
