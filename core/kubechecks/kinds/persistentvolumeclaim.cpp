// Follows kubernetes/kubernetes, pkg/apis/core/validation/validation.go and pkg/api/persistentvolumeclaim/util.go.
#include "kubechecks/kinds/kindchecks.h"
#include "kubechecks/storage.h"

namespace slipway::kubechecks {
namespace {

/// Without a `dataSourceRef`, the server drops a `dataSource` that is neither a claim nor a snapshot.
bool dropsDataSource(const Value &spec)
{
    const QByteArray type = spec["dataSource"]["apiGroup"].utf8() + '/' + spec["dataSource"]["kind"].utf8();
    return !spec["dataSourceRef"].isSet()
        && !isAmong(type, {"/PersistentVolumeClaim", "snapshot.storage.k8s.io/VolumeSnapshot"});
}

void checkClaim(const Input &claim)
{
    const Input spec = claim["spec"];
    checkClaimSpec(spec, dropsDataSource(spec.value()) ? DataSource::Dropped : DataSource::Kept);
}

Value withClaimDefaults(const Value &claim)
{
    Value spec = dropsDataSource(claim["spec"]) ? claim["spec"].without("dataSource") : claim["spec"];
    if (spec["dataSourceRef"]["namespace"].isZero())
        spec = withDefault(withDefault(spec, {"dataSourceRef"}, spec["dataSource"]), {"dataSource"},
                           spec["dataSourceRef"]);
    return claim.with("spec", spec);
}

/// The cluster fills in the default class and the volume, and `oc apply` keeps them.
Value claimAsUpdate(const Value &written, const Previous &old)
{
    Value claim = written;
    for (const char *key : {"storageClassName", "volumeName"}) {
        if (old.isStored && !claim["spec"][key].isSet())
            claim = withValueFrom(claim, old.value, {"spec", key});
    }
    // The server copied the source into its twin field, and from there it comes back.
    if (!claim["spec"]["dataSource"].isSet() && !claim["spec"]["dataSourceRef"].isSet()
        && old["spec"]["dataSource"].isSet()) {
        for (const char *key : {"dataSource", "dataSourceRef"})
            claim = withValueFrom(claim, old.value, {"spec", key});
    }
    return claim;
}

void checkResize(const Input &size, const Previous &old)
{
    const Value &requested = old["spec"]["resources"]["requests"]["storage"];
    // An earlier manifest does not say whether its claim was bound. Most are.
    if (old["status"]["phase"].isSet() && old["status"]["phase"].utf8() != "Bound") {
        if (Quantity::of(size.value()) != Quantity::of(requested))
            size.refuse(Rule::SchemaImmutable, u"cannot change until the claim is bound"_s, replaceRemedy.toString());
        return;
    }
    const auto now = Quantity::of(size.value());
    const auto capacity = Quantity::of(old["status"]["capacity"]["storage"]);
    // An expansion that failed can be taken back in part.
    const bool isRecovery = size.has(KubeFeature::ShrinkableClaims) && capacity && now > capacity;
    if (now && now < Quantity::of(requested) && !isRecovery)
        size.refuseValue(Rule::SchemaImmutable, phrase(u"is less than the %1 of the existing claim", requested.utf8()),
                         u"A claim can only grow. Undo the change, or move the data to a new claim."_s);
}

void checkClaimUpdate(const Input &claim, const Previous &old)
{
    const Input spec = claim["spec"];
    checkResize(spec["resources"]["requests"]["storage"], old);
    Value before = withValueFrom(old["spec"], spec.value(), {"resources", "requests", "storage"});
    // These can be set once.
    if (!before["storageClassName"].isSet())
        before = withValueFrom(before, spec.value(), {"storageClassName"});
    before = withDefault(before, {"volumeName"}, spec["volumeName"].value());
    checkOthersUnchanged(spec, before, {"volumeAttributesClassName"},
                         u"Undo the change, or move the data to a new claim. Deleting this one may delete its volume.");
}

} // namespace

const KindChecks persistentVolumeClaimChecks{
    .kind = {groups::core, "PersistentVolumeClaim"},
    .check = checkClaim,
    .withDefaults = withClaimDefaults,
    .asUpdate = claimAsUpdate,
    .checkUpdate = checkClaimUpdate,
};

} // namespace slipway::kubechecks
