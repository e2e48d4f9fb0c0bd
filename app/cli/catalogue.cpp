#include "command.h"

#include "cataloguing/cataloguing.h"
#include "host/disk.h"

#include <algorithm>

namespace slipway {
namespace {

/// Removes the files of groups that no release has any more.
Result<void> removeOutdated(const QString &folder, const QByteArray &oldList, const QList<FileToWrite> &written)
{
    for (const QByteArray &line : oldList.split('\n')) {
        const QString name = fileNameOf(toText(line.trimmed()));
        if (!name.endsWith(u".yaml") || std::ranges::contains(written, name, &FileToWrite::path))
            continue;
        if (Result<void> removed = removeFile(folder, name); !removed)
            return removed;
    }
    return {};
}

QByteArray summaryOf(const NewCatalogue &catalogue)
{
    QString text;
    for (const auto &[digest, rule] : catalogue.missingRules.asKeyValueRange())
        text +=
            phrase(u"missing %1 %2 %3: %4\n", digest, rule.kind, rule.path.isEmpty() ? "."_ba : rule.path, rule.source);
    QStringList releases;
    std::ranges::transform(catalogue.releases, std::back_inserter(releases), &Version::toString);
    text += phrase(u"Read %1. The catalogue has %2, each version counted. %3 of %4 are missing.\n", listed(releases),
                   counted(catalogue.kindCount, u"kind"), catalogue.missingRules.size(),
                   counted(catalogue.ruleCount, u"CEL rule"));
    return text.toUtf8();
}

Outcome runCatalogue(const Invocation &invocation)
{
    const QStringList &paths = invocation.request.paths;
    const QString out = invocation.option(u"out");
    if (paths.size() != 1 || out.isEmpty())
        return failure(u"catalogue needs one folder of CRDs and OpenAPI documents, and --out DIR.");
    const Result<NewCatalogue> catalogue = makeCatalogue(paths.first());
    if (!catalogue)
        return std::unexpected(catalogue.error());
    const QByteArray oldList = readFile(joinPath(out, u"files.cmake"_s)).value_or(QByteArray());
    return writeFiles(out, catalogue->files)
        .and_then([&] { return removeOutdated(out, oldList, catalogue->files); })
        .transform([&] {
            invocation.out.writeBytes(summaryOf(*catalogue));
            return ExitStatus::Clean;
        });
}

} // namespace

Command catalogueCommand()
{
    return {u"catalogue"_s,
            u"Turn releases' CRDs and OpenAPI into the catalogue of kinds, for Slipway's maintainers"_s,
            {{u"out"_s, u"the folder to write the catalogue to"_s, u"DIR"_s}},
            {u"catalogue upstream-schemas --out resources/schemas/catalogue"_s},
            runCatalogue,
            {u"text"_s}};
}

} // namespace slipway
