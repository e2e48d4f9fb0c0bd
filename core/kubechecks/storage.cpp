// Follows kubernetes/kubernetes, pkg/apis/core/validation/validation.go.
#include "kubechecks/storage.h"

#include "kubechecks/labels.h"
#include "kubechecks/values.h"

namespace slipway::kubechecks {
namespace {

const QByteArrayList &requiredKeysOf(QByteArrayView source)
{
    static const QHash<QByteArrayView, QByteArrayList> keys{
        {"awsElasticBlockStore", {"volumeID"}},
        {"azureDisk", {"diskName", "diskURI"}},
        {"azureFile", {"secretName", "shareName"}},
        {"cephfs", {"monitors"}},
        {"cinder", {"volumeID"}},
        {"csi", {"driver"}},
        {"flexVolume", {"driver"}},
        {"gcePersistentDisk", {"pdName"}},
        {"gitRepo", {"repository"}},
        {"glusterfs", {"endpoints", "path"}},
        {"hostPath", {"path"}},
        {"iscsi", {"targetPortal", "iqn"}},
        {"local", {"path"}},
        {"nfs", {"server", "path"}},
        {"photonPersistentDisk", {"pdID"}},
        {"portworxVolume", {"volumeID"}},
        {"quobyte", {"registry", "volume"}},
        {"rbd", {"monitors", "image"}},
        {"scaleIO", {"gateway", "system", "volumeName"}},
        {"storageos", {"volumeName"}},
        {"vsphereVolume", {"volumePath"}},
    };
    static const QByteArrayList none;
    const auto found = keys.constFind(source);
    return found == keys.cend() ? none : *found;
}

void checkDriverName(const Input &driver)
{
    checkLength(driver, 63, u"more than a driver's name can have");
    if (!driver.text().isEmpty() && !hasForm(driver.text().toLower(), NameForm::DnsSubdomain))
        driver.refuseValue(Rule::SchemaPattern, u"is not a driver's name"_s, u"Write one such as csi.example.com."_s);
}

void checkFibreChannel(const Input &source)
{
    if (source["targetWWNs"].isMissing()) {
        source["wwids"].require(u"Add it, or targetWWNs with a lun.");
        return;
    }
    source["wwids"].nonZero().forbid(u"beside targetWWNs", u"Keep one of them.");
    if (source["lun"].require(u"targetWWNs need it. Write a number from 0 to 255."))
        source["lun"].checkRange(0, 255);
}

void checkIscsi(const Input &source)
{
    const QByteArray &name = source["iqn"].text();
    if (!name.isEmpty() && !isAmong(name.left(3), {"iqn", "eui", "naa"}))
        source["iqn"].refuseValue(Rule::SchemaPattern, u"is not an iSCSI name"_s,
                                  u"Write one such as iqn.2001-04.com.example:disk1."_s);
    source["lun"].checkRange(0, 255);
    if (source["chapAuthDiscovery"]->toBool() || source["chapAuthSession"]->toBool())
        source["secretRef"].require(u"CHAP needs it. Name the Secret.");
}

void checkDataSource(const Input &source)
{
    if (!source)
        return;
    source["name"].require();
    source["apiGroup"].checkForm(NameForm::DnsSubdomain);
    const Input kind = source["kind"];
    if (kind.require() && kind->isString() && kind.text() != "PersistentVolumeClaim")
        source["apiGroup"].require(u"Only a PersistentVolumeClaim needs none. Add the group of the kind.");
}

} // namespace

void requireAccessModes(const Input &modes)
{
    modes.require(u"Add a mode, such as ReadWriteOnce.");
    bool isExclusive = false;
    bool isShared = false;
    for (const Input &mode : modes.items()) {
        if (mode.checkChoice({"ReadWriteOnce", "ReadOnlyMany", "ReadWriteMany", "ReadWriteOncePod"}))
            (mode.text() == "ReadWriteOncePod" ? isExclusive : isShared) = true;
    }
    if (isExclusive && isShared)
        modes.refuse(Rule::SchemaCombination, u"has ReadWriteOncePod beside another mode"_s,
                     u"Keep it alone, or remove it."_s);
}

void checkClaimSpec(const Input &spec, DataSource dataSource)
{
    requireAccessModes(spec["accessModes"]);
    checkLabelSelector(spec["selector"]);
    if (const Input size = spec["resources"]["requests"]["storage"]; size.require(u"Write a size, such as 10Gi."))
        checkAmountPositive(size);
    spec["storageClassName"].checkForm(NameForm::DnsSubdomain);
    spec["volumeAttributesClassName"].gatedBy(KubeFeature::VolumeAttributesClasses).checkForm(NameForm::DnsSubdomain);
    spec["volumeMode"].checkChoice({"Filesystem", "Block"});
    const Input source = spec["dataSource"];
    const Input reference = spec["dataSourceRef"];
    if (dataSource == DataSource::Kept)
        checkDataSource(source);
    checkDataSource(reference);
    const auto differs = [&](const char *key) { return source[key].text() != reference[key].text(); };
    if (source && reference && (differs("apiGroup") || differs("kind") || differs("name")))
        source.refuse(Rule::SchemaCombination, u"differs from dataSourceRef"_s, u"Keep one of them."_s);
}

void checkStorageSource(const Input &source)
{
    const QByteArrayView type = source.key();
    for (const QByteArray &key : requiredKeysOf(type))
        source[key].require();
    const Input path = source["path"];
    if (type == "hostPath" || type == "local") {
        checkNoParentStep(path);
        source["type"].checkChoice(
            {"", "DirectoryOrCreate", "Directory", "FileOrCreate", "File", "Socket", "CharDevice", "BlockDevice"});
    } else if (type == "nfs" && !path.text().isEmpty() && !path.text().startsWith('/')) {
        path.refuseValue(Rule::SchemaPattern, u"is not an absolute path"_s, u"Start it with a slash."_s);
    } else if (type == "csi") {
        checkDriverName(source["driver"]);
        if (const Input secret = source["nodePublishSecretRef"])
            secret["name"].requireForm(NameForm::DnsSubdomain);
    } else if (type == "fc") {
        checkFibreChannel(source);
    } else if (type == "iscsi") {
        checkIscsi(source);
    }
    source["partition"].checkRange(0, 255);
}

} // namespace slipway::kubechecks
