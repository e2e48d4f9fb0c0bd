// Follows openshift/library-go, pkg/route/validation/validation.go and pkg/route/defaulting/defaults.go.
#include "cel/pattern.h"
#include "validators/checks.h"

#include <QSet>
#include <algorithm>

namespace slipway::validators {
namespace {

bool hasShortLabels(const QByteArray &host)
{
    return std::ranges::all_of(host.split('.'),
                               [](const QByteArray &label) { return hasForm(label, NameForm::DnsLabel); });
}

void checkHost(const Submission &submission)
{
    const Input spec = submission.spec();
    const Input host = spec["host"];
    const QByteArray &oldHost = submission.old["spec"]["host"].utf8();
    const Value &waiver =
        submission.object.value()["metadata"]["annotations"]["route.openshift.io/allow-non-dns-compliant-host"];
    const bool keepsLongLabels = waiver.utf8() == "true" || (!oldHost.isEmpty() && !hasShortLabels(oldHost));
    host.checkForm(NameForm::DnsSubdomain);
    if (hasForm(host.text(), NameForm::DnsSubdomain) && !keepsLongLabels && !hasShortLabels(host.text()))
        refuseValue(host, u"has a part of more than 63 characters"_s, u"Shorten that part."_s);
    if (const Input subdomain = spec["subdomain"]; !subdomain.isMissing()
        && (!hasShortLabels(subdomain.text()) || !hasForm(subdomain.text(), NameForm::DnsSubdomain)))
        refuseValue(subdomain, u"is no DNS name"_s, phrase(u"Use %1.", describeForm(NameForm::DnsSubdomain)));

    const Input wildcard = spec["wildcardPolicy"];
    wildcard.checkChoice({"", "None", "Subdomain"});
    if (wildcard.text() == "Subdomain" && oldHost.isEmpty())
        host.require(u"A wildcard Route gets no host by itself: write one.");
    const bool hadWildcard = submission.old["spec"]["wildcardPolicy"].utf8() == "Subdomain";
    if (submission.old.exists() && hadWildcard != (wildcard.text() == "Subdomain"))
        refuse(wildcard, u"cannot change"_s, u"Delete the Route and create it again."_s);
}

void checkBackend(const Input &backend)
{
    backend["name"].require(u"Name the Service.");
    backend["kind"].checkChoice({"", "Service"});
    backend["weight"].checkRange(0, 256);
}

/// Defaulting forgives a capital, and takes edge unless there is a destination CA.
QByteArray terminationOf(const Input &tls)
{
    const QByteArray &written = tls["termination"].text();
    if (written.isEmpty() && tls["destinationCACertificate"].isMissing())
        return "edge";
    return kubechecks::isAmong(written, {"Edge", "Passthrough", "Reencrypt"}) ? written.toLower() : written;
}

void checkTls(Submission &submission)
{
    const Input tls = submission.spec()["tls"];
    const QByteArray termination = terminationOf(tls);
    const Input external = tls["externalCertificate"]["name"].nonZero();
    const bool readsSecret = external && submission.hasFeature(u"RouteExternalCertificate"_s);
    if (termination == "passthrough") {
        for (const QByteArrayView key : {"certificate", "key", "caCertificate", "destinationCACertificate"})
            tls[key].nonZero().forbid(u"with passthrough, where the pod ends TLS");
        if (readsSecret)
            external.forbid(u"with passthrough, where the pod ends TLS");
        submission.spec()["path"].nonZero().forbid(u"with passthrough, where the router cannot read a path");
        tls["insecureEdgeTerminationPolicy"].checkChoice({"", "None", "Redirect"});
        return;
    }
    if (termination != "edge" && termination != "reencrypt") {
        tls["termination"].requireChoice({"edge", "passthrough", "reencrypt"});
        return;
    }
    if (termination == "edge")
        tls["destinationCACertificate"].nonZero().forbid(u"with edge",
                                                         u"Remove it, or write \"termination: reencrypt\".");
    tls["insecureEdgeTerminationPolicy"].checkChoice({"", "None", "Allow", "Redirect"});
    if (readsSecret && !tls["certificate"].isMissing())
        external.forbid(u"beside a certificate", u"Keep one of the two.");
    else if (readsSecret)
        submission.leaveUndecided({"spec", "tls", "externalCertificate"},
                                  u"the router must be allowed to read that Secret"_s);
}

/// HAProxy may fill in a header of the same direction or the client's certificate, with flags and converters.
bool isHeaderValue(const QByteArray &value, bool isRequest)
{
    const auto patternFor = [](const QByteArray &direction) {
        const QByteArray flags = R"((\{[+-]?[EQX](,[+-]?[EQX])*\})?)";
        const QByteArray sample = "(ssl_c_der|" + direction + R"(\.hdr\([[:alnum:]-]+\))(,base64|,lower)*)";
        return cel::Pattern::compile("^([^[:cntrl:]%]|%%|%" + flags + "\\[" + sample + "\\])+$").value();
    };
    static const cel::Pattern request = patternFor("req");
    static const cel::Pattern response = patternFor("res");
    return value.size() <= 16'384 && (isRequest ? request : response).isFoundIn(value);
}

void checkHeaders(const Input &headers)
{
    static const cel::Pattern token = cel::Pattern::compile("^[[:alnum:]!#$%&'*+.^_`|~-]{1,255}$").value();
    if (headers->items().size() > 20)
        refuse(headers, u"has more than 20 headers"_s, u"Remove some."_s);
    QSet<QByteArray> names;
    for (const Input &header : headers.items()) {
        const Input name = header["name"];
        if (kubechecks::isAmong(name.text().toLower(), {"cookie", "proxy", "set-cookie", "strict-transport-security"}))
            refuseValue(name, u"a Route may not change"_s, u"Remove the header."_s);
        else if (name.require() && (!token.isFoundIn(name.text()) || names.contains(name.text())))
            refuseValue(name, u"is repeated, or is no header's name"_s, u"List each header once."_s);
        names.insert(name.text());
        const Input action = header["action"];
        const Input value = action["set"]["value"];
        if (!action["type"].requireChoice({"Set", "Delete"}))
            continue;
        if (action["type"].text() == "Delete")
            action["set"].forbid(u"with the type Delete");
        else if (value.require() && !isHeaderValue(value.text(), headers.key() == "request"))
            refuse(value, u"is no value that the router can set"_s,
                   u"Write a percent sign as %%, and no line break."_s);
    }
}

} // namespace

void checkRoute(Submission &submission)
{
    const Input spec = submission.spec();
    checkHost(submission);
    const Input path = spec["path"];
    if (!path.isMissing() && !path.text().startsWith('/'))
        refuseValue(path, u"is relative"_s, u"Start it with a slash."_s);
    if (submission.release.behaviours.checksRoutePaths && path.value() != submission.old["spec"]["path"]
        && (path.text().contains('#') || path.text().contains(' ')))
        refuseValue(path, u"has a space or a number sign"_s, u"Write them as %20 and %23."_s);

    checkBackend(spec["to"]);
    for (const Input &backend : spec["alternateBackends"].items())
        checkBackend(backend);
    if (spec["alternateBackends"]->items().size() > 3)
        refuse(spec["alternateBackends"], u"has more than three Services"_s, u"Remove some."_s);
    if (spec["port"])
        spec["port"]["targetPort"].nonZero().require(u"Write a port's name or number, or remove port.");
    if (spec["tls"])
        checkTls(submission);
    for (const QByteArrayView direction : {"request", "response"}) {
        const Input headers = spec["httpHeaders"]["actions"][direction];
        checkHeaders(headers);
        if (terminationOf(spec["tls"]) == "passthrough")
            headers.nonZero().forbid(u"with passthrough, where the router cannot read headers");
    }
}

} // namespace slipway::validators
