// Follows kubernetes/kubernetes, staging/src/k8s.io/pod-security-admission/policy/registry.go and the check_*.go files
// beside it.
#include "admission/security/standards.h"

#include "admission/pod.h"
#include "admission/scc/seccomp.h"

#include <QMap>

#include <algorithm>
#include <array>

namespace slipway {
namespace {

// The policy versions, as the N of v1.N, at which a check changes.
constexpr int seccompFieldsSince = 19;
constexpr int windowsReliefSince = 25;
constexpr int engineTypeSince = 31;
constexpr int userNamespaceReliefSince = 35;

/// A pod that one check is inspecting.
struct Inspection {
    /// The security context of the pod or of a container.
    struct Context {
        Value value;
        const Container *container = nullptr;

        FieldPath path(const FieldPath &below) const
        {
            return (container ? container->path({"securityContext"}) : FieldPath{"spec", "securityContext"}) + below;
        }
    };

    const Value &spec() const { return pod["spec"]; }
    void fail(const FieldPath &field, const QString &message, const ViolationFix &fix = {})
    {
        violations.append({check, field, message, fix});
    }
    void demand(const FieldPath &field, const QString &message, const Value &value)
    {
        fail(field, message, {.action = ViolationFix::Action::Set, .value = value});
    }

    Value pod;
    QList<Container> containers;
    QList<Context> contexts; ///< The pod's own context comes first.
    SecurityLevel level = SecurityLevel::Restricted;
    int minor = 0;
    bool sparesUser = false;
    bool sparesProcMount = false;
    bool sparesLinuxSettings = false;
    QLatin1StringView check;
    QList<Violation> violations;
};

void inspectHostNamespaces(Inspection &pod)
{
    for (const char *key : {"hostNetwork", "hostPID", "hostIPC"}) {
        if (pod.spec()[key].toBool())
            pod.fail({"spec", key}, phrase(u"%1 is true", key));
    }
}

void inspectPrivileged(Inspection &pod)
{
    for (const auto &context : std::as_const(pod.contexts)) {
        if (context.value["privileged"].toBool())
            pod.fail(context.path({"privileged"}), u"a container is privileged"_s);
    }
}

void inspectHostPorts(Inspection &pod)
{
    for (const Container &container : std::as_const(pod.containers)) {
        const Value::Items &ports = container["ports"].items();
        for (qsizetype index = 0; index < ports.size(); ++index) {
            if (const Value &port = ports[index]["hostPort"]; port.exists())
                pod.fail(
                    container.path({"ports", index, "hostPort"}), phrase(u"hostPort is %1", port.toInteger()),
                    {.field = pod.spec()["hostNetwork"].toBool() ? FieldPath{"spec", "hostNetwork"} : FieldPath()});
        }
    }
}

void inspectHostProcess(Inspection &pod)
{
    for (const auto &context : std::as_const(pod.contexts)) {
        if (context.value["windowsOptions"]["hostProcess"].toBool())
            pod.fail(context.path({"windowsOptions", "hostProcess"}), u"hostProcess is true"_s);
    }
}

void inspectVolumes(Inspection &pod)
{
    const Value::Items &volumes = pod.spec()["volumes"].items();
    for (qsizetype index = 0; index < volumes.size(); ++index) {
        const QString type = toText(volumeSourceOf(volumes[index]));
        if (pod.level == SecurityLevel::Restricted ? !isRestrictedVolume(type) : type == u"hostPath")
            pod.fail({"spec", "volumes", index},
                     phrase(u"the volume %1 is of type %2", volumes[index]["name"].utf8(), type));
    }
}

void inspectAddedCapabilities(Inspection &pod, bool (*isAllowed)(const QString &))
{
    for (const auto &context : std::as_const(pod.contexts)) {
        for (const QString &name : context.value["capabilities"]["add"].toStrings()) {
            const FieldPath field = context.path({"capabilities", "add"});
            if (!isAllowed(name))
                pod.fail(field, phrase(u"the capability %1 is added", name),
                         {.action = ViolationFix::Action::RemoveItem, .value = name});
        }
    }
}

void inspectBaselineCapabilities(Inspection &pod)
{
    inspectAddedCapabilities(pod, isBaselineCapability);
}

void inspectRestrictedCapabilities(Inspection &pod)
{
    if (pod.sparesLinuxSettings)
        return;
    inspectAddedCapabilities(pod, [](const QString &name) { return name == u"NET_BIND_SERVICE"; });
    for (const auto &context : std::as_const(pod.contexts)) {
        if (context.container && !context.value["capabilities"]["drop"].toStrings().contains(u"ALL"))
            pod.demand(context.path({"capabilities", "drop"}), u"a container does not drop ALL capabilities"_s,
                       Value::strings({u"ALL"_s}));
    }
}

void inspectSeLinux(Inspection &pod)
{
    for (const auto &context : std::as_const(pod.contexts)) {
        if (!isBaselineSeLinux(context.value["seLinuxOptions"], pod.minor))
            pod.fail(context.path({"seLinuxOptions"}), u"seLinuxOptions has a user, a role or an unusual type"_s);
    }
}

void inspectProfileTypes(Inspection &pod, const char *key)
{
    for (const auto &context : std::as_const(pod.contexts)) {
        const QByteArray &type = context.value[key]["type"].utf8();
        if (context.value[key].exists() && type != "RuntimeDefault" && type != "Localhost")
            pod.demand(context.path({key, "type"}), phrase(u"%1 is %2", key, type), "RuntimeDefault");
    }
}

void inspectBaselineSeccomp(Inspection &pod)
{
    if (pod.minor >= seccompFieldsSince) {
        inspectProfileTypes(pod, "seccompProfile");
        return;
    }
    for (const auto &context : std::as_const(pod.contexts)) {
        const QByteArray key = context.container ? containerSeccompAnnotation(context.container->name())
                                                 : QByteArray(podSeccompAnnotation);
        if (const Value &name = annotationsOf(pod.pod)[key]; name.exists() && !isConfinedSeccomp(name.utf8()))
            pod.fail(annotationPath(key), phrase(u"the seccomp profile is %1", name.utf8()));
    }
}

/// Containers inherit from the pod's security context, so a missing setting is reported there.
void demandOfEachContainer(Inspection &pod, const FieldPath &setting, const QString &message, const Value &value)
{
    const auto lacksIt = [&](const Inspection::Context &context) {
        return !context.value[setting.first().key].exists();
    };
    if (lacksIt(pod.contexts.first()) && std::ranges::count_if(pod.contexts, lacksIt) > 1)
        pod.demand(pod.contexts.first().path(setting), message, value);
}

void inspectRestrictedSeccomp(Inspection &pod)
{
    if (pod.sparesLinuxSettings)
        return;
    inspectProfileTypes(pod, "seccompProfile");
    demandOfEachContainer(pod, {"seccompProfile", "type"}, u"a container has no seccomp profile"_s, "RuntimeDefault");
}

void inspectAppArmor(Inspection &pod)
{
    inspectProfileTypes(pod, "appArmorProfile");
    for (const auto &[key, value] : annotationsOf(pod.pod).members()) {
        const QByteArray &name = value.utf8();
        if (key.startsWith("container.apparmor.security.beta.kubernetes.io/") && !name.isEmpty()
            && name != "runtime/default" && !name.startsWith("localhost/"))
            pod.fail(annotationPath(key), phrase(u"the AppArmor profile is %1", name));
    }
}

void inspectProcMount(Inspection &pod)
{
    for (const auto &context : std::as_const(pod.contexts)) {
        const Value &type = context.value["procMount"];
        if (type.exists() && type.utf8() != "Default" && !pod.sparesProcMount)
            pod.fail(context.path({"procMount"}), phrase(u"procMount is %1", type.utf8()));
    }
}

void inspectSysctls(Inspection &pod)
{
    const Value::Items &sysctls = pod.spec()["securityContext"]["sysctls"].items();
    for (qsizetype index = 0; index < sysctls.size(); ++index) {
        if (const QString name = sysctls[index]["name"].toString(); !isBaselineSysctl(name, pod.minor))
            pod.fail(pod.contexts.first().path({"sysctls", index}), phrase(u"the sysctl %1 is unsafe", name));
    }
}

void inspectHostProbes(Inspection &pod)
{
    static const QList<FieldPath> handlers{
        {"livenessProbe"}, {"readinessProbe"}, {"startupProbe"}, {"lifecycle", "postStart"}, {"lifecycle", "preStop"}};
    for (const Container &container : std::as_const(pod.containers)) {
        for (const FieldPath &handler : handlers) {
            const Value written = valueAt(container.value, handler);
            for (const char *action : {"httpGet", "tcpSocket"}) {
                if (written[action]["host"].exists())
                    pod.fail(container.path(handler + FieldPath{action, "host"}), u"a probe or hook names a host"_s);
            }
        }
    }
}

void inspectEscalation(Inspection &pod)
{
    for (const auto &context : std::as_const(pod.contexts)) {
        if (context.container && !isFalse(context.value["allowPrivilegeEscalation"]) && !pod.sparesLinuxSettings)
            pod.demand(context.path({"allowPrivilegeEscalation"}), u"a container may gain privileges"_s, false);
    }
}

void inspectNonRoot(Inspection &pod)
{
    if (pod.sparesUser)
        return;
    for (const auto &context : std::as_const(pod.contexts)) {
        if (isFalse(context.value["runAsNonRoot"]))
            pod.demand(context.path({"runAsNonRoot"}), u"runAsNonRoot is false"_s, true);
    }
    demandOfEachContainer(pod, {"runAsNonRoot"}, u"a container may run as root"_s, true);
}

void inspectRootUser(Inspection &pod)
{
    for (const auto &context : std::as_const(pod.contexts)) {
        if (const Value &uid = context.value["runAsUser"]; uid.exists() && uid.toInteger() == 0 && !pod.sparesUser)
            pod.fail(context.path({"runAsUser"}), u"runAsUser is 0"_s);
    }
}

struct SecurityCheck {
    QLatin1StringView id;
    void (*inspect)(Inspection &);
    int since = 0;
    QLatin1StringView replaces; ///< The baseline check that this one replaces.
};

constexpr std::array baselineChecks{
    SecurityCheck{"hostNamespaces"_L1, inspectHostNamespaces},
    SecurityCheck{"privileged"_L1, inspectPrivileged},
    SecurityCheck{"hostPorts"_L1, inspectHostPorts},
    SecurityCheck{"hostProcess"_L1, inspectHostProcess},
    SecurityCheck{"hostPathVolumes"_L1, inspectVolumes},
    SecurityCheck{"capabilities"_L1, inspectBaselineCapabilities},
    SecurityCheck{"seLinuxOptions"_L1, inspectSeLinux},
    SecurityCheck{"seccompProfile"_L1, inspectBaselineSeccomp},
    SecurityCheck{"appArmorProfile"_L1, inspectAppArmor},
    SecurityCheck{"procMount"_L1, inspectProcMount},
    SecurityCheck{"sysctls"_L1, inspectSysctls},
    SecurityCheck{"hostProbes"_L1, inspectHostProbes, 34},
};

constexpr std::array restrictedChecks{
    SecurityCheck{"restrictedVolumes"_L1, inspectVolumes, 0, "hostPathVolumes"_L1},
    SecurityCheck{"allowPrivilegeEscalation"_L1, inspectEscalation, 8},
    SecurityCheck{"runAsNonRoot"_L1, inspectNonRoot},
    SecurityCheck{"runAsUser"_L1, inspectRootUser, 23},
    SecurityCheck{"seccompProfile"_L1, inspectRestrictedSeccomp, seccompFieldsSince, "seccompProfile"_L1},
    SecurityCheck{"capabilities"_L1, inspectRestrictedCapabilities, 22, "capabilities"_L1},
};

QList<SecurityCheck> checksOf(const SecurityPolicy &policy)
{
    QList<SecurityCheck> checks;
    checks.reserve(baselineChecks.size() + restrictedChecks.size());
    const auto add = [&](const SecurityCheck &check) {
        if (check.since > policy.minor)
            return;
        checks.removeIf([&](const SecurityCheck &earlier) { return earlier.id == check.replaces; });
        checks.append(check);
    };
    std::ranges::for_each(baselineChecks, add);
    if (policy.level == SecurityLevel::Restricted)
        std::ranges::for_each(restrictedChecks, add);
    return checks;
}

} // namespace

QString levelName(SecurityLevel level)
{
    switch (level) {
    case SecurityLevel::Privileged:
        return u"privileged"_s;
    case SecurityLevel::Baseline:
        return u"baseline"_s;
    case SecurityLevel::Restricted:
        break;
    }
    return u"restricted"_s;
}

std::optional<SecurityLevel> parseLevel(const QByteArray &name)
{
    for (const SecurityLevel level : {SecurityLevel::Privileged, SecurityLevel::Baseline, SecurityLevel::Restricted}) {
        if (levelName(level) == QLatin1StringView(name))
            return level;
    }
    return std::nullopt;
}

QList<Violation> securityViolations(const Value &pod, const SecurityPolicy &policy, UserNamespaceRelief relief)
{
    if (policy.level == SecurityLevel::Privileged)
        return {};
    const bool isRelieved = hasOwnUserNamespace(pod)
        && (relief == UserNamespaceRelief::Always
            || (relief == UserNamespaceRelief::ByVersion && policy.minor >= userNamespaceReliefSince));
    Inspection inspection{
        .pod = pod,
        .containers = containersOf(pod),
        .contexts = {{pod["spec"]["securityContext"]}},
        .level = policy.level,
        .minor = policy.minor,
        .sparesUser = isRelieved,
        .sparesProcMount =
            isRelieved && (relief == UserNamespaceRelief::Always || policy.level == SecurityLevel::Baseline),
        .sparesLinuxSettings = isWindowsPod(pod) && policy.minor >= windowsReliefSince,
    };
    for (const Container &container : std::as_const(inspection.containers))
        inspection.contexts.append({container.security(), &container});
    for (const SecurityCheck &check : checksOf(policy)) {
        inspection.check = check.id;
        check.inspect(inspection);
    }
    return inspection.violations;
}

bool isBaselineCapability(const QString &name)
{
    static const QStringList allowed = u"AUDIT_WRITE CHOWN DAC_OVERRIDE FOWNER FSETID KILL MKNOD NET_BIND_SERVICE "
                                       u"SETFCAP SETGID SETPCAP SETUID SYS_CHROOT"_s.split(u' ');
    return allowed.contains(name);
}

bool isBaselineSysctl(const QString &name, int minor)
{
    static const QMap<QString, int> since{
        {u"kernel.shm_rmid_forced"_s, 0},
        {u"net.ipv4.ip_local_port_range"_s, 0},
        {u"net.ipv4.ip_unprivileged_port_start"_s, 0},
        {u"net.ipv4.ping_group_range"_s, 0},
        {u"net.ipv4.tcp_syncookies"_s, 0},
        {u"net.ipv4.ip_local_reserved_ports"_s, 27},
        {u"net.ipv4.tcp_fin_timeout"_s, 29},
        {u"net.ipv4.tcp_keepalive_intvl"_s, 29},
        {u"net.ipv4.tcp_keepalive_probes"_s, 29},
        {u"net.ipv4.tcp_keepalive_time"_s, 29},
        {u"net.ipv4.tcp_rmem"_s, 32},
        {u"net.ipv4.tcp_wmem"_s, 32},
    };
    return since.contains(name) && since[name] <= minor;
}

bool isBaselineSeLinux(const Value &options, int minor)
{
    const QByteArray &type = options["type"].utf8();
    return options["user"].isZero() && options["role"].isZero()
        && (type.isEmpty() || type == "container_t" || type == "container_init_t" || type == "container_kvm_t"
            || (type == "container_engine_t" && minor >= engineTypeSince));
}

bool isRestrictedVolume(const QString &type)
{
    static const QStringList allowed =
        u"configMap csi downwardAPI emptyDir ephemeral image persistentVolumeClaim projected secret"_s.split(u' ');
    return allowed.contains(type);
}

} // namespace slipway
