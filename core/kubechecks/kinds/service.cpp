// Follows kubernetes/kubernetes, pkg/apis/core/validation/validation.go and pkg/registry/core/service/strategy.go.
#include "kubechecks/kinds/kindchecks.h"

namespace slipway::kubechecks {
namespace {

QByteArrayView serviceTypeOf(const Value &spec)
{
    return spec["type"].utf8().isEmpty() ? QByteArrayView("ClusterIP") : QByteArrayView(spec["type"].utf8());
}

bool hasNodePorts(const Value &spec)
{
    return isAmong(serviceTypeOf(spec), {"NodePort", "LoadBalancer"});
}

bool isExternal(const Value &spec)
{
    return hasNodePorts(spec) || (serviceTypeOf(spec) == "ClusterIP" && !spec["externalIPs"].isZero());
}

void checkNodePort(const Input &port)
{
    const auto [first, last] = port.features().nodePorts;
    if (const qint64 number = port.numberOr(first); number < first || number > last)
        port.refuseValue(
            Rule::SchemaRange, u"is outside the cluster's range of node ports"_s,
            phrase(u"Write a number from %1 to %2, or remove it. If the cluster has a wider range, add its "
                   u"Network object with spec.serviceNodePortRange to the workspace.",
                   first, last));
}

void checkServicePorts(const Input &spec)
{
    const Input ports = spec["ports"];
    if (spec["clusterIP"].text() != "None" && serviceTypeOf(spec.value()) != "ExternalName")
        ports.require(u"Add a port, or make the Service headless with clusterIP: None.");
    UniqueTexts names;
    UniqueTexts numbers;
    UniqueTexts nodePorts;
    for (const Input &port : ports.items()) {
        if (ports->items().size() > 1)
            port["name"].require(u"Where there are several ports, each needs a name.");
        port["name"].checkForm(NameForm::DnsLabel);
        names.check(port["name"]);
        checkProtocol(port["protocol"].nonZero());
        if (port["port"].require(u"Write a number from 1 to 65535."))
            checkPortNumber(port["port"]);
        checkPortNumberOrName(port["targetPort"].nonZero());
        if (port["appProtocol"])
            port["appProtocol"].requireForm(NameForm::QualifiedName);
        const QByteArray protocol = '/' + port["protocol"].textOr("TCP").toByteArray();
        if (port["port"]->isInteger())
            numbers.check(port, QByteArray::number(port["port"]->toInteger()) + protocol);
        const Input nodePort = port["nodePort"].nonZero();
        if (serviceTypeOf(spec.value()) == "ClusterIP") {
            nodePort.forbid(u"in a Service of the type ClusterIP", u"Remove it, or set the type to NodePort.");
        } else if (nodePort->isInteger()) {
            checkNodePort(nodePort);
            nodePorts.check(nodePort, QByteArray::number(nodePort->toInteger()) + protocol);
        }
    }
}

void checkExternalName(const Input &spec)
{
    const Input name = spec["externalName"];
    const QByteArray &text = name.text();
    if (name.require(u"The type ExternalName needs it. Name the host.") && name->isString()
        && !hasForm(text.endsWith('.') ? text.chopped(1) : text, NameForm::DnsSubdomain))
        name.refuseValue(Rule::SchemaPattern, u"is not a host's name"_s,
                         phrase(u"Use %1.", describeForm(NameForm::DnsSubdomain)));
    for (const Input &field : spec.setAmong({"clusterIP", "clusterIPs", "ipFamilies", "ipFamilyPolicy"}))
        field.nonZero().forbid(u"in a Service of the type ExternalName");
}

void checkClusterAddresses(const Input &spec)
{
    const Input address = spec["clusterIP"].nonZero();
    if (address.text() != "None")
        checkAddress(address);
    else if (hasNodePorts(spec.value()))
        address.refuseValue(Rule::SchemaCombination, phrase(u"a %1 Service cannot have", spec["type"].text()),
                            u"Remove it, or set the type to ClusterIP."_s);
    const std::vector<Input> addresses = spec["clusterIPs"].items();
    if (!addresses.empty() && addresses.front().text() != address.text())
        spec["clusterIPs"].refuse(Rule::SchemaCombination, u"must start with the clusterIP"_s,
                                  u"Set clusterIP to its first item, or remove it."_s);
    if (addresses.size() > 1)
        checkAddress(addresses[1]);
    spec["ipFamilyPolicy"].checkChoice({"SingleStack", "PreferDualStack", "RequireDualStack"});
    UniqueTexts families;
    for (const Input &family : spec["ipFamilies"].items()) {
        family.checkChoice({"IPv4", "IPv6"});
        families.check(family);
    }
    if (spec["ipFamilies"]->items().size() > 1 && spec["ipFamilyPolicy"].text() == "SingleStack")
        spec["ipFamilyPolicy"].refuseValue(Rule::SchemaCombination, u"does not go with two ipFamilies"_s,
                                           u"Write PreferDualStack or RequireDualStack."_s);
}

void checkExternalAddress(const Input &written)
{
    const auto address = checkAddress(written);
    const auto holds = [&](const char *range) { return cel::Cidr::parse(range)->contains(*address); };
    if (address
        && std::ranges::any_of(std::initializer_list<const char *>{"0.0.0.0/32", "127.0.0.0/8", "169.254.0.0/16",
                                                                   "224.0.0.0/24", "::/127", "fe80::/10", "ff02::/16"},
                               holds))
        written.refuseValue(Rule::SchemaRange, u"cannot be reached from another machine"_s,
                            u"Write an address that is routed to a node."_s);
}

void checkLoadBalancing(const Input &spec)
{
    const bool isBalanced = serviceTypeOf(spec.value()) == "LoadBalancer";
    const Input ranges = spec["loadBalancerSourceRanges"].nonZero();
    if (!isBalanced) {
        for (const Input &field : {ranges, spec["allocateLoadBalancerNodePorts"], spec["loadBalancerClass"]})
            field.forbid(u"unless the type is LoadBalancer", u"Remove it, or change the type.");
    }
    for (const Input &range : ranges.items())
        checkCidr(range, range.text().trimmed());
    if (spec["loadBalancerClass"])
        spec["loadBalancerClass"].requireForm(NameForm::QualifiedName);
    const Input health = spec["healthCheckNodePort"].nonZero();
    if (!isBalanced || spec["externalTrafficPolicy"].text() != "Local")
        health.forbid(u"unless the type is LoadBalancer and externalTrafficPolicy is Local");
    checkNodePort(health);
}

void checkTraffic(const Input &spec)
{
    const Input external = spec["externalTrafficPolicy"].nonZero();
    if (isExternal(spec.value()))
        external.checkChoice({"Cluster", "Local"});
    else
        external.forbid(u"in a Service that is not reached from outside",
                        u"Remove it, or set the type to NodePort or LoadBalancer.");
    spec["internalTrafficPolicy"].checkChoice({"Cluster", "Local"});
    if (spec.has(KubeFeature::PreferSameTraffic))
        spec["trafficDistribution"].checkChoice({"PreferClose", "PreferSameZone", "PreferSameNode"});
    else
        spec["trafficDistribution"].checkChoice({"PreferClose"});
    spec["sessionAffinity"].checkChoice({"", "None", "ClientIP"});
    if (spec["sessionAffinity"].text() == "ClientIP")
        spec["sessionAffinityConfig"]["clientIP"]["timeoutSeconds"].checkRange(1, 86'400);
}

void checkService(const Input &service)
{
    checkObjectName(service,
                    service.has(KubeFeature::RelaxedServiceNames) ? NameForm::DnsLabel : NameForm::Dns1035Label);
    const Input spec = service["spec"];
    checkLabels(spec["selector"]);
    checkServicePorts(spec);
    for (const Input &address : spec["externalIPs"].items())
        checkExternalAddress(address);
    // What else is allowed depends on the type.
    if (!spec["type"].checkChoice({"", "ClusterIP", "NodePort", "LoadBalancer", "ExternalName"}))
        return;
    if (spec["type"].text() == "ExternalName")
        checkExternalName(spec);
    else
        checkClusterAddresses(spec);
    checkLoadBalancing(spec);
    checkTraffic(spec);
}

Value withServiceDefaults(const Value &service)
{
    Value spec = withEachItem(service["spec"], {"ports"}, [](const Value &port) {
        return port["targetPort"].isZero() ? port.with("targetPort", port["port"]) : port;
    });
    spec = spec["sessionAffinity"].utf8() == "ClientIP"
        ? withDefault(spec, {"sessionAffinityConfig", "clientIP", "timeoutSeconds"}, 10'800)
        : spec.without("sessionAffinityConfig");
    if (isExternal(spec))
        spec = withDefault(spec, {"externalTrafficPolicy"}, "Cluster");
    if (serviceTypeOf(spec) != "ExternalName")
        spec = withDefault(spec, {"internalTrafficPolicy"}, "Cluster");
    if (serviceTypeOf(spec) == "LoadBalancer")
        spec = withDefault(spec, {"allocateLoadBalancerNodePorts"}, true);
    return service.with("spec", spec);
}

/// After a change of type, the server drops what only the old type had, unless it was edited too.
Value serviceAsUpdate(const Value &service, const Previous &old)
{
    Value spec = service["spec"];
    const Value &before = old["spec"];
    const auto dropUnchanged = [&](Words keys) {
        for (const QByteArrayView key : keys)
            spec = spec[key] == before[key] ? spec.without(key) : spec;
    };
    if (serviceTypeOf(spec) == "ExternalName")
        dropUnchanged({"clusterIP", "clusterIPs", "ipFamilies", "ipFamilyPolicy"});
    if (serviceTypeOf(before) == "LoadBalancer" && serviceTypeOf(spec) != "LoadBalancer")
        dropUnchanged({"allocateLoadBalancerNodePorts", "loadBalancerClass", "healthCheckNodePort"});
    if (before["externalTrafficPolicy"].utf8() == "Local" && spec["externalTrafficPolicy"].utf8() != "Local")
        dropUnchanged({"healthCheckNodePort"});
    if (isExternal(before) && !isExternal(spec))
        dropUnchanged({"externalTrafficPolicy"});
    if (hasNodePorts(before) && !hasNodePorts(spec)) {
        QSet<qint64> taken;
        for (const Value &port : before["ports"].items())
            taken.insert(port["nodePort"].toInteger());
        spec = withEachItem(spec, {"ports"}, [&](const Value &port) {
            return taken.contains(port["nodePort"].toInteger()) ? port.without("nodePort") : port;
        });
    }
    return service.with("spec", spec);
}

void checkServiceUpdate(const Input &service, const Previous &old)
{
    const Input spec = service["spec"];
    const Value &before = old["spec"];
    if (serviceTypeOf(spec.value()) == "ExternalName" || serviceTypeOf(before) == "ExternalName")
        return;
    // An address that is left out is kept. One that the old manifest left to the server may be the one written now.
    const Input address = spec["clusterIP"];
    if (!address.isMissing() && (!before["clusterIP"].isZero() || address.text() == "None"))
        checkUnchanged(address, before["clusterIP"]);
    if (address.isMissing() && before["clusterIP"].utf8() == "None" && hasNodePorts(spec.value()))
        spec["type"].refuseValue(Rule::SchemaImmutable, u"a headless Service cannot get, and it stays headless"_s,
                                 replaceRemedy.toString());
    if (serviceTypeOf(spec.value()) == "LoadBalancer" && serviceTypeOf(before) == "LoadBalancer")
        checkUnchanged(spec["loadBalancerClass"], before["loadBalancerClass"], replaceRemedy,
                       old.isStored ? Omitted::IsKept : Omitted::IsRemoved);
}

} // namespace

const KindChecks serviceChecks{
    .kind = {groups::core, "Service"},
    .check = checkService,
    .withDefaults = withServiceDefaults,
    .asUpdate = serviceAsUpdate,
    .checkUpdate = checkServiceUpdate,
};

} // namespace slipway::kubechecks
