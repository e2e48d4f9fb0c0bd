// Follows kubernetes/kubernetes, pkg/apis/core/validation/validation.go.
#include "document/fix.h"
#include "kubechecks/labels.h"
#include "kubechecks/pod/parts.h"
#include "kubechecks/storage.h"

namespace slipway::kubechecks {
namespace {

void checkFileMode(const Input &mode)
{
    constexpr qint64 highest = 0777;
    const qint64 number = mode.numberOr(0);
    if (number >= 0 && number <= highest)
        return;
    const QString digits = toText(number);
    bool isOctal = false;
    if (const qint64 meant = digits.toLongLong(&isOctal, 8); isOctal && meant > 0 && meant <= highest)
        mode.refuseValue(Rule::SchemaRange, u"without a leading 0 is decimal, and above the mode 0777"_s,
                         phrase(u"Write 0%1.", digits), makeFix(Fix::WriteAsOctal{digits}));
    else
        mode.refuseValue(Rule::SchemaRange, u"is not a file mode"_s, u"Write one from 0 to 0777."_s);
}

void requireFilePath(const Input &path)
{
    if (!path.require(u"Name the file, relative to the volume."))
        return;
    checkRelativePath(path);
    if (path.text().startsWith("..") && !path.text().startsWith("../") && path.text() != "..")
        path.refuseValue(Rule::SchemaPattern, u"starts with two dots, as the kubelet's own files do"_s,
                         u"Rename it."_s);
}

/// The `items` of a ConfigMap, a Secret or the downward API.
void checkFileItems(const Input &source)
{
    for (const Input &item : source["items"].items()) {
        requireFilePath(item["path"]);
        checkFileMode(item["mode"]);
        if (source.key() != "downwardAPI") {
            item["key"].require(u"Name the entry to put in the file.");
        } else if (const Input reference = item.requireOneOf({"fieldRef", "resourceFieldRef"})) {
            const auto check = reference.key() == "fieldRef" ? checkFieldReference : checkResourceReference;
            check(reference, DownwardTarget::File);
        }
    }
}

void checkProjection(const Input &projection, UniqueTexts &paths)
{
    const std::vector<Input> sources =
        projection.setAmong({"secret", "configMap", "downwardAPI", "serviceAccountToken"});
    if (sources.size() > 1)
        projection.refuse(Rule::SchemaCombination, u"has more than one source"_s,
                          u"Give each source an item of its own, with a dash."_s);
    for (const Input &source : sources) {
        if (source.key() == "serviceAccountToken") {
            source["expirationSeconds"].checkRange(600, qint64{1} << 32);
            requireFilePath(source["path"]);
            continue;
        }
        if (source.key() != "downwardAPI")
            source["name"].require();
        checkFileItems(source);
        for (const Input &item : source["items"].items())
            paths.check(item["path"]);
    }
}

void checkEphemeralClaim(const Input &claim)
{
    if (!claim.require(u"Describe the claim to make for each pod."))
        return;
    for (const Input &entry : claim["metadata"].members()) {
        if (!isAmong(entry.key(), {"labels", "annotations"}))
            entry.nonZero().forbid(u"in the template of a claim", u"Keep only labels and annotations.");
    }
    checkLabels(claim["metadata"]["labels"]);
    checkAnnotations(claim["metadata"]["annotations"]);
    checkClaimSpec(claim["spec"]);
}

void checkPodVolumeSource(const Input &source, PodForm form)
{
    const QByteArrayView type = source.key();
    checkFileMode(source["defaultMode"]);
    checkFileItems(source);
    if (type == "emptyDir") {
        checkAmountNotNegative(source["sizeLimit"]);
    } else if (type == "secret") {
        source["secretName"].require(u"Name the Secret here. Unlike a configMap, it does not take name.");
    } else if (type == "configMap") {
        source["name"].require(u"Name the ConfigMap.");
    } else if (type == "persistentVolumeClaim") {
        source["claimName"].require(u"Name the PersistentVolumeClaim.");
    } else if (type == "projected") {
        UniqueTexts paths;
        for (const Input &projection : source["sources"].items())
            checkProjection(projection, paths);
    } else if (type == "ephemeral") {
        checkEphemeralClaim(source["volumeClaimTemplate"]);
    } else if (type == "image" && source.has(KubeFeature::ImageVolumes)) {
        if (form == PodForm::Pod)
            source["reference"].require(u"Name the image.");
        source["pullPolicy"].checkChoice({"", "Always", "IfNotPresent", "Never"});
    } else {
        checkStorageSource(source);
    }
}

} // namespace

void checkVolumes(PodScope &pod, const QByteArrayList &claimNames)
{
    for (const QByteArray &name : claimNames)
        pod.isClaimByVolume.insert(name, true);
    const QSet<QByteArray> replaced(claimNames.begin(), claimNames.end());
    UniqueTexts names;
    for (const Input &volume : pod.spec["volumes"].items()) {
        const Input name = volume["name"];
        if (replaced.contains(name.text()))
            continue;
        name.requireForm(NameForm::DnsLabel);
        names.check(name);
        pod.isClaimByVolume.insert(name.text(), volume["persistentVolumeClaim"] || volume["ephemeral"]);
        // A volume without a source is an emptyDir. The order is the server's, which decides where it reports a second.
        const std::vector<Input> sources = volume.setAmong({"emptyDir",
                                                            "hostPath",
                                                            "gitRepo",
                                                            "gcePersistentDisk",
                                                            "awsElasticBlockStore",
                                                            "secret",
                                                            "nfs",
                                                            "iscsi",
                                                            "glusterfs",
                                                            "flocker",
                                                            "persistentVolumeClaim",
                                                            "rbd",
                                                            "cinder",
                                                            "cephfs",
                                                            "quobyte",
                                                            "downwardAPI",
                                                            "fc",
                                                            "flexVolume",
                                                            "configMap",
                                                            "azureFile",
                                                            "vsphereVolume",
                                                            "photonPersistentDisk",
                                                            "portworxVolume",
                                                            "azureDisk",
                                                            "storageos",
                                                            "projected",
                                                            "scaleIO",
                                                            "csi",
                                                            "ephemeral",
                                                            "image"});
        for (const Input &source : sources) {
            if (&source == &sources.front())
                checkPodVolumeSource(source, pod.form);
            else
                source.forbid(phrase(u"beside %1", sources.front().key()), u"Keep one source for each volume.");
        }
    }
}

} // namespace slipway::kubechecks
