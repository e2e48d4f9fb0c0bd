#include "lesson/playing.h"

#include "document/encoding.h"
#include "document/reader.h"
#include "host/disk.h"
#include "workspace/workspace.h"

#include <algorithm>

namespace slipway {
namespace {

/// As a JSON merge patch: mappings merge, null removes, and anything else replaces.
QList<ValueChange> changesToMerge(const Value &patch, const Value &present, const FieldPath &path = {})
{
    QList<ValueChange> changes;
    for (const auto &[key, value] : patch.members()) {
        const Value wanted = value.isSet() ? value : Value();
        if (value.isMap() && present[key].isMap())
            changes += changesToMerge(value, present[key], path + FieldPath{key});
        else if (present[key] != wanted)
            changes.append({path + FieldPath{key}, wanted});
    }
    return changes;
}

class LessonPlayer
{
public:
    explicit LessonPlayer(const Lesson &lesson)
        : m_request{.paths = {lesson.workspaceFolder()}}
    {
    }

    Result<void> begin()
    {
        return analyse().transform([this] { m_start = m_now; });
    }

    PlayedStep play(const LessonStep &step)
    {
        if (m_ignoresGates != step.ignoresGatesAtBootstrap()) {
            m_ignoresGates = !m_ignoresGates;
            reviewAgain(m_now.cluster);
        }
        const bool wasMet = std::ranges::all_of(runChecks(step.checks, m_now, m_start), &CheckOutcome::isMet);
        for (const LessonEdit &edit : step.edits) {
            if (const auto made = make(edit); !made)
                return {{}, made.error()};
        }
        PlayedStep played{runChecks(step.checks, m_now, m_start)};
        if (!std::ranges::all_of(played.outcomes, &CheckOutcome::isMet))
            played.fault = u"A check is not met. Change the step's edit, or the check."_s;
        else if (wasMet && !step.edits.isEmpty())
            played.fault = u"No check tells whether the step's edit was made. Add one that only the edit meets."_s;
        else if (const QString open = joinPath(m_request.paths.first(), step.file);
                 !step.file.isEmpty() && !m_now.cluster->sources->parsed.contains(open))
            played.fault = phrase(u"The workspace has no file %1 to open.", step.file);
        return played;
    }

private:
    Result<void> analyse()
    {
        const ReadOptions options{.unsaved = m_edited, .previous = m_now.cluster ? m_now.cluster->sources : nullptr};
        return readWorkspace(m_request, options)
            .and_then([](const WorkspacePtr &all) { return clusterOf(all, all->plans.first(), UnusedFiles::Covered); })
            .transform([this](const ClusterPtr &cluster) { reviewAgain(cluster); });
    }

    void reviewAgain(const ClusterPtr &cluster)
    {
        const QList<Kind> ignored = m_ignoresGates ? QList{kinds::featureGate} : QList<Kind>();
        m_now = review(cluster, {.findsDrift = true, .bootstrapIgnores = ignored});
    }

    Result<void> make(const LessonEdit &edit)
    {
        return editFor(edit, *m_now.cluster).and_then([this](const FileEdit &change) {
            m_edited.insert(change.file, applied(decoded(m_now.cluster->sources->bytesOf(change.file)), change.edit));
            return analyse();
        });
    }

    WorkspaceRequest m_request;
    QHash<QString, QByteArray> m_edited;
    bool m_ignoresGates = false;
    Review m_start;
    Review m_now;
};

} // namespace

Result<FileEdit> editFor(const LessonEdit &edit, const Cluster &cluster)
{
    const QString path = joinPath(cluster.sources->topFolder(), edit.file);
    const QByteArray bytes = cluster.sources->bytesOf(path);
    if (edit.text) {
        const QByteArray text = decoded(bytes);
        return FileEdit{path, {{1, 1}, LineIndex(text).positionOf(text.size()), *edit.text}};
    }
    for (const ParsedDocument &document : parseDocuments(bytes).documents) {
        if (document.root.isMap() && (edit.object.isEmpty() || Object(document.root, path).title() == edit.object))
            return editFields(cluster, {document.root, path, {}}, changesToMerge(edit.merge, document.root));
    }
    return failure(u"%1 has no %2 to change. Undo your edits of it, or start the lesson again.", edit.file,
                   edit.object.isEmpty() ? u"mapping"_s : edit.object);
}

Result<QList<PlayedStep>> playLesson(const Lesson &lesson)
{
    LessonPlayer player(lesson);
    return player.begin().transform([&] {
        QList<PlayedStep> played;
        for (const LessonStep &step : lesson.steps) {
            if (!played.emplace_back(player.play(step)).fault.isEmpty())
                break;
        }
        return played;
    });
}

} // namespace slipway
