#include "rendered.h"

#include "choices.h"

namespace slipway {

QCommandLineOption modeOption()
{
    return {u"mode"_s, u"cluster (the default), or bootstrap for what an install renders"_s, u"MODE"_s, u"cluster"_s};
}

QCommandLineOption poolOption()
{
    return {u"pool"_s, u"the MachineConfigPool or NodePool, such as worker"_s, u"NAME"_s};
}

Result<RenderedCluster> renderCluster(const Invocation &invocation, QStringView modeName)
{
    if (const QStringList choices = choicesOf(u"mode"); !choices.contains(modeName))
        return failure(u"There is no mode %1. Use %2.", quoted(modeName.toString()), alternatives(choices));
    return readCluster(invocation.request).transform([&](const ClusterPtr &cluster) {
        return untilExit(renderedOf(cluster, {.mode = modeName == u"cluster" ? Mode::Cluster : Mode::Bootstrap}));
    });
}

Result<const RenderedPool *> renderedPool(const Rendering &rendering, const QString &name)
{
    const RenderedPool *pool = name == u"worker" ? &rendering.workers() : rendering.pool(name);
    if (!pool)
        return failure(u"There is no pool %1. Use %2.", quoted(name), alternatives(rendering.poolNames()));
    if (!pool->isRendered())
        return failure(u"The pool %1 is not rendered. Fix the errors first.", name);
    return pool;
}

QString nameInJson(const QString &pool, const Rendering &rendering)
{
    if (pool == rendering.workersName)
        return u"worker"_s;
    return pool == u"worker" ? u"NodePool/worker"_s : pool;
}

Value textOrNull(const QString &text)
{
    return text.isEmpty() ? Value(nullptr) : Value(text);
}

} // namespace slipway
