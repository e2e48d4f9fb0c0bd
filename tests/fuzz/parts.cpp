#include "fuzz/parts.h"

#include "document/reader.h"

namespace slipway::fuzz {
namespace {

void collectPaths(const Field &parent, QList<FieldPath> &paths)
{
    // Aliases can make a million values of a few lines.
    constexpr qsizetype enough = 2000;
    for (const Field &child : parent.items() + parent.members()) {
        if (paths.size() == enough)
            return;
        paths.append(child.path());
        collectPaths(child, paths);
    }
}

} // namespace

QList<SourceFile> filesOf(const QByteArray &input)
{
    QList<SourceFile> files(1);
    for (const QByteArray &line : input.chopped(input.endsWith('\n') ? 1 : 0).split('\n')) {
        if (line.startsWith(fileMark))
            files.append({.path = QString::fromUtf8(line.sliced(fileMark.size()))});
        else
            files.last().bytes += line + '\n';
    }
    return files;
}

QByteArray inputOf(const QList<SourceFile> &files)
{
    QByteArray input;
    for (const auto &[path, bytes] : files)
        input += (path.isEmpty() ? QByteArray() : fileMark.toByteArray() + path.toUtf8() + '\n') + bytes;
    return input;
}

QList<FieldPath> pathsIn(const Value &root)
{
    QList<FieldPath> paths;
    collectPaths({root, {}, {}}, paths);
    return paths;
}

} // namespace slipway::fuzz
