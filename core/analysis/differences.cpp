#include "analysis/differences.h"

#include "host/disk.h"
#include "textdiff/textdiff.h"

namespace slipway {
namespace {

/// Where the baseline would have that file. Empty if it has no place for it.
QString pathInBaseline(const Results &results, const QString &path)
{
    const Baseline &baseline = results.baselineSource;
    const Sources &now = *results.latest->cluster->sources;
    if (baseline.cluster == results.latest->cluster || now.isDumpFile(path))
        return {};
    switch (baseline.state.kind) {
    case ManifestState::Kind::LastSave:
        return now.unsaved.contains(path) ? path : QString();
    case ManifestState::Kind::Folder:
        return isWithin(path, now.topFolder()) ? baseline.state.name + path.sliced(now.topFolder().size()) : QString();
    case ManifestState::Kind::MergeBase:
        return baseline.checkout->counterpartOf(path);
    case ManifestState::Kind::OtherCluster:
    case ManifestState::Kind::Running:
        break;
    }
    return {};
}

QStringList linesToCompare(const LineIndex &index)
{
    QStringList lines;
    for (int number = 1; number <= index.lineCount(); ++number)
        lines.append(QString::fromUtf8(index.line(number)));
    return lines;
}

} // namespace

FileState stateOfFile(const Results &results, const ManifestFile &file)
{
    const QString path = pathInBaseline(results, file.source.path);
    if (path.isEmpty())
        return FileState::Same;
    const ManifestFilePtr old = results.baselineSource.cluster->sources->fileAt(path);
    if (!old)
        return inspect(path).type == EntryType::Missing ? FileState::Added : FileState::Same;
    return old->source.bytes == file.source.bytes ? FileState::Same : FileState::Changed;
}

ChangedLines changedLinesOf(const Results &results, const QString &path)
{
    // A comparison after each pause in typing would keep a core busy.
    constexpr qsizetype largestToCompare = 2 << 20;
    const Sources &now = *results.latest->cluster->sources;
    const ManifestFilePtr file = now.fileAt(path);
    if (!file || file->source.bytes.size() > largestToCompare || stateOfFile(results, *file) == FileState::Same)
        return {};
    const LineIndex old = results.baselineSource.cluster->sources->linesOf(pathInBaseline(results, path));
    ChangedLines changed;
    int nextLine = 1;
    for (const DiffRow &row : diffLines(linesToCompare(old), linesToCompare(now.linesOf(path)))) {
        if (row.lines[1] == DiffRow::noLine) {
            changed.afterRemoval.insert(nextLine);
            continue;
        }
        if (row.isChanged)
            changed.written.insert(nextLine);
        ++nextLine;
    }
    return changed;
}

} // namespace slipway
