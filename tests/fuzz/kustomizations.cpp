#include "fuzz/targets.h"

#include "fuzz/parts.h"
#include "kustomize/builder.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <algorithm>

namespace slipway::fuzz {
namespace {

/// The files stand in for unsaved text in an empty folder, which is also the bound of what may be read.
Build buildOf(const QList<SourceFile> &files, SourcesPtr &previous)
{
    static const QTemporaryDir folder;
    static const QRegularExpression plainPath(uR"(\A(?:\w+/){0,3}\w[\w.-]*\z)"_s);
    ReadOptions reading{.previous = previous, .topFolder = folder.path()};
    for (const auto &[name, bytes] : files) {
        if (name.contains(plainPath))
            reading.unsaved.insert(folder.filePath(name), bytes);
    }
    previous = readSources({.paths = {folder.path()}}, reading).value();
    return buildKustomization(*previous, folder.filePath(u"overlay"_s));
}

bool hasOnlyKnownFiles(const Value &value, qsizetype fileCount)
{
    return !holdsForAnyPart(value, [&](const Value &part) { return part.position().file >= fileCount; });
}

Result<void> checkBuild(const Build &build)
{
    if (std::ranges::contains(build.findings, Rule::KustomizeFailed, &Finding::rule) && !build.objects.isEmpty())
        return failure(u"a build failed, and still gave objects");
    for (const Finding &finding : build.findings) {
        if (finding.place.file.isEmpty())
            return failure(u"a finding has no file: %1", finding.message);
    }
    for (const ObjectPtr &object : build.objects) {
        if (!hasOnlyKnownFiles(object->value, object->files.size()))
            return failure(u"a value of %1 comes from a file that the object does not list", object->title());
    }
    return {};
}

} // namespace

Result<void> buildOverlay(const QByteArray &input)
{
    const QList<SourceFile> files = filesOf(input);
    SourcesPtr none;
    const Build fresh = buildOf(files, none);
    if (files.isEmpty())
        return checkBuild(fresh);

    // The same, after a snapshot in which one file had another's text, or lacked one byte.
    const qsizetype edited = input.size() % files.size();
    const QByteArray &text = files.at(edited).bytes;
    const QByteArray shortened = QByteArray(text).remove(input.size() / 7 % std::max(text.size(), qsizetype{1}), 1);
    for (const QByteArray &before : {files.at(input.size() / 7 % files.size()).bytes, shortened}) {
        QList<SourceFile> earlier = files;
        earlier[edited].bytes = before;
        SourcesPtr previous;
        buildOf(earlier, previous);
        const Build kept = buildOf(files, previous);
        if (!std::ranges::equal(fresh.objects, kept.objects, &Value::isWrittenLike, &Object::value, &Object::value)
            || !std::ranges::equal(fresh.findings, kept.findings, {}, &Finding::place, &Finding::place))
            return failure(u"a build after an edit differs from a fresh one");
    }
    return checkBuild(fresh);
}

Result<void> runJsonPatch(const QByteArray &input)
{
    const QList<SourceFile> files = filesOf(input);
    if (files.size() < 2)
        return {};
    SourcesPtr none;
    return checkBuild(
        buildOf({{u"overlay/kustomization.yaml"_s, "resources: [a.yaml]\npatches: [{path: b.yaml, target: {}}]"},
                 {u"overlay/a.yaml"_s, files.at(files.size() - 2).bytes},
                 {u"overlay/b.yaml"_s, files.last().bytes}},
                none));
}

} // namespace slipway::fuzz
