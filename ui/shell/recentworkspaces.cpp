#include "shell/recentworkspaces.h"

#include "host/disk.h"
#include "widgets/theme.h"

#include <QDir>
#include <QSettings>

namespace slipway {
namespace {

constexpr auto recentKey = "recent/workspaces";
constexpr qsizetype mostRecent = 6;

QString withTilde(const QString &path)
{
    const QString home = QDir::homePath();
    return home.size() > 1 && isWithin(path, home) ? u'~' + path.sliced(home.size()) : path;
}

} // namespace

RecentWorkspaces::RecentWorkspaces(QWidget *parent)
    : QMenu(tr("Open Rece&nt"), parent)
{
    addSeparator();
    addAction(tr("&Clear the List"), this, [this] {
        if (m_settings)
            m_settings->remove(recentKey);
        emit cleared();
    });
}

void RecentWorkspaces::keepIn(QSettings *settings)
{
    m_settings = settings;
}

QStringList RecentWorkspaces::stored() const
{
    if (!m_settings)
        return {};
    m_settings->sync();
    return m_settings->value(recentKey).toStringList();
}

void RecentWorkspaces::add(const QString &path)
{
    QStringList paths = QStringList{path} + stored();
    paths.removeDuplicates();
    if (m_settings)
        m_settings->setValue(recentKey, paths.mid(0, mostRecent));
}

void RecentWorkspaces::refresh(const QStringList &withUnsavedText)
{
    // One of the entries may have triggered this call.
    for (QAction *entry : std::exchange(m_entries, {})) {
        removeAction(entry);
        entry->deleteLater();
    }
    QStringList paths = withUnsavedText + stored();
    paths.removeDuplicates();
    for (const QString &path : paths.mid(0, std::max(mostRecent, withUnsavedText.size()))) {
        const EntryType type = inspect(path).type;
        const bool hasText = withUnsavedText.contains(path);
        if (type == EntryType::Missing && !hasText)
            continue;
        const QIcon icon = hasText ? themedIcon(u"warning", Tone::Warning)
                                   : themedIcon(type == EntryType::Folder ? u"folder"_s : u"file"_s);
        auto *entry = m_entries.emplace_back(new QAction(icon, withoutMnemonic(withTilde(path)), this));
        entry->setIconText(fileNameOf(path));
        entry->setStatusTip(hasText ? tr("Unsaved edits to recover · %1").arg(withTilde(path)) : withTilde(path));
        connect(entry, &QAction::triggered, this, [this, path] { emit chosen(path); });
    }
    insertActions(actions().first(), m_entries);
    menuAction()->setEnabled(!m_entries.isEmpty());
}

} // namespace slipway
