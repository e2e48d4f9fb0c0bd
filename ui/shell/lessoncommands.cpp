#include "shell/lessoncommands.h"

#include "host/disk.h"
#include "shell/saving.h"
#include "widgets/prompts.h"
#include "widgets/theme.h"

#include <QAction>
#include <QFileDialog>
#include <QSettings>

#include <algorithm>

namespace slipway {

LessonCommands::LessonCommands(Session &session, QWidget *window)
    : QObject(window)
    , m_session(session)
    , m_window(window)
{
    // Each folder's name starts with its place in the list, as in "1-gate-life".
    for (const DiskEntry &entry : listFolder(u":/lessons"_s).value_or(QList<DiskEntry>())) {
        const Lesson lesson = readLesson(u":/lessons/"_s + entry.name).value_or(Lesson());
        QAction *action = m_bundled.emplace_back(
            new QAction(themedIcon(u"lesson", Tone::Accent), withoutMnemonic(lesson.title), this));
        action->setObjectName(entry.name.section(u'-', 1));
        action->setData(lesson.folder);
        action->setStatusTip(lesson.summary);
        connect(action, &QAction::triggered, this, [this, action] { askThenStart(action->objectName()); });
    }
}

void LessonCommands::markDone(const QString &folder)
{
    const auto found = std::ranges::find(m_bundled, QVariant(folder), &QAction::data);
    if (found == m_bundled.end())
        return;
    (*found)->setIcon(themedIcon(u"good", Tone::Good));
    (*found)->setStatusTip(tr("Done. %1").arg(readLesson(folder).value_or(Lesson()).summary));
    if (m_settings)
        m_settings->setValue(u"lessonsDone/"_s + (*found)->objectName(), true);
    emit marksChanged();
}

void LessonCommands::keepIn(QSettings *settings)
{
    for (const QAction *action : std::as_const(m_bundled)) {
        if (settings->value(u"lessonsDone/"_s + action->objectName()).toBool())
            markDone(action->data().toString());
    }
    m_settings = settings;
}

void LessonCommands::chooseFolder()
{
    auto *dialog = new QFileDialog(m_window, tr("Open a Lesson's Folder"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    connect(dialog, &QFileDialog::fileSelected, this, &LessonCommands::askThenStart);
    dialog->open();
}

void LessonCommands::askThenStart(const QString &nameOrFolder)
{
    settleEdits(m_session.modifiedDocuments(), m_session, m_window, [this, nameOrFolder] {
        if (const auto begun = start(nameOrFolder); !begun)
            tell(m_window, tr("The lesson cannot be opened."), begun.error());
    });
}

Result<void> LessonCommands::start(const QString &nameOrFolder)
{
    const auto bundled = std::ranges::find(m_bundled, nameOrFolder, &QObject::objectName);
    const auto lesson = readLesson(bundled == m_bundled.end() ? nameOrFolder : (*bundled)->data().toString());
    if (!lesson)
        return std::unexpected(lesson.error());
    auto scratch = std::make_unique<QTemporaryDir>();
    if (!scratch->isValid())
        return failure(u"Cannot make a temporary folder: %1.", scratch->errorString());
    // The second copy stays as it is, so that consequences count from the start, whatever is saved.
    const QString workspace = scratch->filePath(u"lesson"_s);
    const QString baseline = scratch->filePath(u"the start"_s);
    return copyWorkspaceOf(*lesson, workspace)
        .and_then([&] { return copyWorkspaceOf(*lesson, baseline); })
        .transform([&] {
            m_session.openScratch(workspace, baseline);
            m_scratch = std::move(scratch);
            emit started(*lesson);
        });
}

} // namespace slipway
