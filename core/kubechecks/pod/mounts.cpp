// Follows kubernetes/kubernetes, pkg/apis/core/validation/validation.go.
#include "document/fix.h"
#include "kubechecks/pod/parts.h"

namespace slipway::kubechecks {
namespace {

/// Returns whether the pod has the volume.
bool requireVolume(const Input &name, const PodScope &pod)
{
    if (!name.require(u"Name one of the pod's volumes.") || pod.isClaimByVolume.contains(name.text()))
        return !name.isMissing();
    const Input volumes = pod.spec["volumes"];
    if (!name->isString() || (volumes && !volumes->isList()))
        return false;
    constexpr qsizetype mostCandidates = 50;
    QStringList known;
    for (const Value &volume : volumes->items().first(std::min(volumes->items().size(), mostCandidates)))
        known.append(volume["name"].toString());
    name.refuseValue(Rule::SchemaCombination, u"is not a volume of the pod"_s,
                     u"Add it to spec.volumes of the pod, or correct the name."_s + didYouMean(name->toString(), known),
                     nearestValueFix(name->toString(), known));
    return false;
}

void checkMountOptions(const Input &mount, const Input &container)
{
    checkRelativePath(mount["subPath"]);
    checkRelativePath(mount["subPathExpr"]);
    if (!mount["subPath"].isMissing())
        mount["subPathExpr"].nonZero().forbid(u"beside subPath", u"Keep one of them.");

    const Input propagation = mount["mountPropagation"];
    propagation.checkChoice({"None", "HostToContainer", "Bidirectional"});
    if (propagation.text() == "Bidirectional" && !container["securityContext"]["privileged"]->toBool())
        propagation.refuseValue(Rule::SchemaCombination, u"only a privileged container can have"_s,
                                u"Write HostToContainer, or make the container privileged."_s);

    const Input recursive = mount["recursiveReadOnly"];
    recursive.checkChoice({"Disabled", "IfPossible", "Enabled"});
    if (isAmong(recursive.text(), {"IfPossible", "Enabled"})
        && (!mount["readOnly"]->toBool() || propagation.textOr("None") != "None"))
        recursive.refuseValue(Rule::SchemaCombination, u"needs a read-only mount without propagation"_s,
                              u"Set readOnly to true and remove mountPropagation, or remove it."_s);
}

} // namespace

void checkMounts(const Input &container, const PodScope &pod)
{
    UniqueTexts paths;
    QSet<QByteArray> mounted;
    for (const Input &mount : container["volumeMounts"].items()) {
        requireVolume(mount["name"], pod);
        mounted.insert(mount["name"].text());
        mount["mountPath"].require(u"Say where in the container the volume appears.");
        paths.check(mount["mountPath"]);
        checkMountOptions(mount, container);
    }
    if (container.has(KubeFeature::DevicesNeedHostUsers) && pod.hasOwnUserNamespace())
        container["volumeDevices"].nonZero().forbid(u"beside hostUsers: false", u"Remove one of them.");
    UniqueTexts devices;
    for (const Input &device : container["volumeDevices"].items()) {
        const Input name = device["name"];
        devices.check(name);
        if (requireVolume(name, pod) && !pod.isClaimByVolume.value(name.text()))
            name.refuseValue(Rule::SchemaCombination, u"is not a claim, so it cannot be a block device"_s,
                             u"Use a persistentVolumeClaim, or move it to volumeMounts."_s);
        else if (mounted.contains(name.text()))
            name.refuseValue(Rule::SchemaCombination, u"the container also mounts"_s, u"Keep one of the two."_s);
        device["devicePath"].require(u"Say where in the container the device appears.");
        checkNoParentStep(device["devicePath"]);
        paths.check(device["devicePath"]);
    }
}

} // namespace slipway::kubechecks
