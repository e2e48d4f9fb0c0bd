// Follows openshift/cluster-policy-controller, pkg/psalabelsyncer/podsecurity_label_sync_controller.go and
// scctopsamapping.go.
#include "admission/security/labels.h"

#include "admission/scc/seccomp.h"
#include "kubechecks/kinds/namespace.h"

#include <algorithm>

namespace slipway {
namespace {

/// The controller has its own copy of the allowed values, as they were in policy version v1.0.
constexpr int controllerMinor = 0;

enum class LabelSync { Never, WhereMissing, Always, AlwaysPrivileged };

LabelSync labelSyncOf(const Object &nameSpace)
{
    const QString &name = nameSpace.name;
    const QByteArray &proposal = nameSpace.labels()["security.openshift.io/scc.podSecurityLabelSync"].utf8();
    if (name == u"default" || name == u"kube-system" || name == u"kube-public")
        return LabelSync::AlwaysPrivileged;
    if (name == u"openshift" || name == u"kube-node-lease")
        return LabelSync::Never;
    if (proposal == "true")
        return LabelSync::Always;
    return proposal == "false" || name.startsWith(u"openshift-") ? LabelSync::Never : LabelSync::WhereMissing;
}

std::optional<int> parsePolicyVersion(const Value &label, int newestMinor)
{
    if (!label.exists())
        return newestMinor;
    return kubechecks::podSecurityMinor(label.utf8()).transform([&](int minor) {
        return std::min(minor, newestMinor);
    });
}

bool exceedsBaseline(const Scc &scc)
{
    const auto isSafeSysctl = [](const QString &name) { return isBaselineSysctl(name, controllerMinor); };
    const auto isConfined = [](const QString &name) { return isConfinedSeccomp(name.toUtf8()); };
    return scc.allowsPrivileged || scc.allowsHostNetwork || scc.allowsHostPid || scc.allowsHostIpc
        || scc.allowsHostPorts || scc.allowsHostPaths
        || !std::ranges::all_of(scc.allowedCapabilities, isBaselineCapability)
        || !std::ranges::all_of(scc.unsafeSysctls, isSafeSysctl) || !scc.fixesSeLinux
        || !isBaselineSeLinux(scc.seLinuxOptions, controllerMinor)
        || !std::ranges::all_of(scc.seccompProfiles, isConfined);
}

bool exceedsRestricted(const Scc &scc)
{
    const auto isBindService = [](const QString &name) { return name == u"NET_BIND_SERVICE"; };
    const auto isHarmless = [](const QString &type) {
        // A separate flag decides about hostPath.
        return isRestrictedVolume(type) || type == u"none" || type == u"hostPath";
    };
    return scc.allowsEscalation || !std::ranges::all_of(scc.allowedCapabilities, isBindService)
        || !scc.droppedCapabilities.contains(u"ALL") || !std::ranges::all_of(scc.volumes, isHarmless)
        || scc.seccompProfiles.isEmpty() || scc.userRule == Scc::UserRule::RunAsAny || (scc.uids && scc.uids->min == 0);
}

} // namespace

QByteArray securityLabel(QByteArrayView mode)
{
    return "pod-security.kubernetes.io/" + mode.toByteArray();
}

SecurityLevel levelOf(const Scc &scc)
{
    if (exceedsBaseline(scc))
        return SecurityLevel::Privileged;
    return exceedsRestricted(scc) ? SecurityLevel::Baseline : SecurityLevel::Restricted;
}

NamespaceSecurity securityOf(const Object &nameSpace, std::optional<SecurityLevel> needed, SecurityDefaults defaults)
{
    using enum SecurityLevel;
    const LabelSync sync = labelSyncOf(nameSpace);
    if (sync == LabelSync::AlwaysPrivileged)
        return {.enforce = {Privileged}, .warn = {Privileged}, .hasEnforceLabel = true};

    const Value &labels = nameSpace.labels();
    const auto isWritten = [&](const char *mode) { return labels[securityLabel(mode)].exists(); };
    const auto isSynchronised = [&](const char *mode) {
        return needed && (sync == LabelSync::Always || (sync == LabelSync::WhereMissing && !isWritten(mode)));
    };
    const auto policyOf = [&](const char *mode, bool followsSccs, SecurityLevel ifMissing, SecurityLevel ifUnknown) {
        const Value version =
            followsSccs && sync == LabelSync::Always ? Value() : labels[securityLabel(mode) + "-version"];
        SecurityPolicy policy{followsSccs ? *needed : ifMissing,
                              parsePolicyVersion(version, defaults.newestMinor).value_or(defaults.newestMinor)};
        if (!followsSccs && isWritten(mode)) {
            const Field label = nameSpace.field()["metadata"]["labels"][securityLabel(mode)];
            policy.level = parseLevel(label->utf8()).value_or(ifUnknown);
            policy.place = label.place();
        }
        return policy;
    };
    const bool enforceFollowsSccs = defaults.enforces && isSynchronised("enforce");
    return {.enforce = policyOf("enforce", enforceFollowsSccs, defaults.enforces ? Restricted : Privileged, Restricted),
            .warn = policyOf("warn", isSynchronised("warn"), Restricted, Privileged),
            .hasEnforceLabel = enforceFollowsSccs || isWritten("enforce"),
            .enforceFollowsSccs = enforceFollowsSccs};
}

Findings checkSecurityLabels(const Object &nameSpace)
{
    kubechecks::Checking checking(nameSpace.field(), {});
    kubechecks::checkPodSecurityLabels(checking.root());
    return checking.findings();
}

} // namespace slipway
