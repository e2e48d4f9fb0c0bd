#pragma once

#include "kubechecks/pod/podspec.h"

#include <QHash>

// The parts of `checkPodSpec`, one file each.
namespace slipway::kubechecks {

/// What the check of a container needs to know of its pod.
struct PodScope {
    Input spec;
    PodForm form = PodForm::Pod;
    QHash<QByteArray, bool> isClaimByVolume;
    UniqueTexts resourceClaims;

    bool hasOwnUserNamespace() const { return spec["hostUsers"].gatedBy(KubeFeature::UserNamespaces).value() == false; }
};

void checkContainers(const PodScope &pod);
void checkEnvironment(const Input &container);
void checkProbesAndHooks(const Input &container, const PodScope &pod);
void checkMounts(const Input &container, const PodScope &pod);
void checkPodSecurity(const PodScope &pod);
void checkContainerSecurity(const Input &container, const PodScope &pod);
void checkVolumes(PodScope &pod, const QByteArrayList &claimNames);

/// Where the downward API puts a value. The two can read different fields.
enum class DownwardTarget { Variable, File };

void checkFieldReference(const Input &reference, DownwardTarget target);
void checkResourceReference(const Input &reference, DownwardTarget target);

} // namespace slipway::kubechecks
