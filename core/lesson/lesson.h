#pragma once

#include "document/field.h"
#include "finding/phrase.h"

// A lesson is a folder with `lesson.md` and a small `cluster/`. docs/lessons.md describes the format.
namespace slipway {

inline constexpr int lessonFormat = 1;

/// What "Show Me" does to one file: it writes the whole text, or merges values into one mapping.
struct LessonEdit {
    QString file; ///< Relative to the workspace.
    QString object; ///< "Kind/name"; empty for the file's first document.
    Value merge;
    std::optional<QByteArray> text;
};

struct LessonStep {
    QString title;
    QString text; ///< Markdown.
    int line = 0; ///< The line of the step's heading.
    QString view;
    QStringList subject; ///< What the view is to bring forward.
    QString file; ///< The file to open in the editor.
    QList<LessonEdit> edits;
    QList<Value> checks; ///< See "lesson/checks.h".

    bool isAboutBootstrap() const { return subject.contains(u"bootstrap"); }
    bool ignoresGatesAtBootstrap() const { return subject.contains(u"ignoring-gates"); }
};

struct Lesson {
    QString folder;
    QString title;
    QString summary;
    QList<LessonStep> steps;

    QString file() const;
    QString workspaceFolder() const;
};

/// The error starts with the file and line.
Result<Lesson> readLesson(const QString &folder);

/// Copies the lesson's workspace, without its links. A large one is refused.
Result<void> copyWorkspaceOf(const Lesson &lesson, const QString &destination);

} // namespace slipway
