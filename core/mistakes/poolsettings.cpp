#include "machineconfig/nodes.h"
#include "mistakes/checks.h"

namespace slipway {

Findings checkPoolSettings(const Pool &pool)
{
    Findings findings;
    const Field spec = pool.manifest["spec"];
    // Schema validation reports any other type.
    if (const auto limit = maxUnavailableOf(pool, 0); !limit && spec["maxUnavailable"]->isString())
        findings.append(limit.error());

    const Field field = spec["machineConfigSelector"];
    const auto selector = Selector::parse(field.value());
    if (!pool.isCustom() || !selector || selector->isEmpty())
        return findings;
    const auto selects = [&](const QString &role) { return selector->matches(Value::map({{labels::role, role}})); };
    const QString remedy = phrase(u"Select both roles: %1 In [worker, %2].", labels::role, pool.name);
    if (!selects(u"worker"_s)) {
        findings.append({Rule::PoolWithoutWorker, field.place(),
                         phrase(u"The pool %1 does not select the role worker, so its nodes get no kubelet unit. %2",
                                pool.name, remedy)});
    }
    if (!selects(pool.name)) {
        findings.append({Rule::PoolRoleMismatch, field.place(),
                         phrase(u"The pool %1 does not select the role of its own name, so what is generated for it, "
                                u"as from a KubeletConfig, never reaches its nodes. %2",
                                pool.name, remedy)});
    }
    return findings;
}

} // namespace slipway
