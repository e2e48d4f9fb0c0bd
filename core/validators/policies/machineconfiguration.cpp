// Follows openshift/machine-config-operator, the admission policies in manifests/machineconfigcontroller.
#include "validators/checks.h"

#include <algorithm>

namespace slipway::validators {
namespace {

/// Empty if the workspace does not say.
QString platformOf(const ClusterReader &cluster)
{
    if (const ObjectPtr infrastructure = cluster.singleton(kinds::infrastructure)) {
        const Value &stated = infrastructure->value["status"]["platformStatus"]["type"];
        if (!stated.isZero())
            return stated.toString();
    }
    const Value::Members blocks = cluster.installConfig().value()["platform"].members();
    return blocks.size() == 1 ? toText(blocks.first().key) : QString();
}

void requirePlatform(Submission &submission, const QStringList &platforms, const QString &what)
{
    const QString platform = platformOf(submission.cluster);
    if (platform.isEmpty())
        submission.leaveUndecided(
            {"spec", "managedBootImages"},
            phrase(u"that needs %1, and no Infrastructure or install-config.yaml names the platform",
                   alternatives(platforms)));
    else if (!platforms.contains(platform, Qt::CaseInsensitive))
        refuse(submission.spec()["managedBootImages"], phrase(u"manages %1 on the platform %2", what, platform),
               phrase(u"Remove that: this release can do it only on %1.", alternatives(platforms)));
}

} // namespace

void guardBootImages(Submission &submission)
{
    QStringList platforms{u"AWS"_s, u"GCP"_s};
    if (submission.release.behaviours.managesVSphereBootImages)
        platforms.append(u"VSphere"_s);
    if (submission.release.behaviours.managesAzureBootImages)
        platforms.append(u"Azure"_s);
    if (submission.spec()["managedBootImages"] && submission.hasFeature(u"ManagedBootImages"_s))
        requirePlatform(submission, platforms, u"boot images"_s);
}

void guardControlPlaneBootImages(Submission &submission)
{
    const auto isOfControlPlane = [](const Value &manager) {
        return manager["resource"].utf8() == "controlplanemachinesets";
    };
    if (submission.release.behaviours.guardsControlPlaneBootImages && submission.hasFeature(u"ManagedBootImagesCPMS"_s)
        && std::ranges::any_of(submission.spec()["managedBootImages"]["machineManagers"]->items(), isOfControlPlane))
        requirePlatform(submission, {u"AWS"_s, u"GCP"_s, u"Azure"_s}, u"the control plane's boot images"_s);
}

} // namespace slipway::validators
