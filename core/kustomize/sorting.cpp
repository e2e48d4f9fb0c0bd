// Follows api/internal/builtins/SortOrderTransformer.go of kubernetes-sigs/kustomize.
#include "kustomize/sorting.h"

#include <algorithm>
#include <tuple>

namespace slipway::kustomize {
namespace {

QHash<QString, qsizetype> ranksOfKinds(const Value &custom)
{
    static const QStringList usualFirst =
        u"Namespace ResourceQuota StorageClass CustomResourceDefinition ServiceAccount PodSecurityPolicy Role "
        "ClusterRole RoleBinding ClusterRoleBinding ConfigMap Secret Endpoints Service LimitRange PriorityClass "
        "PersistentVolume PersistentVolumeClaim Deployment StatefulSet CronJob PodDisruptionBudget"_s.split(u' ');
    static const QStringList usualLast{u"MutatingWebhookConfiguration"_s, u"ValidatingWebhookConfiguration"_s};
    const QStringList first = custom.exists() ? custom["orderFirst"].toStrings() : usualFirst;
    const QStringList last = custom.exists() ? custom["orderLast"].toStrings() : usualLast;
    QHash<QString, qsizetype> ranks;
    for (qsizetype index = 0; index < first.size(); ++index)
        ranks.insert(first.at(index), index - first.size());
    for (qsizetype index = 0; index < last.size(); ++index)
        ranks.insert(last.at(index), index + 1);
    return ranks;
}

} // namespace

QList<qsizetype> outputOrder(BuildJob &job, const Field &options, const ResourceSet &resources)
{
    QList<qsizetype> indexes = resources.indexes();
    const QByteArray order = options->exists() ? options["order"]->utf8() : "legacy"_ba;
    const Value custom = options["legacySortOptions"].value();
    if (order != "legacy") {
        if (order != "fifo" || custom.exists())
            job.fail(options, u"This is no order. Write order: legacy, or order: fifo without legacySortOptions."_s);
        return indexes;
    }
    const QHash<QString, qsizetype> ranks = ranksOfKinds(custom);
    const auto orLast = [](const QByteArray &text, const char *mark) {
        return text.isEmpty() ? QByteArray(mark) : text;
    };
    QList<std::tuple<qsizetype, bool, QByteArray, QByteArray>> keys(resources.size());
    for (const qsizetype index : std::as_const(indexes)) {
        const ResourceId &id = resources.at(index).id;
        const bool isOtherNamespaceKind = id.type.kind == "Namespace" && !id.type.group.isEmpty();
        keys[index] = {ranks.value(toText(id.type.kind)), isOtherNamespaceKind,
                       orLast(id.type.group, "~G") + '_' + orLast(id.type.version, "~V") + '_' + id.type.kind,
                       orLast(id.nameSpace, "~X") + '|' + id.name};
    }
    std::ranges::stable_sort(indexes, [&](qsizetype left, qsizetype right) { return keys.at(left) < keys.at(right); });
    return indexes;
}

} // namespace slipway::kustomize
