#include "views/files/filerows.h"

#include "analysis/differences.h"
#include "host/disk.h"
#include "sources/charts.h"
#include "sources/sourcetree.h"
#include "views/view.h"

#include <QCoreApplication>

#include <algorithm>

namespace slipway {
namespace {

struct Files {
    Q_DECLARE_TR_FUNCTIONS(Files)
};

constexpr QLatin1StringView builtPrefix("built ");

struct Marks {
    QHash<QString, Severity> worstByFile;
    QSet<QString> modifiedPaths;
    const UnmarkedRows &unmarked;
    const Results &results;
    const Sources &sources;
};

OutlineRow objectRow(const Object &object, const QString &key)
{
    return {.key = key, .cells = {{object.title()}}, .icon = u"object"_s, .place = object.place()};
}

/// A kustomization may have thousands of objects, of which an edit changes a few.
QList<OutlineRow> objectRows(const ManifestFile &file, const UnmarkedRow &earlier)
{
    const bool hasAsMany = earlier.row.children.size() == file.objects.size();
    QList<OutlineRow> rows = hasAsMany ? earlier.row.children : QList<OutlineRow>(file.objects.size());
    for (qsizetype index = 0; index < rows.size(); ++index) {
        const ObjectPtr &object = file.objects.at(index);
        if (hasAsMany && object == earlier.file->objects.at(index))
            continue;
        const OutlineRow row = objectRow(*object, phrase(u"%1#%2", file.source.path, index + 1));
        if (row.cells != rows.at(index).cells || row.place != rows.at(index).place)
            rows[index] = row;
    }
    return rows;
}

OutlineRow unmarkedRow(const ManifestFile &file, const UnmarkedRow &earlier)
{
    const QString &path = file.source.path;
    OutlineRow row{.key = path,
                   .cells = {{fileNameOf(path), file.isLeftOut() ? Tone::Muted : Tone::Normal}},
                   .icon = u"file"_s,
                   .place = {.file = path}};
    const QList<OutlineRow> objects = objectRows(file, earlier);
    QStringList titles;
    for (const OutlineRow &object : objects)
        titles.append(object.cells.first().text);
    if (objects.size() > 1)
        row.children = objects;
    row.toolTip =
        (fileNameOf(path) + u'\n' + (file.isLeftOut() ? file.findings.first().message : listed(titles))).trimmed();
    return row;
}

UnmarkedRows unmarkedRowsOf(const QList<ManifestFilePtr> &files, const UnmarkedRows &previous)
{
    UnmarkedRows rows;
    rows.reserve(files.size());
    for (const ManifestFilePtr &file : files) {
        const UnmarkedRow known = previous.value(file->source.path);
        rows.insert(file->source.path,
                    known.file == file.get() ? known : UnmarkedRow{file.get(), unmarkedRow(*file, known)});
    }
    return rows;
}

OutlineRow fileRow(const ManifestFile &file, const Marks &marks)
{
    const QString &path = file.source.path;
    OutlineRow row = marks.unmarked.value(path).row;
    if (marks.modifiedPaths.contains(path))
        row.cells.first() = {fileNameOf(path) + u" •"_s, Tone::Accent};
    else if (const FileState state = stateOfFile(marks.results, file); state != FileState::Same)
        row.cells.first() = {
            (state == FileState::Added ? Files::tr("%1 (new)") : Files::tr("%1 (changed)")).arg(fileNameOf(path)),
            Tone::Accent};
    if (const Severity worst = marks.worstByFile.value(path, Severity::Note); worst != Severity::Note) {
        row.iconTone = toneOf(worst);
        row.icon = iconNameOf(row.iconTone);
    }
    const WorkspaceRequest &request = marks.sources.request;
    const bool isChosen = request.valuesFiles.contains(path);
    if (isChosen
        || (request.rendersCharts && marks.sources.chartFiles.contains(path) && mayHoldValues(marks.sources, path))) {
        row.isChecked = isChosen;
        row.toolTip = Files::tr("%1\nHelm takes its values while it is ticked.").arg(fileNameOf(path));
    }
    return row;
}

/// The files come depth first, so the files of one folder are adjacent.
QList<OutlineRow> rowsBelow(const QString &folder, std::span<const ManifestFilePtr> files, const Marks &marks,
                            bool expands)
{
    QList<OutlineRow> folders;
    QList<OutlineRow> own;
    while (!files.empty()) {
        const QString &path = files.front()->source.path;
        const qsizetype slash = path.indexOf(u'/', folder.size() + 1);
        if (slash < 0) {
            own.append(fileRow(*files.front(), marks));
            files = files.subspan(1);
            continue;
        }
        const QString inner = path.first(slash);
        const auto end = std::ranges::find_if(
            files, [&](const ManifestFilePtr &file) { return !isWithin(file->source.path, inner); });
        OutlineRow row{.key = inner,
                       .cells = {{fileNameOf(inner)}},
                       .icon = u"folder"_s,
                       .startsExpanded = expands,
                       .children = rowsBelow(inner, {files.begin(), end}, marks, expands)};
        if (std::ranges::any_of(row.children,
                                [](const OutlineRow &child) { return child.cells.first().tone == Tone::Accent; }))
            row.cells.first().tone = Tone::Accent;
        row.iconTone = std::ranges::max(row.children, {}, &OutlineRow::iconTone).iconTone;
        if (row.iconTone >= Tone::Warning)
            row.icon += u'-' + iconNameOf(row.iconTone);
        folders.append(row);
        files = {end, files.end()};
    }
    return folders + own;
}

QList<ManifestFilePtr> clusterFilesOf(const Cluster &cluster)
{
    QList<ManifestFilePtr> files;
    for (const SourceFile &file : cluster.sources->disk.dump.files)
        files.append(cluster.sources->parsed.value(file.path));
    return files;
}

OutlineRow dumpRow(const SourceRoot &dump, const QList<ManifestFilePtr> &files, const Marks &marks)
{
    return {.key = u"cluster"_s,
            .cells = {{Files::tr("Cluster (read-only)")}},
            .icon = u"cluster"_s,
            .toolTip = dump.path,
            .isHeading = true,
            .children = rowsBelow(dump.isFolder ? dump.path : folderOf(dump.path), files, marks, false)};
}

/// Adds what is no manifest: the files of charts, and those that builds have read, such as a generator's.
QList<ManifestFilePtr> withOtherFiles(QList<ManifestFilePtr> files, const Sources &sources)
{
    QMap<QString, ManifestFilePtr> others = sources.chartFiles;
    for (const ManifestFilePtr &file : sources.tree->filesFromElsewhere()) {
        if (isWithin(file->source.path, sources.topFolder()))
            others.insert(file->source.path, file);
    }
    if (others.isEmpty())
        return files;
    // A rendered chart's Chart.yaml is among the files, with its objects.
    for (const ManifestFilePtr &file : std::as_const(files))
        others.remove(file->source.path);
    QMap<QStringList, ManifestFilePtr> depthFirst;
    for (const ManifestFilePtr &file : files + others.values())
        depthFirst.insert(file->source.path.split(u'/'), file);
    return depthFirst.values();
}

/// What builds have read from outside the workspace's folder, sorted by path.
QList<ManifestFilePtr> baseFilesOf(const Sources &sources)
{
    QList<ManifestFilePtr> files = sources.tree->filesFromElsewhere();
    files.removeIf([&](const ManifestFilePtr &file) { return isWithin(file->source.path, sources.topFolder()); });
    return files;
}

OutlineRow basesRow(const QList<ManifestFilePtr> &files, const Marks &marks, bool expands)
{
    QString top = folderOf(marks.sources.topFolder());
    while (top != folderOf(top)
           && !(isWithin(files.first()->source.path, top) && isWithin(files.last()->source.path, top)))
        top = folderOf(top);
    return {.key = u"bases"_s,
            .cells = {{Files::tr("Bases")}},
            .icon = u"layers"_s,
            .toolTip = Files::tr("What the kustomization takes from %1").arg(top),
            .isHeading = true,
            .startsExpanded = true,
            .children = rowsBelow(top, files, marks, expands)};
}

OutlineRow builtRow(const ManifestFile &built)
{
    OutlineRow row{.key = u"built"_s,
                   .cells = {{Files::tr("Built (read-only)")}},
                   .icon = u"layers"_s,
                   .isHeading = true,
                   .startsExpanded = true};
    for (const ObjectPtr &object : built.objects)
        row.children.append(objectRow(*object, phrase(u"%1%2", builtPrefix, row.children.size())));
    return row;
}

} // namespace

FileRows fileRows(const Results &results, const QSet<QString> &modifiedPaths, const FileRows &previous)
{
    constexpr qsizetype mostFilesToExpand = 40;
    const Cluster &cluster = *results.latest->cluster;
    const QList<ManifestFilePtr> dumpFiles = clusterFilesOf(cluster);
    const QList<ManifestFilePtr> files = withOtherFiles(listedFiles(cluster), *cluster.sources);
    const QList<ManifestFilePtr> baseFiles = baseFilesOf(*cluster.sources);
    const UnmarkedRows unmarked = unmarkedRowsOf(files + baseFiles + dumpFiles, previous.unmarked);
    Marks marks{.modifiedPaths = modifiedPaths, .unmarked = unmarked, .results = results, .sources = *cluster.sources};
    for (const Finding &finding : results.findings)
        marks.worstByFile.insert(
            finding.place.file,
            std::min(finding.severity, marks.worstByFile.value(finding.place.file, Severity::Note)));

    QList<OutlineRow> rows;
    for (const ManifestFilePtr &built : cluster.sources->disk.built)
        rows.append(builtRow(*built));
    rows += rowsBelow(cluster.sources->topFolder(), files, marks, files.size() <= mostFilesToExpand);
    if (!baseFiles.isEmpty())
        rows.append(basesRow(baseFiles, marks, baseFiles.size() <= mostFilesToExpand));
    if (!cluster.sources->disk.dump.path.isEmpty())
        rows.append(dumpRow(cluster.sources->disk.dump, dumpFiles, marks));
    return {rows, unmarked, results.latest->cluster};
}

ObjectPtr builtObjectAt(const QString &key, const Cluster &cluster)
{
    const bool isBuilt = key.startsWith(builtPrefix) && !cluster.sources->disk.built.isEmpty();
    return isBuilt ? cluster.sources->disk.built.first()->objects.value(key.sliced(builtPrefix.size()).toInt())
                   : nullptr;
}

} // namespace slipway
