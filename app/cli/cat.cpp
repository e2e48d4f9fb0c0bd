#include "rendered.h"

#include "machineconfig/nodefiles.h"

namespace slipway {
namespace {

Result<QByteArray> fileOnNodes(const RenderedPool &pool, const QString &path)
{
    const QMap<QString, NodeEntry> entries = nodeEntriesOf(pool);
    if (!entries.contains(path))
        return failure(u"No config of the pool %1 writes %2.%3", pool.pool.name, quoted(path),
                       didYouMean(path, entries.keys()));
    return contentsOf(entries[path]).transform_error([&](const QString &cause) {
        return phrase(u"Cannot show %1: %2.", path, cause);
    });
}

Outcome runCat(const Invocation &invocation)
{
    if (!invocation.has(u"pool") || !invocation.has(u"path"))
        return failure(u"cat needs --pool and --path. See \"slipway cat --help\".");
    return renderCluster(invocation, invocation.option(u"mode")).transform([&](const RenderedCluster &result) {
        printFindings(invocation.err, result.findings(), {result.cluster.get()});
        const auto contents =
            renderedPool(result.rendering, invocation.option(u"pool")).and_then([&](const RenderedPool *pool) {
                return fileOnNodes(*pool, invocation.option(u"path"));
            });
        if (contents)
            invocation.out.writeBytes(*contents);
        else
            invocation.err.line({{u"slipway: "_s, Ink::Red}, {contents.error()}});
        return contents ? ExitStatus::Clean : ExitStatus::Errors;
    });
}

} // namespace

Command catCommand()
{
    return {u"cat"_s,
            u"Print a file as the nodes of a pool get it"_s,
            {poolOption(),
             {u"path"_s, u"the file on the node; units are under /etc/systemd/system"_s, u"FILE"_s},
             modeOption()},
            {u"cat manifests --pool worker --path /etc/kubernetes/kubelet.conf"_s},
            runCat};
}

} // namespace slipway
