#pragma once

#include "views/pods/podcomparisons.h"

#include <QWidget>

class QCheckBox;
class QComboBox;

namespace slipway {

class Banner;
class SideBySide;

/// A pod before and after the whole chain, or one step of it.
class Stepper : public QWidget
{
    Q_OBJECT

public:
    explicit Stepper(QWidget *parent);

    /// Stays at the chosen step if this pod reaches it.
    void setTrace(const PodTracePtr &trace);
    void showStep(qsizetype step);

signals:
    void placeRequested(const slipway::Place &place);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    /// -1 for the whole chain.
    qsizetype currentStep() const;
    /// The nearest step in that direction that does something, or -1.
    qsizetype stepBeside(int direction) const;
    ChainLayout chainLayout() const;
    void showComparison();
    void activateLine(int side, int line);

    PodTracePtr m_trace;
    int m_columns = ChainLayout().columns; ///< How many characters fit into the right pane.
    QAction *m_previous;
    QAction *m_next;
    QComboBox *m_steps;
    QCheckBox *m_routine;
    Banner *m_reason;
    SideBySide *m_sides;
};

} // namespace slipway
