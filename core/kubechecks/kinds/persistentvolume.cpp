// Follows kubernetes/kubernetes, pkg/apis/core/validation/validation.go.
#include "kubechecks/kinds/kindchecks.h"
#include "kubechecks/pod/scheduling.h"
#include "kubechecks/storage.h"

#include <QDir>

namespace slipway::kubechecks {
namespace {

/// The order is the server's, which decides where it reports a second source.
const Words persistentSources{"hostPath",
                              "gcePersistentDisk",
                              "awsElasticBlockStore",
                              "glusterfs",
                              "flocker",
                              "nfs",
                              "rbd",
                              "quobyte",
                              "cephfs",
                              "iscsi",
                              "cinder",
                              "fc",
                              "flexVolume",
                              "azureFile",
                              "vsphereVolume",
                              "photonPersistentDisk",
                              "portworxVolume",
                              "azureDisk",
                              "scaleIO",
                              "local",
                              "storageos",
                              "csi"};

void checkCapacity(const Input &capacity)
{
    if (capacity["storage"].require(u"Write the volume's size, such as 10Gi."))
        checkAmountPositive(capacity["storage"]);
    for (const Input &entry : capacity.members()) {
        if (entry.key() != "storage")
            entry.forbid(u"in a volume's capacity", u"Keep only storage.");
    }
}

void checkCsiVolume(const Input &csi)
{
    csi["volumeHandle"].require(u"Write the id by which the driver knows the volume.");
    for (const Input &secret : csi.setAmong({"controllerPublishSecretRef", "controllerExpandSecretRef",
                                             "nodePublishSecretRef", "nodeExpandSecretRef"})) {
        if (secret.key() != "nodePublishSecretRef") // A pod's volume has that one too.
            secret["name"].requireForm(NameForm::DnsSubdomain);
        secret["namespace"].requireForm(NameForm::DnsLabel);
    }
}

void checkPersistentVolume(const Input &volume)
{
    const Input spec = volume["spec"];
    requireAccessModes(spec["accessModes"]);
    checkCapacity(spec["capacity"]);
    spec["storageClassName"].checkForm(NameForm::DnsSubdomain);
    spec["volumeMode"].checkChoice({"Filesystem", "Block"});
    const Input reclaim = spec["persistentVolumeReclaimPolicy"];
    reclaim.checkChoice({"", "Retain", "Delete", "Recycle"});
    if (reclaim.text() == "Recycle" && QDir::cleanPath(spec["hostPath"]["path"]->toString()) == u"/")
        reclaim.refuseValue(Rule::SchemaCombination, u"would wipe the whole host"_s, u"Write Retain."_s);

    const Input affinity = spec["nodeAffinity"];
    if (affinity && affinity["required"].require(u"Add it, with nodeSelectorTerms."))
        checkNodeSelector(affinity["required"]);
    if (spec["local"])
        affinity.require(u"A local volume needs it. Say which node has the disk.");
    if (spec.setAmong(persistentSources).empty())
        spec.requireOneOf({"csi", "nfs", "local", "hostPath", "iscsi", "fc"});
    else if (const Input source = spec.requireOneOf(persistentSources))
        checkStorageSource(source);
    if (spec["csi"])
        checkCsiVolume(spec["csi"]);
}

Value withPersistentVolumeDefaults(const Value &decoded)
{
    Value spec = decoded["spec"];
    const auto fill = [&](const char *source, const char *key, const Value &value) {
        spec = spec[source].isSet() ? withDefault(spec, {source, key}, value) : spec;
    };
    fill("hostPath", "type", "");
    fill("iscsi", "iscsiInterface", "default");
    fill("rbd", "pool", "rbd");
    fill("rbd", "user", "admin");
    fill("rbd", "keyring", "/etc/ceph/keyring");
    fill("azureDisk", "cachingMode", "ReadWrite");
    fill("azureDisk", "kind", "Shared");
    fill("azureDisk", "fsType", "ext4");
    fill("scaleIO", "storageMode", "ThinProvisioned");
    fill("scaleIO", "fsType", "xfs");
    return decoded.with("spec", spec);
}

void checkPersistentVolumeUpdate(const Input &volume, const Previous &old)
{
    const Input spec = volume["spec"];
    const FieldPath expandSecret{"csi", "controllerExpandSecretRef"};
    const Value before = withDefault(old["spec"], expandSecret, valueAt(spec.value(), expandSecret));
    checkMembersUnchanged(spec, before, persistentSources);
    checkUnchanged(spec["volumeMode"], before["volumeMode"]);
    if (before["nodeAffinity"].isSet() && !spec.has(KubeFeature::MutableVolumeAffinity))
        checkUnchanged(spec["nodeAffinity"], before["nodeAffinity"], replaceRemedy,
                       old.isStored ? Omitted::IsKept : Omitted::IsRemoved);
}

} // namespace

const KindChecks persistentVolumeChecks{
    .kind = {groups::core, "PersistentVolume"},
    .check = checkPersistentVolume,
    .withDefaults = withPersistentVolumeDefaults,
    .checkUpdate = checkPersistentVolumeUpdate,
};

} // namespace slipway::kubechecks
