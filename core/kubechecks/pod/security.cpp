// Follows kubernetes/kubernetes, pkg/apis/core/validation/validation.go.
#include "kubechecks/pod/parts.h"

#include <QRegularExpression>

namespace slipway::kubechecks {
namespace {

void checkUnixId(const Input &id)
{
    id.checkRange(0, std::numeric_limits<qint32>::max());
}

void checkProfile(const Input &profile)
{
    if (!profile.value().isMap() || !profile["type"].requireChoice({"RuntimeDefault", "Localhost", "Unconfined"}))
        return;
    const Input file = profile["localhostProfile"];
    if (profile["type"].text() != "Localhost")
        file.forbid(u"unless the type is Localhost", u"Remove it, or change the type.");
    else if (!file || profile.key() == "appArmorProfile")
        file.require(u"The type Localhost needs it. Name the profile.");
    else
        checkRelativePath(file);
}

/// What the contexts of a pod and of a container have in common.
void checkSharedContext(const Input &context, const PodScope &pod)
{
    for (const Input &id : context.setAmong({"runAsUser", "runAsGroup", "fsGroup"}))
        checkUnixId(id);
    for (const Input &profile : context.setAmong({"seccompProfile", "appArmorProfile"}))
        checkProfile(profile);
    const QByteArray &system = pod.spec["os"]["name"].text();
    if (system == "linux")
        context["windowsOptions"].forbid(u"in a Linux pod");
    if (system != "windows")
        return;
    for (const Input &option :
         context.setAmong({"appArmorProfile", "seLinuxOptions", "seccompProfile", "fsGroup", "fsGroupChangePolicy",
                           "runAsUser", "runAsGroup", "supplementalGroups", "capabilities", "readOnlyRootFilesystem",
                           "privileged", "allowPrivilegeEscalation", "procMount"}))
        option.forbid(u"in a Windows pod");
    context["sysctls"].nonZero().forbid(u"in a Windows pod");
}

void checkSysctls(const Input &sysctls, const PodScope &pod)
{
    static const QRegularExpression form(
        uR"(\A([a-z0-9]([-_a-z0-9]*[a-z0-9])?[./])*[a-z0-9]([-_a-z0-9]*[a-z0-9])?\z)"_s);
    constexpr qsizetype longest = 253;
    UniqueTexts names;
    for (const Input &sysctl : sysctls.items()) {
        const Input name = sysctl["name"];
        if (!name.require() || !name->isString())
            continue;
        names.check(name);
        const QByteArray dotted = QByteArray(name.text()).replace('/', '.');
        const bool isOfIpc = dotted.startsWith("fs.mqueue.") || dotted.startsWith("kernel.shm")
            || dotted.startsWith("kernel.msg") || dotted == "kernel.sem";
        if (dotted.size() > longest || !form.match(name->toString()).hasMatch())
            name.refuseValue(Rule::SchemaPattern, u"is not a sysctl's name"_s,
                             u"Write one such as net.ipv4.tcp_syncookies, and put its value under value."_s);
        else if ((dotted.startsWith("net.") && pod.spec["hostNetwork"]->toBool())
                 || (isOfIpc && pod.spec["hostIPC"]->toBool()))
            name.refuseValue(Rule::SchemaCombination, u"would change the host's own setting"_s,
                             phrase(u"Remove it, or turn %1 off.", isOfIpc ? "hostIPC" : "hostNetwork"));
    }
}

void checkHostNamespaces(const PodScope &pod)
{
    if (pod.spec["hostPID"]->toBool())
        pod.spec["shareProcessNamespace"].nonZero().forbid(u"beside hostPID", u"Remove one of them.");
    if (!pod.hasOwnUserNamespace())
        return;
    for (const Input &shared : pod.spec.setAmong({"hostNetwork", "hostPID", "hostIPC"})) {
        if (shared.key() != "hostNetwork" || !shared.has(KubeFeature::HostNetworkWithUserNamespace))
            shared.nonZero().forbid(u"beside hostUsers: false", u"Remove one of them.");
    }
}

} // namespace

void checkPodSecurity(const PodScope &pod)
{
    if (const Input system = pod.spec["os"])
        system["name"].requireChoice({"linux", "windows"});
    checkHostNamespaces(pod);
    const Input context = pod.spec["securityContext"];
    if (context->isZero())
        return;
    checkSharedContext(context, pod);
    for (const Input &group : context["supplementalGroups"].items())
        checkUnixId(group);
    checkSysctls(context["sysctls"], pod);
    context["fsGroupChangePolicy"].checkChoice({"Always", "OnRootMismatch"});
    context["supplementalGroupsPolicy"].gatedBy(KubeFeature::SupplementalGroupsPolicy).checkChoice({"Merge", "Strict"});
    const Input relabelling = context["seLinuxChangePolicy"].gatedBy(KubeFeature::SeLinuxChangePolicy);
    relabelling.checkChoice({"Recursive", "MountOption"});
    if (relabelling.text() == "MountOption" && !context.has(KubeFeature::SeLinuxMount))
        relabelling.refuseValue(Rule::SchemaEnum, u"needs the feature gate SELinuxMount"_s,
                                u"Write Recursive, or remove it."_s);
}

void checkContainerSecurity(const Input &container, const PodScope &pod)
{
    const Input context = container["securityContext"];
    if (context->isZero())
        return;
    checkSharedContext(context, pod);
    if (context["allowPrivilegeEscalation"].value() == false
        && (context["privileged"]->toBool()
            || context["capabilities"]["add"]->items().contains(Value("CAP_SYS_ADMIN"))))
        context.refuse(Rule::SchemaCombination,
                       u"has allowPrivilegeEscalation: false, but is privileged or adds CAP_SYS_ADMIN"_s,
                       u"Set it to true, or give up the privilege."_s);
    const Input procMount = context["procMount"].gatedBy(KubeFeature::ProcMount);
    procMount.checkChoice({"Default", "Unmasked"});
    if (procMount.text() == "Unmasked" && !pod.hasOwnUserNamespace())
        procMount.refuseValue(Rule::SchemaCombination, u"needs a user namespace"_s,
                              u"Set the pod's hostUsers to false, or remove procMount."_s);
}

} // namespace slipway::kubechecks
