#include "shell/treecommands.h"

#include "host/disk.h"
#include "host/entries.h"
#include "shell/saving.h"
#include "widgets/prompts.h"

#include <QDir>
#include <QInputDialog>
#include <QLineEdit>

#include <algorithm>

namespace slipway {

TreeCommands::TreeCommands(Session &session, QWidget *window)
    : QObject(window)
    , m_session(session)
    , m_window(window)
{
}

void TreeCommands::askForPath(const QString &title, const QString &suggestion,
                              const std::function<void(const QString &)> &use)
{
    const QString top = m_session.path();
    const QString relative = QDir(top).relativeFilePath(suggestion);
    auto *dialog = new QInputDialog(m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(tr("Its name, or its path in the workspace:"));
    dialog->setTextValue(relative);
    connect(dialog, &QInputDialog::textValueSelected, this, [=, this](const QString &typed) {
        const QString path = QDir::cleanPath(joinPath(top, typed.trimmed()));
        if (path == top || !isWithin(path, top))
            tell(m_window, tr("Nothing was changed."), tr("Give a name inside the workspace."));
        else
            use(path);
    });
    dialog->open();

    // Typing replaces the name, and leaves its folder and extension.
    const QString name = fileNameOf(relative);
    auto *field = dialog->findChild<QLineEdit *>();
    field->setAccessibleName(tr("Path"));
    field->setSelection(relative.size() - name.size(), name.contains(u'.') ? name.lastIndexOf(u'.') : name.size());
}

void TreeCommands::create(const QString &neighbour)
{
    const QString folder = [&]() -> QString {
        if (neighbour.isEmpty())
            return m_session.path();
        if (inspect(neighbour).type == EntryType::Folder)
            return neighbour;
        return folderOf(neighbour);
    }();
    askForPath(tr("New File"), joinPath(folder, u"manifest.yaml"_s), [this](const QString &path) {
        emit placeRequested({.file = fileNameOf(path).contains(u'.') ? path : path + u".yaml"_s});
    });
}

void TreeCommands::rename(const QString &path)
{
    askForPath(tr("Rename or Move"), path, [this, path](const QString &target) {
        if (target != path)
            settleEdits(documentsWithin(path), m_session, m_window, [=, this] { move(path, target); });
    });
}

void TreeCommands::move(const QString &from, const QString &to)
{
    if (const auto moved = moveEntry(from, to); !moved) {
        tell(m_window, tr("%1 was not renamed.").arg(fileNameOf(from)), moved.error() + u'.');
        return;
    }
    QStringList opened;
    for (Document *document : documentsWithin(from)) {
        opened.append(to + document->path().sliced(from.size()));
        m_session.close(document);
    }
    m_session.reload();
    for (const QString &path : std::as_const(opened))
        emit placeRequested({.file = path});
}

void TreeCommands::remove(const QString &path)
{
    const QString name = fileNameOf(path);
    const auto removeForGood = [=, this](Reply reply) {
        if (reply != Reply::Accept)
            return;
        if (const auto removed = removeEntry(path))
            finishRemoval(path, tr("Deleted %1.").arg(name));
        else
            tell(m_window, tr("%1 was not deleted.").arg(name), removed.error() + u'.');
    };
    const auto moveToTrash = [=, this](Reply reply) {
        if (reply != Reply::Accept)
            return;
        if (inspect(path).type == EntryType::Missing)
            finishRemoval(path, tr("Dropped %1, which was never saved.").arg(name));
        else if (const auto moved = moveEntryToTrash(path))
            finishRemoval(path, tr("%1 is in the trash.").arg(name));
        else
            ask(m_window,
                {tr("Delete %1 for good?").arg(name),
                 tr("It cannot go to the trash: %1.").arg(moved.error()),
                 tr("Delete for Good"),
                 {}},
                removeForGood);
    };
    QString detail = inspect(path).type == EntryType::Folder ? tr("It goes to the trash, with all that it holds.")
                                                             : tr("It goes to the trash.");
    if (std::ranges::any_of(documentsWithin(path), &Document::isModified))
        detail += tr(" Your unsaved edits are lost.");
    ask(m_window, {tr("Delete %1?").arg(name), detail, tr("Delete"), {}}, moveToTrash);
}

void TreeCommands::finishRemoval(const QString &path, const QString &message)
{
    for (Document *document : documentsWithin(path))
        m_session.close(document);
    m_session.reload();
    emit messageRequested(message);
}

QList<Document *> TreeCommands::documentsWithin(const QString &path) const
{
    QList<Document *> documents = m_session.documents();
    documents.removeIf([&](const Document *document) { return !isWithin(document->path(), path); });
    return documents;
}

} // namespace slipway
