// Follows openshift/kubernetes, openshift-kube-apiserver/admission/customresourcevalidation/dns.
#include "kubechecks/labels.h"
#include "kubechecks/pod/scheduling.h"
#include "validators/checks.h"

#include <algorithm>

namespace slipway::validators {
namespace {

void checkTransport(const Input &config)
{
    if (config["transport"].text() == "TLS")
        config["tls"]["serverName"].require(u"TLS needs the name in the upstream server's certificate.");
    else if (config["transport"].checkChoice({"", "Cleartext", "TLS"}))
        config["tls"].forbid(u"unless the transport is TLS", u"Write \"transport: TLS\", or remove it.");
}

/// An update checks only the servers that were there before, and whose transport has changed.
bool isCheckedOnUpdate(const Value &server, const Value &oldServers)
{
    return std::ranges::any_of(oldServers.items(), [&](const Value &old) {
        return old["name"] == server["name"]
            && old["forwardPlugin"]["transportConfig"] != server["forwardPlugin"]["transportConfig"];
    });
}

} // namespace

void checkDnsOperator(Submission &submission)
{
    const Input spec = submission.spec();
    kubechecks::checkLabels(spec["nodePlacement"]["nodeSelector"]);
    kubechecks::checkTolerations(spec["nodePlacement"]["tolerations"]);

    const Input resolvers = spec["upstreamResolvers"];
    checkTransport(resolvers["transportConfig"]);
    for (const Input &upstream : resolvers["upstreams"].items()) {
        if (resolvers["transportConfig"]["transport"].text() == "TLS" && upstream["type"].text() == "SystemResolvConf")
            refuseValue(upstream["type"], u"cannot be reached over TLS"_s, u"List upstreams of the type Network."_s);
    }
    for (const Input &server : spec["servers"].items()) {
        if (!submission.old.exists() || isCheckedOnUpdate(server.value(), submission.old["spec"]["servers"]))
            checkTransport(server["forwardPlugin"]["transportConfig"]);
    }
}

} // namespace slipway::validators
