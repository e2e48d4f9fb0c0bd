#include "shell/recoverybanner.h"

#include "host/disk.h"
#include "session/session.h"
#include "views/editor/versionsdialog.h"
#include "widgets/prompts.h"

namespace slipway {

RecoveryBanner::RecoveryBanner(Session &session, QWidget *parent)
    : Banner(parent)
    , m_session(session)
{
    connect(&session, &Session::opened, this, &RecoveryBanner::offer);
    connect(this, &Banner::actionTriggered, this, [this] { reviewNext(textsOfWorkspace()); });
}

void RecoveryBanner::keepUnsavedTextIn(const QString &folder)
{
    m_recovery = new Recovery(m_session, folder, this);
    connect(m_recovery, &Recovery::failed, this, [this](const QString &reason) {
        say(Tone::Warning, tr("Unsaved text would not survive a crash, so save often. %1.").arg(reason), tr("Got It"));
    });
    offer();
}

QStringList RecoveryBanner::workspacesWithText() const
{
    QStringList workspaces;
    for (const RecoveredText &text : m_recovery ? m_recovery->leftBehind() : QList<RecoveredText>())
        workspaces.append(text.workspace);
    workspaces.removeDuplicates();
    return workspaces;
}

QList<RecoveredText> RecoveryBanner::textsOfWorkspace() const
{
    if (!m_recovery || m_session.path().isEmpty())
        return {};
    QList<RecoveredText> texts = m_recovery->leftBehind();
    texts.removeIf([&](const RecoveredText &text) {
        return text.workspace != m_session.path() && !isWithin(text.file, m_session.path());
    });
    return texts;
}

void RecoveryBanner::offer()
{
    QStringList names;
    for (const RecoveredText &text : textsOfWorkspace())
        names.append(fileNameOf(text.file));
    names.removeDuplicates();
    say(Tone::Warning,
        names.isEmpty() ? QString() : tr("Slipway ended before your edits to %1 were saved.").arg(listed(names, 4)),
        tr("Recover…"));
}

void RecoveryBanner::reviewNext(QList<RecoveredText> texts)
{
    offer();
    if (texts.isEmpty())
        return;
    const RecoveredText text = texts.takeFirst();
    const auto restore = [=, this] {
        if (const auto restored = m_recovery->restore(text); !restored) {
            tell(window(), tr("The text was not restored."),
                 tr("%1 Your text is still in %2.").arg(restored.error(), text.record));
            return;
        }
        emit placeRequested({.file = text.file});
        reviewNext(texts);
    };
    const auto discard = [=, this] {
        Recovery::discard(text);
        reviewNext(texts);
    };
    const auto onDisk = bytesOnDisk(text.file);
    const QString explanation = text.startedFrom(onDisk)
        ? tr("Restoring puts these edits to %1 back into the editor. The file changes only when you save.")
        : tr("%1 has changed on disk since these edits were made, so they may undo that change.");
    (new VersionsDialog(
         {.path = text.file,
          .explanation = explanation.arg(fileNameOf(text.file)),
          .titles = {onDisk ? tr("On disk") : tr("Not on disk"),
                     tr("Unsaved, from %1").arg(locale().toString(text.time.toLocalTime(), QLocale::ShortFormat))},
          .utf8 = {decoded(onDisk.value_or(QByteArray())), decoded(text.bytes)},
          .ways = {{tr("&Restore"), restore}, {tr("&Discard"), discard}}},
         window()))
        ->open();
}

} // namespace slipway
