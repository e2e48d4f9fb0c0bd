// Follows kubernetes/kubernetes, pkg/apis/core/validation/validation.go.
#include "kubechecks/kinds/resourcequota.h"

#include "kubechecks/kinds/kindchecks.h"
#include "kubechecks/resources.h"

namespace slipway::kubechecks {
namespace {

bool scopeCovers(QByteArrayView scope, QByteArrayView resource)
{
    if (scope == "VolumeAttributesClass")
        return isAmong(resource, {"persistentvolumeclaims", "requests.storage"});
    return resource == "pods"
        || (scope != "BestEffort"
            && isAmong(resource, {"cpu", "memory", "requests.cpu", "requests.memory", "limits.cpu", "limits.memory"}));
}

/// `names` are the scopes of `list`, which is `scopes` or the expressions of `scopeSelector`.
void checkScopes(const Input &list, const std::vector<Input> &names, const Value &hard)
{
    QSet<QByteArray> scopes;
    for (const Input &name : names) {
        const bool isKnown = (name.text() == "VolumeAttributesClass" && name.has(KubeFeature::VolumeAttributesScope))
            || name.requireChoice({"Terminating", "NotTerminating", "BestEffort", "NotBestEffort", "PriorityClass",
                                   "CrossNamespacePodAffinity"});
        if (!isKnown || !name->isString() || scopes.contains(name.text()))
            continue;
        scopes.insert(name.text());
        const auto misfit = std::ranges::find_if(hard.members(), [&](const Value::Member &limit) {
            return isStandardQuotaResource(limit.key) && !scopeCovers(name.text(), limit.key);
        });
        if (misfit != hard.members().end())
            name.refuseValue(Rule::SchemaCombination, phrase(u"cannot limit %1", misfit->key),
                             u"Move that resource to a quota without this scope."_s);
    }
    for (const QByteArray &scope : {"BestEffort"_ba, "Terminating"_ba}) {
        if (scopes.contains(scope) && scopes.contains("Not" + scope))
            list.refuse(Rule::SchemaCombination, phrase(u"has both %1 and Not%1, so it matches no pod", scope),
                        u"Keep one of them."_s);
    }
}

void checkResourceQuotaUpdate(const Input &quota, const Previous &old)
{
    const auto scopesOf = [](const Value &spec) {
        const QStringList scopes = spec["scopes"].toStrings();
        return QSet<QString>(scopes.begin(), scopes.end());
    };
    if (scopesOf(quota["spec"].value()) != scopesOf(old["spec"]))
        checkUnchanged(quota["spec"]["scopes"], old["spec"]["scopes"]);
}

} // namespace

void checkQuotaSpec(const Input &spec)
{
    const Input hard = spec["hard"];
    for (const Input &limit : hard.members()) {
        checkQuotaResourceName(limit, limit.key());
        checkResourceAmount(limit);
    }
    checkScopes(spec["scopes"], spec["scopes"].items(), hard.value());
    const Input requirements = spec["scopeSelector"]["matchExpressions"];
    std::vector<Input> names;
    for (const Input &requirement : requirements.items()) {
        names.push_back(requirement["scopeName"]);
        const bool hasValues = isAmong(names.back().text(), {"PriorityClass", "VolumeAttributesClass"});
        if (hasValues ? requirement["operator"].requireChoice({"In", "NotIn", "Exists", "DoesNotExist"})
                      : requirement["operator"].requireChoice({"Exists"}))
            checkValueCount(requirement);
    }
    checkScopes(requirements, names, hard.value());
}

const KindChecks resourceQuotaChecks{
    .kind = {groups::core, "ResourceQuota"},
    .check = [](const Input &quota) { checkQuotaSpec(quota["spec"]); },
    .checkUpdate = checkResourceQuotaUpdate,
};

} // namespace slipway::kubechecks
