// Follows kubernetes/kubernetes, pkg/apis/networking/validation/validation.go.
#include "kubechecks/kinds/kindchecks.h"

namespace slipway::kubechecks {
namespace {

void checkPolicyPort(const Input &entry)
{
    checkProtocol(entry["protocol"]);
    const Input port = entry["port"];
    const Input end = entry["endPort"];
    checkPortNumberOrName(port);
    if (!port->isInteger())
        end.forbid(u"unless port is a number", u"Write the first port of the range under port.");
    else if (end.numberOr(port->toInteger()) < port->toInteger())
        end.refuseValue(Rule::SchemaRange, u"is below port"_s, u"Write the lower number under port."_s);
    else
        checkPortNumber(end);
}

void checkAddressBlock(const Input &block)
{
    const Input cidr = block["cidr"];
    const auto range =
        cidr.require(u"Write a range such as 192.0.2.0/24.") ? checkCidr(cidr, cidr.text()) : std::nullopt;
    for (const Input &exception : block["except"].items()) {
        const auto part = checkCidr(exception, exception.text());
        if (range && part && (!range->contains(part->address) || part->prefixLength <= range->prefixLength))
            exception.refuseValue(Rule::SchemaCombination, u"is not a smaller range inside cidr"_s,
                                  u"Correct it, or remove it."_s);
    }
}

void checkPeer(const Input &peer)
{
    checkLabelSelector(peer["podSelector"]);
    checkLabelSelector(peer["namespaceSelector"]);
    const bool hasSelector = peer["podSelector"] || peer["namespaceSelector"];
    if (!peer["ipBlock"]) {
        if (!hasSelector)
            peer.requireOneOf({"podSelector", "namespaceSelector", "ipBlock"});
        return;
    }
    checkAddressBlock(peer["ipBlock"]);
    if (hasSelector)
        peer.refuse(Rule::SchemaCombination, u"has an ipBlock beside a selector"_s,
                    u"Give the ipBlock an item of its own, with a dash."_s);
}

void checkNetworkPolicy(const Input &policy)
{
    const Input spec = policy["spec"];
    checkLabelSelector(spec["podSelector"]);
    for (const auto &[direction, peers] : {std::pair("ingress", "from"), std::pair("egress", "to")}) {
        for (const Input &rule : spec[direction].items()) {
            for (const Input &port : rule["ports"].items())
                checkPolicyPort(port);
            for (const Input &peer : rule[peers].items())
                checkPeer(peer);
        }
    }
    const Input types = spec["policyTypes"];
    if (types->items().size() > 2)
        types.refuse(Rule::SchemaCount, u"has more than two items"_s, u"List Ingress and Egress at most once each."_s);
    for (const Input &type : types.items())
        type.requireChoice({"Ingress", "Egress"});
}

Value withNetworkPolicyDefaults(const Value &policy)
{
    Value spec = withDefault(policy["spec"], {"podSelector"}, Value::map());
    for (const char *direction : {"ingress", "egress"}) {
        spec = withEachItem(spec, {direction}, [](const Value &rule) {
            return withEachItem(rule, {"ports"},
                                [](const Value &port) { return withDefault(port, {"protocol"}, "TCP"); });
        });
    }
    if (spec["policyTypes"].isZero())
        spec = spec.with("policyTypes",
                         spec["egress"].isZero() ? Value::list({"Ingress"}) : Value::list({"Ingress", "Egress"}));
    return policy.with("spec", spec);
}

} // namespace

const KindChecks networkPolicyChecks{
    .kind = {"networking.k8s.io", "NetworkPolicy"},
    .check = checkNetworkPolicy,
    .withDefaults = withNetworkPolicyDefaults,
};

} // namespace slipway::kubechecks
