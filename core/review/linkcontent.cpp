#include "review/linkcontent.h"

#include "host/disk.h"
#include "sources/sourcetree.h"

#include <QDir>

#include <algorithm>

namespace slipway {
namespace {

bool isComparedAnyway(const QString &real, const Sources &sources)
{
    return std::ranges::any_of(sources.roots,
                               [&](const ParsedRoot &root) { return root.isFolder && root.realFolder() == real; });
}

void collectManifests(const QString &path, const QString &below, const Sources &sources, LinkContent &content)
{
    const SourceTree &tree = *sources.tree;
    const QString real = tree.realPathOf(path);
    if (isComparedAnyway(real, sources) || sources.commitView.ignores(real, u"/"_s))
        return;
    if (tree.typeOf(path) == EntryType::File)
        content.manifests.insert(below, readFile(path).value_or(QByteArray()));
    if (tree.typeOf(path) != EntryType::Folder || below.count(u'/') >= limits::folderDepth)
        return;
    for (const DiskEntry &entry : listFolder(path).value_or(QList<DiskEntry>())) {
        const bool counts = entry.type == EntryType::Folder ? !entry.isLink : isManifestName(entry.name);
        if (counts && !entry.name.startsWith(u'.'))
            collectManifests(joinPath(path, entry.name), joinPath(below, entry.name), sources, content);
    }
}

} // namespace

LinkContent contentBehindLink(const QString &link, const Sources &sources)
{
    LinkContent content{.target = QFileInfo(link).readSymLink()};
    const auto holdsTarget = [real = realPath(link)](const ParsedRoot &root) {
        return root.isFolder && isWithin(real, root.realFolder());
    };
    // An absolute link leads to the same place from both sides of a comparison.
    if (QDir::isRelativePath(content.target) && std::ranges::none_of(sources.roots, holdsTarget))
        collectManifests(link, {}, sources, content);
    return content;
}

} // namespace slipway
