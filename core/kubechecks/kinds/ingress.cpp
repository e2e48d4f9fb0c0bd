// Follows kubernetes/kubernetes, pkg/apis/networking/validation/validation.go.
#include "kubechecks/kinds/kindchecks.h"

namespace slipway::kubechecks {
namespace {

void checkIngressHost(const Input &host)
{
    const QByteArray &text = host.text();
    if (host->isString() && !hasForm(text.startsWith("*.") ? text.sliced(2) : text, NameForm::DnsSubdomain))
        host.refuseValue(
            Rule::SchemaPattern, u"is not a host's name"_s,
            u"Write one such as shop.example.com or *.example.com, in lower case, without scheme or port."_s);
}

void checkBackend(const Input &backend)
{
    if (backend["service"] && backend["resource"]) {
        backend.refuse(Rule::SchemaCombination, u"has both a service and a resource"_s, u"Keep one of them."_s);
        return;
    }
    const Input target = backend.requireOneOf({"service", "resource"});
    if (!target)
        return;
    if (target.key() == "resource") {
        target["apiGroup"].checkForm(NameForm::DnsSubdomain);
        requirePathSegment(target["kind"]);
        requirePathSegment(target["name"]);
        return;
    }
    target["name"].requireForm(target.has(KubeFeature::RelaxedServiceNames) ? NameForm::DnsLabel
                                                                            : NameForm::Dns1035Label);
    const Input port = target["port"];
    const Input name = port["name"].nonZero();
    const Input number = port["number"].nonZero();
    if (name && number)
        port.refuse(Rule::SchemaCombination, u"has both a name and a number"_s, u"Keep one of them."_s);
    else if (!name && !number && (!port || port->isMap()))
        port.refuse(Rule::SchemaRequired, u"needs a name or a number"_s, u"Add that of the Service's port."_s);
    checkPortName(name);
    checkPortNumber(number);
}

void checkIngressPath(const Input &entry)
{
    checkBackend(entry["backend"]);
    if (!entry["pathType"].requireChoice({"Exact", "Prefix", "ImplementationSpecific"}))
        return;
    const Input path = entry["path"];
    const QByteArray &text = path.text();
    const bool isLiteral = entry["pathType"].text() != "ImplementationSpecific";
    if (isLiteral)
        path.require(u"Write / for all paths.");
    const QByteArray closed = text.endsWith('.') ? QByteArray(text + '/') : text;
    const auto has = [&](QByteArrayView part) { return closed.contains(part); };
    if (!text.isEmpty() && !text.startsWith('/'))
        path.refuseValue(Rule::SchemaPattern, u"is not an absolute path"_s, u"Start it with a slash."_s);
    else if (isLiteral && std::ranges::any_of(Words{"//", "/./", "/../", "%2f", "%2F"}, has))
        path.refuseValue(Rule::SchemaPattern, u"is not in its shortest form"_s,
                         u"Write it without doubled or encoded slashes, and without . and .. as steps."_s);
}

void checkIngressRule(const Input &rule)
{
    const Input host = rule["host"].nonZero();
    if (cel::Address::parse(host.text(), cel::Strictness::Sloppy))
        host.refuseValue(Rule::SchemaPattern, u"is an IP address"_s,
                         u"Write a host's name, or remove it for any host."_s);
    else
        checkIngressHost(host);
    if (!rule["http"])
        return;
    rule["http"]["paths"].require(u"Add a path with its backend.");
    for (const Input &path : rule["http"]["paths"].items())
        checkIngressPath(path);
}

void checkIngress(const Input &ingress)
{
    const Input spec = ingress["spec"];
    if (spec["defaultBackend"])
        checkBackend(spec["defaultBackend"]);
    else if (spec["rules"].isMissing() && (!spec || spec->isMap()))
        spec.refuse(Rule::SchemaRequired, u"needs rules or a defaultBackend"_s, u"Add one of them."_s);
    for (const Input &rule : spec["rules"].items())
        checkIngressRule(rule);
    for (const Input &tls : spec["tls"].items()) {
        tls["secretName"].checkForm(NameForm::DnsSubdomain);
        for (const Input &host : tls["hosts"].items())
            checkIngressHost(host);
    }
    const Input className = spec["ingressClassName"];
    if (!className)
        return;
    className.requireForm(NameForm::DnsSubdomain);
    if (const Input older = ingress["metadata"]["annotations"]["kubernetes.io/ingress.class"];
        older->isString() && older.text() != className.text() && ingress["metadata"]["uid"].isMissing())
        older.refuseValue(Rule::SchemaCombination, u"differs from spec.ingressClassName"_s,
                          u"Remove the annotation."_s);
}

/// The two ways to name a class must agree only in a new Ingress.
Value ingressAsUpdate(const Value &ingress, const Previous &)
{
    return withValueAt(ingress, {"metadata", "annotations", "kubernetes.io/ingress.class"}, {});
}

} // namespace

const KindChecks ingressChecks{
    .kind = {"networking.k8s.io", "Ingress"},
    .check = checkIngress,
    .asUpdate = ingressAsUpdate,
};

} // namespace slipway::kubechecks
