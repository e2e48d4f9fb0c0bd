// Follows kubernetes/kubernetes, pkg/apis/core/validation/validation.go.
#include "kubechecks/pod/parts.h"

namespace slipway::kubechecks {
namespace {

void checkSleep(const Input &sleep, const PodScope &pod)
{
    const Input seconds = sleep["seconds"];
    const qint64 grace = pod.spec["terminationGracePeriodSeconds"].numberOr(30);
    if (!seconds.has(KubeFeature::ZeroSleep) && seconds.numberOr(0) == 0 && !seconds->isString())
        sleep.refuse(Rule::SchemaRange, u"lasts 0 seconds, which this release does not take"_s,
                     u"Write 1 or more, or remove the hook."_s);
    seconds.checkNotNegative();
    if (grace >= 0 && seconds.numberOr(0) > grace)
        seconds.refuseValue(Rule::SchemaRange, phrase(u"is longer than the pod's grace period of %1 seconds", grace),
                            u"Shorten it, or raise terminationGracePeriodSeconds."_s);
}

void checkHandler(const Input &handler, const PodScope &pod)
{
    if (!handler)
        return;
    if (handler.key() == "exec") {
        handler["command"].require(u"Give the command to run, as a list.");
    } else if (handler.key() == "sleep") {
        checkSleep(handler, pod);
    } else if (handler["port"].require(u"Write the port that the container listens on.")) {
        checkPortNumberOrName(handler["port"]);
    }
    handler["scheme"].checkChoice({"", "HTTP", "HTTPS"});
    for (const Input &header : handler["httpHeaders"].items()) {
        if (const Input name = header["name"]; name.require() && name->isString() && !isMadeOf(name.text(), "-"))
            name.refuse(Rule::SchemaPattern, u"is not a header's name"_s, u"Use letters, digits and dashes."_s);
    }
}

void checkProbe(const Input &probe, const PodScope &pod)
{
    checkHandler(probe.requireOneOf({"exec", "httpGet", "tcpSocket", "grpc"}), pod);
    for (const Input &number : probe.setAmong(
             {"initialDelaySeconds", "timeoutSeconds", "periodSeconds", "successThreshold", "failureThreshold"}))
        number.checkNotNegative();
    const Input grace = probe["terminationGracePeriodSeconds"];
    if (probe.key() == "readinessProbe") {
        grace.forbid(u"on a probe that never stops the container");
        return;
    }
    grace.checkRange(1);
    if (const Input successes = probe["successThreshold"]; successes.numberOr(1) > 1)
        successes.refuseValue(Rule::SchemaRange, u"only a readinessProbe can have"_s, u"Write 1, or remove it."_s);
}

} // namespace

void checkProbesAndHooks(const Input &container, const PodScope &pod)
{
    for (const Input &probe : container.setAmong({"livenessProbe", "readinessProbe", "startupProbe"}))
        checkProbe(probe, pod);
    const Input lifecycle = container["lifecycle"];
    for (const Input &hook : lifecycle.setAmong({"postStart", "preStop"}))
        checkHandler(hook.requireOneOf({"exec", "httpGet", "tcpSocket", "sleep"}), pod);
    if (!pod.spec["os"])
        lifecycle["stopSignal"].gatedBy(KubeFeature::StopSignals).forbid(u"without os.name", u"Add that to the pod.");
}

} // namespace slipway::kubechecks
