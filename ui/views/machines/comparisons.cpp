#include "views/machines/comparisons.h"

#include "document/positions.h"
#include "document/reader.h"
#include "document/yamlwriter.h"
#include "host/disk.h"
#include "machineconfig/provenance.h"
#include "machineconfig/readable.h"

#include <QCoreApplication>

namespace slipway {
namespace {

struct Sides {
    Q_DECLARE_TR_FUNCTIONS(Sides)
};

using Against = MachineSubject::Against;
using Part = MachineSubject::Part;

RenderedPool poolIn(const Rendering &rendering, const QString &name)
{
    const RenderedPool *pool = rendering.pool(name);
    if (!pool && name == u"worker")
        pool = rendering.pool(rendering.workersName);
    return pool ? *pool : RenderedPool();
}

std::array<RenderedPool, 2> poolsOf(const MachineSubject &subject, const Results &results)
{
    const RenderedPool now = poolIn(results.shown->rendering, subject.pool);
    if (subject.against == Against::Source)
        return {sourceAlone(now, subject.source), now};
    if (subject.against == Against::Pool)
        return {poolIn(results.shown->rendering, subject.otherPool), now};
    return {poolIn(subject.against == Against::Bootstrap ? results.shown->bootstrap : results.baseline->rendering,
                   subject.pool),
            now};
}

std::array<QString, 2> sideNames(const MachineSubject &subject, const Results &results, const RenderedPool &left)
{
    if (subject.against == Against::Source)
        return {left.sources.isEmpty() ? QString() : left.sources.first()->name, Sides::tr("Rendered")};
    if (subject.against == Against::Pool)
        return {subject.otherPool, subject.pool};
    if (subject.against == Against::Bootstrap)
        return {Sides::tr("Bootstrap"), Sides::tr("Cluster")};
    return results.baselineName().isEmpty() ? std::array{Sides::tr("Last save"), Sides::tr("With your edits")}
                                            : std::array{results.baselineName(), Sides::tr("This workspace")};
}

Result<QString> fileText(const MachineSubject &subject, const RenderedPool &pool)
{
    const QMap<QString, NodeEntry> entries = nodeEntriesOf(pool);
    if (!entries.contains(subject.path))
        return std::unexpected(Sides::tr("no config of this pool writes it"));
    if (entries[subject.path].isSecret() && !subject.revealsSecrets)
        return std::unexpected(Sides::tr("it holds credentials. Choose Reveal Secrets to see it"));
    if (entries[subject.path].hasUnknownText && pool.filledFrom.contains(subject.path))
        return Sides::tr("# Not the file: Slipway lacks this template's text.\n# The cluster fills it from:\n")
            + describeValues(pool.filledFrom[subject.path],
                             subject.revealsSecrets ? Secrets::Revealed : Secrets::Masked);
    const auto text = contentsOf(entries[subject.path]).transform(readableText);
    return subject.revealsSecrets ? text : text.transform(withSecretTextMasked);
}

Result<QString> textOf(const MachineSubject &subject, const RenderedPool &pool, bool isSource)
{
    if (!pool.isRendered())
        return std::unexpected(Sides::tr("the pool is not rendered"));
    switch (subject.part) {
    case Part::Path:
        return fileText(subject, pool);
    case Part::KernelArguments: {
        const QString arguments = pool.spec["kernelArguments"].toStrings().join(u'\n');
        return subject.revealsSecrets ? arguments : withSecretTextMasked(arguments);
    }
    case Part::Manifest:
        break;
    }
    const Value manifest =
        isSource ? machineConfigManifest(pool.sources.first()->name, {}, pool.spec) : pool.manifest();
    return QString::fromUtf8(
        toCanonicalYaml(readableManifest(manifest, subject.revealsSecrets ? Secrets::Revealed : Secrets::Masked)));
}

} // namespace

Comparison comparisonOf(const MachineSubject &subject, const Results &results)
{
    const auto pools = poolsOf(subject, results);
    const auto names = sideNames(subject, results, pools[0]);
    const QString what = [&]() -> QString {
        if (subject.part == Part::Path)
            return fileNameOf(subject.path);
        if (subject.part == Part::Manifest)
            return Sides::tr("the manifest");
        return Sides::tr("the kernel arguments");
    }();
    Comparison comparison{
        .key = phrase(u"%1 %2 %3 %4 %5", subject.pool, what, subject.path, names[0], subject.source),
        .path = subject.part == Part::Manifest ? u"rendered.yaml"_s : subject.path,
    };
    for (const size_t side : {0, 1}) {
        const Result<QString> text = textOf(subject, pools.at(side), side == 0 && subject.against == Against::Source);
        comparison.texts.at(side) = text.value_or(QString());
        comparison.titles.at(side) = text ? names.at(side) : Sides::tr("%1: %2").arg(names.at(side), text.error());
        comparison.notice = text ? Sides::tr("There is nothing in %1.").arg(what)
                                 : Sides::tr("Cannot show %1: %2.").arg(what, text.error());
    }
    if (subject.part == Part::Path && comparison.titles == names)
        comparison.titles[0] = subject.against == Against::Pool
            ? phrase(u"%1 · %2", names[0], what)
            : Sides::tr("%1 · %2 of %3").arg(names[0], what, subject.pool);

    const QString title = [&]() -> QString {
        if (subject.part == Part::Path)
            return subject.path;
        if (subject.part == Part::Manifest)
            return (pools[1].isExact ? Sides::tr("%1 (exact)") : Sides::tr("%1 (not exact)"))
                .arg(pools[1].renderedName.get());
        return Sides::tr("Kernel arguments");
    }();
    const QString sameAs = [&]() -> QString {
        if (subject.against == Against::Source)
            return Sides::tr("as %1 gives it").arg(names[0]);
        if (subject.against == Against::Bootstrap)
            return Sides::tr("the same at bootstrap");
        if (subject.against == Against::Pool)
            return Sides::tr("the same in %1").arg(subject.otherPool);
        return Sides::tr("unchanged");
    }();
    comparison.titleIfSame = phrase(u"%1 · %2", title, sameAs);
    return comparison;
}

Place sourceOfLine(const MachineSubject &subject, const Results &results, const Comparison &comparison, int side,
                   int line)
{
    const RenderedPool pool = poolsOf(subject, results).at(side);
    if (subject.part == Part::KernelArguments)
        return writersOfKernelArguments(pool).value(line - 1).place;
    const Value text = parseFirstDocument(comparison.texts.at(side).toUtf8());
    if (subject.part == Part::Manifest)
        return sourceOfRenderedField(pool, pathAtLine(text, line));
    return sourceOfFileField(pool, subject.path, pathAtLine(text, line));
}

MachineSubject kubeletConfSubject()
{
    return {.pool = u"worker"_s, .part = Part::Path, .path = nodePaths::kubeletConf};
}

} // namespace slipway
