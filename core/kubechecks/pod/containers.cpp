// Follows kubernetes/kubernetes, pkg/apis/core/validation/validation.go.
#include "kubechecks/pod/parts.h"
#include "kubechecks/resources.h"

namespace slipway::kubechecks {
namespace {

enum class ContainerRole { App, Init };

void checkImage(const Input &image, PodForm form)
{
    if (image.require(u"Name the image to run.") && form == PodForm::Pod && image.text().trimmed() != image.text())
        image.refuseValue(Rule::SchemaPattern, u"starts or ends with white space"_s, u"Name the image without it."_s);
}

void checkContainerPorts(const Input &container, const PodScope &pod, UniqueTexts &hostPorts)
{
    const bool isOnHost = pod.spec["hostNetwork"]->toBool();
    UniqueTexts names;
    for (const Input &port : container["ports"].items()) {
        checkPortName(port["name"].nonZero());
        names.check(port["name"]);
        checkProtocol(port["protocol"].nonZero());
        const Input own = port["containerPort"];
        const Input host = port["hostPort"].nonZero();
        if (own.require(u"Write a number from 1 to 65535."))
            checkPortNumber(own);
        checkPortNumber(host);
        if (isOnHost && host && own && host.value() != own.value())
            host.refuseValue(Rule::SchemaCombination, u"on the host's network must be the containerPort"_s,
                             u"Remove hostPort."_s);
        const qint64 taken = host.numberOr(isOnHost && pod.form == PodForm::Pod ? own.numberOr(0) : 0);
        if (taken != 0)
            hostPorts.check(host,
                            port["hostIP"].text() + ':' + QByteArray::number(taken) + '/'
                                + port["protocol"].textOr("TCP").toByteArray());
    }
}

void checkResizePolicy(const Input &container, const PodScope &pod)
{
    UniqueTexts resources;
    for (const Input &policy : container["resizePolicy"].gatedBy(KubeFeature::InPlaceResize).items()) {
        policy["resourceName"].requireChoice({"cpu", "memory"});
        resources.check(policy["resourceName"]);
        const Input restart = policy["restartPolicy"];
        restart.requireChoice({"NotRequired", "RestartContainer"});
        if (restart.text() == "RestartContainer" && pod.spec["restartPolicy"].text() == "Never")
            restart.refuseValue(Rule::SchemaCombination, u"a pod that never restarts cannot do"_s,
                                u"Write NotRequired."_s);
    }
}

void checkClaimUses(const Input &container, const PodScope &pod)
{
    for (const Input &claim : container["resources"]["claims"].gatedBy(KubeFeature::DynamicResources).items()) {
        if (const Input name = claim["name"]; name.require() && !pod.resourceClaims.contains(name.text()))
            name.refuseValue(Rule::SchemaCombination, u"is not among the pod's resourceClaims"_s,
                             u"Add it there, or correct the name."_s);
    }
}

void checkRestart(const Input &container, ContainerRole role)
{
    const Input policy = container["restartPolicy"];
    if (container.has(KubeFeature::ContainerRestartRules)) {
        policy.checkChoice({"Always", "OnFailure", "Never"});
        if (!container["restartPolicyRules"].isMissing())
            policy.require(u"restartPolicyRules need it. Write Always, OnFailure or Never.");
        return;
    }
    if (container.has(KubeFeature::StrayRestartPolicyDropped))
        return;
    if (role == ContainerRole::Init)
        policy.checkChoice({"Always"});
    else
        policy.forbid(u"on a container that is not an init container", u"Set it on the pod.");
}

void checkContainer(const Input &container, ContainerRole role, const PodScope &pod)
{
    checkImage(container["image"], pod.form);
    container["imagePullPolicy"].checkChoice({"", "Always", "IfNotPresent", "Never"});
    container["terminationMessagePolicy"].checkChoice({"", "File", "FallbackToLogsOnError"});
    checkMounts(container, pod);
    checkEnvironment(container);
    checkRequestsAndLimits(container["resources"]);
    checkClaimUses(container, pod);
    checkResizePolicy(container, pod);
    checkContainerSecurity(container, pod);
    checkRestart(container, role);
    if (role == ContainerRole::App || container["restartPolicy"].text() == "Always") {
        checkProbesAndHooks(container, pod);
        return;
    }
    for (const Input &part : container.setAmong({"lifecycle", "livenessProbe", "readinessProbe", "startupProbe"}))
        part.forbid(u"on an init container that runs to its end",
                    u"Remove it, or make this a sidecar with restartPolicy: Always.");
}

} // namespace

void checkContainers(const PodScope &pod)
{
    pod.spec["containers"].require(u"Add a container, or check the indentation.");
    UniqueTexts names;
    UniqueTexts hostPorts;
    for (const ContainerRole role : {ContainerRole::App, ContainerRole::Init}) {
        for (const Input &container : pod.spec[role == ContainerRole::App ? "containers" : "initContainers"].items()) {
            container["name"].requireForm(NameForm::DnsLabel);
            names.check(container["name"]);
            // Init containers run one at a time, so they can take the same ports.
            if (role == ContainerRole::Init)
                hostPorts = {};
            checkContainerPorts(container, pod, hostPorts);
            checkContainer(container, role, pod);
        }
    }
}

} // namespace slipway::kubechecks
