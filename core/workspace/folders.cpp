#include "workspace/folders.h"

#include "host/disk.h"

#include <QDir>

namespace slipway {
namespace {

QString absoluteFolder(const QString &folder)
{
    return QDir::cleanPath(QDir::current().absoluteFilePath(folder));
}

} // namespace

QString prefixOfFile(const QString &path)
{
    return path.first(path.lastIndexOf(u'/') + 1);
}

QString prefixOfFolder(const QString &folder)
{
    return joinPath(folder, {});
}

bool liesBelowAny(const QString &path, const QSet<QString> &prefixes)
{
    if (prefixes.isEmpty())
        return false;
    for (QString prefix = prefixOfFile(path); !prefix.isEmpty(); prefix = prefixOfFile(prefix.chopped(1))) {
        if (prefixes.contains(prefix))
            return true;
    }
    return prefixes.contains(QString());
}

QString nameOfFolder(const QString &folder)
{
    const QString name = fileNameOf(absoluteFolder(folder));
    return name.isEmpty() ? u"cluster"_s : name;
}

QStringList distinctNames(const QStringList &folders)
{
    QStringList names;
    for (const QString &folder : folders)
        names.append(nameOfFolder(folder));
    for (int parts = 2; parts <= limits::folderDepth; ++parts) {
        QHash<QString, qsizetype> counts;
        for (const QString &name : std::as_const(names))
            ++counts[name];
        if (counts.size() == names.size())
            break;
        for (qsizetype index = 0; index < names.size(); ++index) {
            if (counts.value(names[index]) > 1)
                names[index] = absoluteFolder(folders[index]).section(u'/', -parts, -1, QString::SectionSkipEmpty);
        }
    }
    return names;
}

QString pathBelowRoot(const QString &path, const Sources &sources)
{
    for (const ParsedRoot &root : sources.roots) {
        if (const QString prefix = prefixOfFolder(root.path); root.isFolder && path.startsWith(prefix))
            return path.sliced(prefix.size());
    }
    return path;
}

bool isKustomization(const ManifestFilePtr &file)
{
    return isKustomizationName(fileNameOf(file->source.path));
}

bool isInstallerFile(const ManifestFilePtr &file)
{
    return file->role == ManifestFile::Role::InstallConfig || file->role == ManifestFile::Role::AgentConfig;
}

QSet<QString> kustomizedFolders(const QList<ManifestFilePtr> &files)
{
    QSet<QString> prefixes;
    for (const ManifestFilePtr &file : files) {
        if (isKustomization(file))
            prefixes.insert(prefixOfFile(file->source.path));
    }
    return prefixes;
}

} // namespace slipway
