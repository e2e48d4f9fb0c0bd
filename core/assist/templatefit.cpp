#include "assist/templatefit.h"

#include "document/jsonwriter.h"
#include "document/reader.h"
#include "host/disk.h"
#include "kube/selector.h"

namespace slipway {
namespace {

constexpr const char *kubeletSettingsKey = "kubeletconfig.experimental";

/// The templates pick their pool by its one label.
QByteArray poolIn(const Value &poolLabels)
{
    return poolLabels.members().value(0).key.mid(QByteArrayView(labels::poolPrefix).size());
}

/// The user's object of that kind which configures the pool's kubelets, or null.
ObjectPtr configuring(Kind kind, const QByteArray &pool, const Review &review)
{
    const RenderedPool *rendered = review.rendering.pool(toText(pool));
    const Value poolLabels = rendered ? rendered->pool.labels() : Value::map({{labels::poolPrefix + pool, ""}});
    const bool isHosted = review.cluster->topology == Topology::Hosted;
    for (const ObjectPtr &object : review.cluster->all(kind)) {
        const Value &spec = object->value["spec"];
        const Value &written = spec["machineConfigPoolSelector"];
        const auto selector =
            Selector::parse(object->is(kinds::kubeletConfig) ? written : Value::map({{"matchLabels", written}}));
        const bool selects = (selector && !selector->isEmpty() && selector->matches(poolLabels))
            || spec["nodeSelector"][QByteArray("node-role.kubernetes.io/" + pool)].exists();
        // In a hosted cluster, worker stands for every NodePool.
        if (object->isUsers() && (selects || (isHosted && pool == "worker")))
            return object;
    }
    return nullptr;
}

Result<FileEdit> addToProfile(const Value &settings, const Object &profile, const Cluster &cluster)
{
    const Value &annotation = profile.annotation(kubeletSettingsKey);
    Value merged = annotation.isSet() ? parseFirstDocument(annotation.utf8()) : Value::map();
    if (!merged.isMap())
        return failure(u"The annotation %1 of %2 cannot be read. Fix that first.", kubeletSettingsKey, profile.title());
    for (const auto &[key, value] : settings.members())
        merged = merged.with(key, value);
    return editObject(cluster, profile, {{{"metadata", "annotations", kubeletSettingsKey}, toCompactJson(merged)}});
}

QByteArray withOwnPool(QByteArray profile, const QByteArray &name, const Object &rival)
{
    QByteArray pool = readFile(u":/templates/pool.yaml"_s).value();
    const QByteArray example = parseFirstDocument(pool)["metadata"]["name"].utf8();
    const QString why = phrase(u"# A pool takes one KubeletConfig, and worker has %1.\n"
                               u"# So the profile has a pool of its own. Give its nodes this role.\n",
                               rival.name.simplified());
    return why.toUtf8() + pool.replace(example, name) + "---\n" + profile.replace("/worker:", '/' + name + ':');
}

} // namespace

Result<FileEdit> addFittingTemplate(ManifestTemplate manifest, const Review &review)
{
    const Cluster &cluster = *review.cluster;
    const Object added(parseFirstDocument(manifest.text), {});
    const Value &selector = added.value["spec"]["machineConfigPoolSelector"];
    if (added.is(kinds::kubeletConfig)) {
        if (const ObjectPtr profile = configuring(kinds::performanceProfile, poolIn(selector["matchLabels"]), review))
            return addToProfile(added.value["spec"]["kubeletConfig"], *profile, cluster);
    } else if (added.is(kinds::performanceProfile)) {
        const QByteArray pool = poolIn(selector);
        const ObjectPtr rival = configuring(kinds::kubeletConfig, pool, review);
        if (rival && (pool != "worker" || cluster.topology == Topology::Hosted || review.rendering.pool(added.name)))
            return failure(u"A pool takes one KubeletConfig or one profile, and %1 has %2. Remove that, add the "
                           u"profile, and then add the kubelet settings again: they go into the profile.",
                           pool, rival->title());
        if (rival)
            manifest.text = withOwnPool(manifest.text, added.name.toUtf8(), *rival);
    }
    return addFromTemplate(manifest, cluster, review.release);
}

} // namespace slipway
