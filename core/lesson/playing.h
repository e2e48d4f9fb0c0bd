#pragma once

#include "editing/fileedit.h"
#include "lesson/checks.h"
#include "lesson/lesson.h"

namespace slipway {

/// Turns a lesson's edit into a file edit, for a copy of the lesson's workspace.
Result<FileEdit> editFor(const LessonEdit &edit, const Cluster &cluster);

struct PlayedStep {
    QList<CheckOutcome> outcomes;
    QString fault; ///< Why the step does not work. Empty if it does.
};

/// Makes each step's edits, in memory, and runs its checks. It stops after the first step that does not work.
Result<QList<PlayedStep>> playLesson(const Lesson &lesson);

} // namespace slipway
