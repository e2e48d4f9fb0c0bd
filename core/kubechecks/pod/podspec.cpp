// Follows kubernetes/kubernetes, pkg/apis/core/validation/validation.go.
#include "kubechecks/pod/podspec.h"

#include "kubechecks/labels.h"
#include "kubechecks/pod/parts.h"
#include "kubechecks/pod/scheduling.h"
#include "kubechecks/resources.h"

#include <QRegularExpression>

namespace slipway::kubechecks {
namespace {

void checkSearchDomain(const Input &search)
{
    static const QRegularExpression relaxed(
        uR"(\A(_?[a-z0-9]([-_a-z0-9]*[a-z0-9])?(\._?[a-z0-9]([-_a-z0-9]*[a-z0-9])?)*)?\z)"_s);
    constexpr qsizetype longest = 253;
    const QByteArray &text = search.text();
    const QByteArray domain = text.endsWith('.') ? text.chopped(1) : text;
    const bool isValid = search.has(KubeFeature::RelaxedDnsSearches)
        ? !text.isEmpty() && domain.size() <= longest && relaxed.match(toText(domain)).hasMatch()
        : hasForm(domain, NameForm::DnsSubdomain);
    if (search->isString() && !isValid)
        search.refuseValue(Rule::SchemaPattern, u"is not a domain"_s,
                           phrase(u"Use %1.", describeForm(NameForm::DnsSubdomain)));
}

void checkDns(const Input &spec)
{
    spec["dnsPolicy"].checkChoice({"", "ClusterFirst", "ClusterFirstWithHostNet", "Default", "None"});
    const Input config = spec["dnsConfig"];
    if (spec["dnsPolicy"].text() == "None")
        (config ? config["nameservers"] : config).require(u"The dnsPolicy None needs dnsConfig.nameservers. Add one.");
    for (const auto &[key, most] : {std::pair("nameservers", 3), std::pair("searches", 32)}) {
        if (const qsizetype count = config[key]->items().size(); count > most)
            config[key].refuse(Rule::SchemaCount, phrase(u"has %1 items", count), phrase(u"Keep at most %1.", most));
    }
    for (const Input &server : config["nameservers"].items())
        checkAddress(server);
    for (const Input &search : config["searches"].items())
        checkSearchDomain(search);
    for (const Input &option : config["options"].items())
        option["name"].require();
}

void checkHostNames(const Input &spec)
{
    spec["hostname"].checkForm(NameForm::DnsLabel);
    spec["subdomain"].checkForm(NameForm::DnsLabel);
    for (const Input &alias : spec["hostAliases"].items()) {
        if (alias["ip"].require())
            checkAddress(alias["ip"]);
        for (const Input &name : alias["hostnames"].items())
            name.requireForm(NameForm::DnsSubdomain);
    }
    if (const Input name = spec["hostnameOverride"].gatedBy(KubeFeature::HostnameOverride)) {
        name.requireForm(NameForm::DnsSubdomain);
        checkLength(name, 64, u"more than a host's name can have");
        for (const char *key : {"hostNetwork", "setHostnameAsFQDN"})
            spec[key].nonZero().forbid(u"beside hostnameOverride", u"Remove one of them.");
    }
}

void checkReferences(const Input &spec)
{
    spec[spec["serviceAccountName"].isMissing() ? "serviceAccount" : "serviceAccountName"].checkForm(
        NameForm::DnsSubdomain);
    spec["nodeName"].checkForm(NameForm::DnsSubdomain);
    spec["priorityClassName"].checkForm(NameForm::DnsSubdomain);
    if (const Input runtime = spec["runtimeClassName"])
        runtime.requireForm(NameForm::DnsSubdomain);
}

void checkPodGates(const Input &spec, PodForm form)
{
    for (const Input &gate : spec["readinessGates"].items())
        gate["conditionType"].requireForm(NameForm::QualifiedName);
    UniqueTexts names;
    for (const Input &gate : spec["schedulingGates"].items()) {
        gate["name"].requireForm(NameForm::QualifiedName);
        names.check(gate["name"]);
    }
    if (form == PodForm::Pod && !spec["schedulingGates"].isMissing())
        spec["nodeName"].nonZero().forbid(u"while the pod has schedulingGates", u"Remove one of them.");
}

void checkResourceClaims(PodScope &pod)
{
    for (const Input &claim : pod.spec["resourceClaims"].gatedBy(KubeFeature::DynamicResources).items()) {
        claim["name"].requireForm(NameForm::DnsLabel);
        pod.resourceClaims.check(claim["name"]);
        if (const Input source = claim.requireOneOf({"resourceClaimName", "resourceClaimTemplateName"}))
            source.requireForm(NameForm::DnsSubdomain);
    }
}

/// A container may not have more than its pod.
void checkContainersFitPod(const Input &spec)
{
    const auto podLimits = amountsOf(spec["resources"]["limits"].value());
    QHash<QByteArrayView, Quantity> requested;
    for (const Input &container : spec["containers"].items()) {
        const Input resources = container["resources"];
        for (const Input &limit : resources["limits"].members()) {
            if (podLimits.contains(limit.key()) && Quantity::of(limit.value()) > podLimits[limit.key()])
                limit.refuseValue(Rule::SchemaCombination, u"is above the limit of the whole pod"_s,
                                  u"Lower it, or raise spec.resources.limits."_s);
        }
        for (const auto &[name, amount] : amountsOf(resources["requests"].value()).asKeyValueRange()) {
            if (!amount.isNegative())
                requested[name] = requested[name].plus(amount);
        }
    }
    for (const Input &request : spec["resources"]["requests"].members()) {
        const auto amount = Quantity::of(request.value());
        if (const Quantity sum = requested.value(request.key()); amount && !amount->isNegative() && *amount < sum)
            request.refuseValue(Rule::SchemaCombination, u"is less than the containers request together"_s,
                                phrase(u"Write %1 or more.", sum.toString()));
    }
}

void checkPodResources(const Input &spec)
{
    const Input resources = spec["resources"].gatedBy(KubeFeature::PodLevelResources);
    if (!resources)
        return;
    checkRequestsAndLimits(resources);
    resources["claims"].nonZero().forbid(u"for the whole pod", u"Move it to a container.");
    for (const Input &side : {resources["limits"], resources["requests"]}) {
        for (const Input &entry : side.members()) {
            if (!isAmong(entry.key(), {"cpu", "memory"}) && !entry.key().startsWith("hugepages-"))
                entry.forbid(u"for the whole pod", u"Move it to a container.");
        }
    }
    checkContainersFitPod(spec);
}

void checkAppArmorAnnotation(const Input &annotation, const QSet<QByteArrayView> &containers, QByteArrayView container)
{
    if (!containers.contains(container))
        annotation.refuse(Rule::SchemaCombination, u"names a container that the pod does not have"_s,
                          u"Correct the name after the slash."_s);
    if (!annotation.text().startsWith("localhost/"))
        annotation.checkChoice({"", "runtime/default", "unconfined", "localhost/NAME"});
}

} // namespace

void checkPodSpec(const Input &spec, PodForm form, const QByteArrayList &claimNames)
{
    PodScope pod{.spec = spec, .form = form};
    checkVolumes(pod, claimNames);
    checkResourceClaims(pod);
    checkContainers(pod);
    checkPodResources(spec);
    spec["restartPolicy"].checkChoice({"", "Always", "OnFailure", "Never"});
    spec["activeDeadlineSeconds"].checkRange(1, std::numeric_limits<qint32>::max());
    spec["preemptionPolicy"].checkChoice({"PreemptLowerPriority", "Never"});
    checkDns(spec);
    checkHostNames(spec);
    checkReferences(spec);
    checkPodSecurity(pod);
    checkPodGates(spec, form);
    checkScheduling(spec, form);
}

void checkPodAnnotations(const Input &pod)
{
    static const QRegularExpression plainNumber(uR"(\A(0|[1-9]\d*|-\d+)\z)"_s);
    constexpr QByteArrayView appArmor("container.apparmor.security.beta.kubernetes.io/");
    QSet<QByteArrayView> containers;
    for (const Input &annotation : pod["metadata"]["annotations"].members()) {
        if (annotation.key() == "controller.kubernetes.io/pod-deletion-cost" && annotation->isString()) {
            bool fits = false;
            annotation.text().toInt(&fits);
            if (!fits || !plainNumber.match(annotation->toString()).hasMatch())
                annotation.refuseValue(Rule::SchemaPattern, u"is not a cost"_s, u"Write a whole number in quotes."_s);
        }
        if (!annotation.key().startsWith(appArmor))
            continue;
        if (containers.isEmpty()) {
            for (const Input &list : pod["spec"].setAmong({"containers", "initContainers", "ephemeralContainers"})) {
                for (const Value &container : list->items())
                    containers.insert(container["name"].utf8());
            }
        }
        checkAppArmorAnnotation(annotation, containers, annotation.key().sliced(appArmor.size()));
    }
}

void checkTemplateMetadata(const Input &podTemplate)
{
    checkLabels(podTemplate["metadata"]["labels"]);
    checkAnnotations(podTemplate["metadata"]["annotations"]);
    checkPodAnnotations(podTemplate);
}

void checkPodTemplate(const Input &podTemplate)
{
    checkTemplateMetadata(podTemplate);
    checkPodSpec(podTemplate["spec"], PodForm::Template);
    podTemplate["spec"]["ephemeralContainers"].nonZero().forbid(u"in a template",
                                                                u"Use \"oc debug\" on a running pod.");
}

void checkRunsForever(const Input &podTemplate, QByteArrayView kind)
{
    const Input policy = podTemplate["spec"]["restartPolicy"];
    if (isAmong(policy.text(), {"OnFailure", "Never"}))
        policy.refuseValue(Rule::SchemaEnum, phrase(u"the pods of a %1 cannot have", kind),
                           u"Write Always, or use a Job for pods that end."_s);
    podTemplate["spec"]["activeDeadlineSeconds"].forbid(phrase(u"in a %1", kind),
                                                        u"Remove it, or use a Job for pods that end.");
}

} // namespace slipway::kubechecks
