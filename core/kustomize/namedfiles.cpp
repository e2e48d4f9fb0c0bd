#include "kustomize/namedfiles.h"

#include "sources/kustomization.h"

namespace slipway::kustomize {
namespace {

constexpr qsizetype longestPath = 4096;

} // namespace

QStringList possiblePathsIn(const Value &value)
{
    QStringList paths;
    if (const QByteArray &text = value.utf8(); !text.isEmpty() && text.size() <= longestPath && !text.contains('\n'))
        paths.append(toText(text.sliced(text.indexOf('=') + 1)));
    for (const Value &item : value.items())
        paths += possiblePathsIn(item);
    for (const Value::Member &member : value.members())
        paths += possiblePathsIn(member.value);
    return paths;
}

QList<ManifestFilePtr> filesNamedFrom(const SourceTree &tree, const QString &folder)
{
    QList<ManifestFilePtr> files;
    QSet<QString> seen;
    QStringList pending{folder};
    while (!pending.isEmpty()) {
        const QString named = pending.takeFirst();
        const QString path = tree.typeOf(named) == EntryType::Folder ? tree.kustomizationIn(named) : named;
        if (tree.typeOf(path) != EntryType::File || seen.contains(tree.realPathOf(path)))
            continue;
        seen.insert(tree.realPathOf(path));
        const ManifestFilePtr file = tree.file(path).value_or(nullptr);
        if (!file)
            continue;
        files.append(file);
        if (file->role != ManifestFile::Role::Kustomization)
            continue;
        for (const QString &relative : possiblePathsIn(file->document.value()))
            pending.append(pathFrom(*file, relative));
    }
    return files;
}

} // namespace slipway::kustomize
