#include "views/pods/stepper.h"

#include "admission/plugins/plugin.h"
#include "views/pods/podcomparisons.h"
#include "views/pods/podrows.h"
#include "widgets/parts.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>

namespace slipway {
namespace {

QString describeStepEffect(const AdmissionStep &step, const PodTrace &trace)
{
    if (trace.isRefusedBy(step))
        return Stepper::tr("refuses");
    if (step.weight == StepWeight::Undecided)
        return Stepper::tr("unknown");
    if (step.weight == StepWeight::Warning)
        return Stepper::tr("warns");
    if (step.hasChanged())
        return Stepper::tr("changes the pod");
    if (step.phase == AdmissionPhase::Mutate)
        return Stepper::tr("no change");
    return Stepper::tr("passes");
}

} // namespace

Stepper::Stepper(QWidget *parent)
    : QWidget(parent)
    , m_previous(new QAction(themedIcon(u"left"), tr("Previous Step"), this))
    , m_next(new QAction(themedIcon(u"right"), tr("Next Step"), this))
    , m_steps(new QComboBox(this))
    , m_routine(new QCheckBox(tr("Routine changes"), this))
    , m_reason(new Banner(this))
    , m_sides(new SideBySide(this))
{
    m_previous->setToolTip(tr("The previous step that does something"));
    m_next->setToolTip(tr("The next step that does something"));
    m_steps->setAccessibleName(tr("Step"));
    m_steps->setMaxVisibleItems(30);
    m_steps->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_routine->setAccessibleName(m_routine->text());
    m_routine->setToolTip(
        tr("Also show what nearly every pod gets: API defaults, the token, priority and tolerations"));
    auto *bar = new HeaderBar(this);
    bar->addButton(m_previous);
    bar->add(m_steps, 1);
    bar->addButton(m_next);
    bar->add(m_routine);
    auto *layout = tightLayout<QVBoxLayout>(this);
    layout->addWidget(bar);
    layout->addWidget(m_reason);
    layout->addWidget(m_sides, 1);

    connect(m_previous, &QAction::triggered, this, [this] { showStep(stepBeside(-1)); });
    connect(m_next, &QAction::triggered, this, [this] { showStep(stepBeside(1)); });
    connect(m_steps, &QComboBox::activated, this, &Stepper::showComparison);
    connect(m_routine, &QCheckBox::toggled, this, &Stepper::showComparison);
    connect(m_reason, &Banner::actionTriggered, this, [this] { activateLine(1, 1); });
    connect(m_sides, &SideBySide::lineActivated, this, &Stepper::activateLine);
}

void Stepper::setTrace(const PodTracePtr &trace)
{
    const qsizetype chosen = currentStep() < trace->steps.size() ? currentStep() : -1;
    m_trace = trace;
    QStringList choices{tr("The whole chain")};
    for (const AdmissionStep &step : trace->steps) {
        const QString effect = describeStepEffect(step, *trace);
        choices.append(tr("%1. %2: %3").arg(QString::number(choices.size()), step.title(), effect));
    }
    setChoices(m_steps, choices, {});
    showStep(chosen);
}

void Stepper::showStep(qsizetype step)
{
    m_steps->setCurrentIndex(static_cast<int>(step) + 1);
    showComparison();
}

void Stepper::resizeEvent(QResizeEvent *event)
{
    QWidget::resizeEvent(event);
    // Admission mostly adds, so where lines must be cut, the left side can spare more.
    constexpr int roomyCharacters = 170;
    constexpr int marginCharacters = 8;
    const int characters = width() / m_sides->pane(1)->fontMetrics().horizontalAdvance(u'x');
    const int left = 2;
    const int right = characters < roomyCharacters ? 3 : 2;
    m_sides->setSideWeights(left, right);
    const int columns = characters * right / (left + right) - marginCharacters;
    if (std::exchange(m_columns, columns) != columns)
        showComparison();
}

qsizetype Stepper::currentStep() const
{
    return std::max(m_steps->currentIndex(), 0) - 1;
}

qsizetype Stepper::stepBeside(int direction) const
{
    for (qsizetype step = currentStep() + direction; step >= 0 && step < m_trace->steps.size(); step += direction) {
        if (m_trace->steps[step].hasNews())
            return step;
    }
    return -1;
}

ChainLayout Stepper::chainLayout() const
{
    return {m_routine->isChecked() ? RoutineChanges::Shown : RoutineChanges::Hidden, m_columns};
}

void Stepper::showComparison()
{
    if (!m_trace)
        return;
    const qsizetype step = currentStep();
    m_previous->setEnabled(step >= 0);
    m_next->setEnabled(stepBeside(1) >= 0);
    m_routine->setEnabled(step < 0);
    if (step < 0) {
        m_reason->say(Tone::Accent, {});
        m_sides->compare([trace = m_trace, layout = chainLayout()] { return wholeChainComparison(*trace, layout); });
        return;
    }
    const AdmissionStep &shown = m_trace->steps[step];
    // The view's own banner has the cause of a refusal.
    const bool hasOwnReason = shown.hasNews() && !m_trace->isRefusedBy(shown);
    m_reason->say(Tone::Accent, hasOwnReason ? shown.reason : shown.plugin->purpose.toString(),
                  shown.origin.file.isEmpty() ? QString() : tr("Show Cause"));
    m_sides->compare([trace = m_trace, step] { return stepComparison(*trace, step); });
}

void Stepper::activateLine(int side, int line)
{
    const qsizetype step = currentStep();
    emit placeRequested(step < 0 ? sourceOfPodLine(*m_trace, chainLayout(), side, line)
                                 : placeOfStep(m_trace->steps[step], *m_trace));
}

} // namespace slipway
