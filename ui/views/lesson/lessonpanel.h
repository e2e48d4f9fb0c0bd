#pragma once

#include "lesson/playing.h"
#include "views/view.h"

class QBoxLayout;
class QPushButton;
class QTextBrowser;

namespace slipway {

class ElidedLabel;

/// Shows one step of a lesson at a time: its text, the state of its checks, and the buttons to move on.
class LessonPanel : public View
{
    Q_OBJECT

public:
    explicit LessonPanel(QWidget *parent);

    /// The session must be opening a copy of the lesson's workspace, compared with a second copy.
    void begin(const Lesson &lesson);
    /// A horizontal panel has its checks and buttons beside the text.
    void setOrientation(Qt::Orientation orientation);
    void present(const Results &results) override;

signals:
    /// Shows the file, without taking the focus.
    void fileRequested(const slipway::Place &place);
    void finished(const QString &folder);
    void endRequested();

private:
    const LessonStep &step() const { return m_lesson.steps.at(m_step); }
    void showText();
    void goToStep(qsizetype index);
    void setStage();
    void showOutcomes(const QList<CheckOutcome> &outcomes);
    void showMe();
    void skip();
    void goOn();

    Lesson m_lesson;
    qsizetype m_step = 0;
    qsizetype m_furthest = 0;
    Results m_results;
    bool m_needsStage = false;
    LatestJob m_job;
    ElidedLabel *m_title = nullptr;
    QBoxLayout *m_body;
    QTextBrowser *m_text;
    QWidget *m_outcomes;
    QPushButton *m_back;
    QPushButton *m_showMe;
    QPushButton *m_skip;
    QPushButton *m_next;
};

} // namespace slipway
