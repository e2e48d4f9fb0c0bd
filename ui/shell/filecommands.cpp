#include "shell/filecommands.h"

#include "host/disk.h"
#include "lesson/viewnames.h"
#include "session/example.h"
#include "shell/newworkspacedialog.h"
#include "shell/saving.h"
#include "views/export/exportdialog.h"
#include "widgets/prompts.h"

#include <QDir>

namespace slipway {

FileCommands::FileCommands(Session &session, QWidget *window)
    : QObject(window)
    , m_session(session)
    , m_window(window)
{
}

void FileCommands::open(const QString &path)
{
    settleEdits(m_session.modifiedDocuments(), m_session, m_window, [this, path] { m_session.open(path); });
}

void FileCommands::openFolder()
{
    choosePath(tr("Open a Folder of Manifests"), QFileDialog::Directory, &FileCommands::open);
}

void FileCommands::openFile()
{
    choosePath(tr("Open One Manifest"), QFileDialog::ExistingFile, &FileCommands::open);
}

void FileCommands::openExample(Example example)
{
    const auto folder = exampleFolder(example);
    if (!folder) {
        tell(m_window, tr("The example could not be copied."), folder.error());
        return;
    }
    open(*folder);
    emit viewRequested(viewNames::preview);
}

void FileCommands::newWorkspace()
{
    auto *dialog = new NewWorkspaceDialog(QDir::homePath(), m_window);
    connect(dialog, &NewWorkspaceDialog::created, this, &FileCommands::open);
    dialog->open();
}

void FileCommands::closeWorkspace()
{
    settleEdits(m_session.modifiedDocuments(), m_session, m_window, [this] { m_session.closeWorkspace(); });
}

void FileCommands::attachDump()
{
    choosePath(tr("Attach the Output of \"oc get mc -o yaml\""), QFileDialog::ExistingFile, &FileCommands::attach);
}

void FileCommands::attachMustGather()
{
    choosePath(tr("Attach a Must-Gather or a Folder of Dumps"), QFileDialog::Directory, &FileCommands::attach);
}

void FileCommands::detachCluster()
{
    attach({});
}

void FileCommands::attach(const QString &path)
{
    WorkspaceRequest request = m_session.request();
    request.dump = path;
    m_session.choose("cluster", path.isEmpty() ? Value() : QDir(m_session.path()).relativeFilePath(realPath(path)),
                     request);
}

void FileCommands::exportWorkspace()
{
    openExport(likelyExportTarget(*m_session.results().latest->cluster));
}

void FileCommands::openExport(ExportTarget target)
{
    auto *dialog = new ExportDialog(m_session, target, m_window);
    connect(dialog, &ExportDialog::placeRequested, this, &FileCommands::placeRequested);
    connect(dialog, &ExportDialog::exported, this, &FileCommands::messageRequested);
    dialog->open();
}

void FileCommands::close(Document *document)
{
    settleEdits({document}, m_session, m_window, [this, document] { m_session.close(document); });
}

void FileCommands::choosePath(const QString &title, QFileDialog::FileMode mode,
                              void (FileCommands::*use)(const QString &))
{
    auto *dialog = new QFileDialog(m_window, title, folderOf(m_session.path()));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    connect(dialog, &QFileDialog::fileSelected, this, use);
    dialog->open();
}

} // namespace slipway
