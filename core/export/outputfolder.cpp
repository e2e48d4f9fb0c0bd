#include "export/outputfolder.h"

#include "export/installersfiles.h"
#include "export/targets.h"
#include "host/disk.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

/// All that any target writes into.
constexpr auto exportFolders = std::to_array<QStringView>(
    {u"", u"manifests", u"openshift", u"management", u"guest", u"payload-manifests/featuregates"});

/// Why not even --force may write at this path, or nothing.
QString lastingObstacleAt(const QString &folder, const QString &path)
{
    if (passesThroughLink(folder, path))
        return u"A symbolic link is on this path, and Slipway never writes through one. Remove it."_s;
    if (inspect(joinPath(folder, path)).type == EntryType::Folder)
        return u"A folder is where this file belongs. Move it away."_s;
    return {};
}

/// Why a planned file may not be written, or nothing.
QString obstacleTo(const FileToWrite &file, const QByteArrayList &recorded, const ExportOptions &options)
{
    const QString path = joinPath(options.folder, file.path);
    if (QString obstacle = lastingObstacleAt(options.folder, file.path); !obstacle.isEmpty())
        return obstacle;
    if ((options.force && !isInstallersFile(file.path)) || inspect(path).type == EntryType::Missing)
        return {};
    const QByteArray digest = recordDigestOfFile(path);
    if (recorded.contains(digest) || digest == recordDigestOf(file.bytes))
        return {};
    return phrase(u"This file %1, and the export would replace it. %2",
                  recorded.isEmpty() ? "is not Slipway's" : "was edited since the last export",
                  isInstallersFile(file.path)
                      ? "It may hold the only copy of a credential, so nothing forces that. Move it away."
                      : "Move it away, or export with --force.");
}

/// Decides on each file of an earlier export that is no longer planned.
void planStaleFiles(const QString &folder, StaleFiles stale, ExportPlan &plan)
{
    OwnDigests unplanned = plan.recorded;
    for (const FileToWrite &file : std::as_const(plan.files))
        unplanned.remove(file.path);
    QStringList stillWanted;
    for (const auto &[path, digests] : unplanned.asKeyValueRange()) {
        const QString file = joinPath(folder, path);
        if (inspect(file).type == EntryType::Missing)
            continue;
        const QByteArray digest = recordDigestOfFile(file);
        const bool isOwn = digests.contains(digest);
        if (isOwn && stale == StaleFiles::Removed) {
            plan.removals.append(path);
            continue;
        }
        plan.kept.insert(path, {isOwn ? digest : digests.last()});
        if (stale == StaleFiles::Kept && !digest.isEmpty())
            stillWanted.append(path);
        plan.findings.append(
            {Rule::ExportStaleKept,
             {.file = file},
             isOwn
                 ? u"This file stays, since its object may be in a source that was left out. Mend that source, or remove this file."_s
                 : u"This file is no longer part of the export, but it was edited, so it stays. Remove it if it is not needed."_s});
    }
    keepInKustomizations(stillWanted, folder, plan);
}

Result<void> replaceFiles(const QString &folder, const ExportPlan &plan)
{
    OwnDigests oldAndNew = plan.recorded;
    OwnDigests after = plan.kept;
    for (const FileToWrite &file : plan.files) {
        const QByteArray digest = recordDigestOf(file.bytes);
        oldAndNew[file.path].append(digest);
        after.insert(file.path, {digest});
    }
    for (const QStringView below : exportFolders)
        removeLeftovers(folder, below.toString());

    // All is on the disk before the first rename, so a full one changes nothing.
    QList<FileToWrite> files{recordFile(pendingRecordName, oldAndNew)};
    files << plan.files << recordFile(exportRecordName, after);
    if (auto written = writeFiles(folder, files); !written)
        return written;
    for (const QString &path : plan.removals) {
        if (auto removed = removeFile(folder, path); !removed)
            return removed;
    }
    return removeFile(folder, pendingRecordName);
}

} // namespace

void checkOutputFolder(const ExportOptions &options, StaleFiles stale, ExportPlan &plan)
{
    const auto refuse = [&](const QString &path, const QString &obstacle) {
        if (!obstacle.isEmpty())
            plan.findings.append({Rule::ExportWouldOverwrite, {.file = joinPath(options.folder, path)}, obstacle});
    };
    plan.recorded = readExportRecords(options.folder);
    planStaleFiles(options.folder, stale, plan);
    for (const FileToWrite &file : std::as_const(plan.files)) {
        if (leadsDownOnly(file.path) && std::ranges::contains(exportFolders, folderOf(file.path)))
            refuse(file.path, obstacleTo(file, plan.recorded.value(file.path), options));
        else
            plan.findings.append(
                {Rule::ExportBadName,
                 {},
                 phrase(u"%1 cannot be written: a name in it holds a slash or a control character. Correct that name.",
                        file.path)});
    }
    for (const QLatin1StringView name : exportRecordNames)
        refuse(name, lastingObstacleAt(options.folder, name));
}

Result<void> writeOutputFolder(const QString &folder, const ExportPlan &plan)
{
    const FolderLock lock(folder);
    // The plan holds only for the folder as it was when the plan was made.
    if (lock.isRefused() || readExportRecords(folder) != plan.recorded)
        return failure(u"Another export is writing into %1, or just has. Export again when it is done.", folder);
    return replaceFiles(folder, plan).transform_error([](const QString &cause) {
        return phrase(u"Cannot write %1. Free some space, or choose another folder.", cause);
    });
}

} // namespace slipway
