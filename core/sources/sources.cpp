#include "sources/sources.h"

#include "host/disk.h"
#include "sources/filenames.h"
#include "sources/sourcetree.h"

#include <algorithm>

namespace slipway {

bool CommitView::ignores(const QString &realPath, const QString &realFolder) const
{
    for (QString path = realPath; path.size() > realFolder.size(); path = folderOf(path)) {
        if (ignored.contains(path))
            return true;
    }
    return false;
}

SourceRoot CommitView::appliedTo(SourceRoot root) const
{
    if (ignored.isEmpty() || !root.isFolder)
        return root;
    const QString realRoot = realPath(root.path);
    const qsizetype prefix = joinPath(root.path, {}).size();
    const auto isIgnored = [&](const QString &path) {
        return !isSettingsName(path.mid(prefix)) && ignores(joinPath(realRoot, path.mid(prefix)), realRoot);
    };
    root.files.removeIf([&](const SourceFile &file) { return isIgnored(file.path); });
    root.findings.removeIf([&](const Finding &finding) { return isIgnored(finding.place.file); });
    root.charts.removeIf([&](const Chart &chart) { return isIgnored(chart.chartFile()); });
    return root;
}

ManifestFilePtr Sources::fileAt(const QString &path) const
{
    if (ManifestFilePtr file = parsed.value(path))
        return file;
    if (ManifestFilePtr file = chartFiles.value(path))
        return file;
    return tree ? tree->fileFromElsewhere(path) : nullptr;
}

QByteArray Sources::bytesOf(const QString &file) const
{
    const ManifestFilePtr found = fileAt(file);
    return found ? found->source.bytes : QByteArray();
}

LineIndex Sources::linesOf(const QString &file) const
{
    const ManifestFilePtr found = fileAt(file);
    return found ? found->lines.get() : LineIndex();
}

bool Sources::isDumpFile(const QString &file) const
{
    return !disk.dump.path.isEmpty() && isWithin(file, disk.dump.path) && !ownPaths.contains(file);
}

bool Sources::lacksGatherNamespaces() const
{
    return disk.dump.lacksNamespaces || std::ranges::any_of(disk.roots, &SourceRoot::lacksNamespaces);
}

QString Sources::topFolder() const
{
    const SourceRoot &root = disk.roots.first();
    return root.isFolder ? root.path : folderOf(root.path);
}

QString Sources::withShortPaths(QString text) const
{
    if (const QString &dump = disk.dump.path; !dump.isEmpty() && folderOf(dump).size() > 1)
        text.replace(dump, fileNameOf(dump));
    const QString top = topFolder();
    return top.size() > 1 ? text.remove(top + u'/') : text;
}

} // namespace slipway
