// Follows openshift/kubernetes, openshift-kube-apiserver/admission/storage/csiinlinevolumesecurity/admission.go.
#include "admission/plugins/plugin.h"

namespace slipway {
namespace {

constexpr const char *driverProfileLabel = "security.openshift.io/csi-ephemeral-volume-profile";

void checkInlineVolumes(Attempt &attempt)
{
    const NamespaceSecurity &security = attempt.project.security;
    // Without a label, this plugin uses its own default level, whatever the feature gate says.
    const SecurityLevel enforced = security.hasEnforceLabel ? security.enforce.level : SecurityLevel::Restricted;
    const Value::Items volumes = attempt.spec()["volumes"].items();
    for (qsizetype index = 0; index < volumes.size(); ++index) {
        if (!volumes[index]["csi"].exists())
            continue;
        const QString name = volumes[index]["csi"]["driver"].toString();
        const ObjectPtr driver = objectNamed(attempt.context.csiDrivers, name);
        const Value label = driver ? driver->labels()[driverProfileLabel] : Value();
        if (label.exists() && !parseLevel(label.utf8())
            && std::max(enforced, security.warn.level) > SecurityLevel::Privileged) {
            attempt.refuse({{"spec", "volumes", index},
                            phrase(u"The label %1 of %2 is not a level.", driverProfileLabel, driver->title()),
                            u"Write privileged, baseline or restricted."_s},
                           driver->place());
            continue;
        }
        const SecurityLevel needed = parseLevel(label.utf8()).value_or(SecurityLevel::Privileged);
        const auto objection = [&](const char *mode, SecurityLevel level) {
            return Refusal{
                {"spec", "volumes", index},
                phrase(u"Inline volumes of the driver %1 need the level %2, and the namespace's %3 level counts as %4.",
                       name, levelName(needed), mode, levelName(level)),
                phrase(u"Label the CSIDriver %1=%2 if that is safe, or the namespace %3=%4.", driverProfileLabel,
                       levelName(level), securityLabel(mode), levelName(needed))};
        };
        if (enforced > needed) {
            attempt.refuse(objection("enforce", enforced), driver ? driver->place() : Place());
        } else if (security.warn.level > needed) {
            const Refusal warning = objection("warn", security.warn.level);
            attempt.report(Rule::CsiInlineVolumeWarning, warning.field, warning.inFull());
        }
    }
}

} // namespace

const Plugin plugins::csiInlineVolumeSecurity{
    .name = "storage.openshift.io/CSIInlineVolumeSecurity"_L1,
    .purpose =
        u"Allows an inline CSI volume only where the namespace's Pod Security level is as loose as its driver needs.",
    .validate = checkInlineVolumes,
};

} // namespace slipway
