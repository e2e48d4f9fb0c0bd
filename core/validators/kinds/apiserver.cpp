// Follows openshift/kubernetes, openshift-kube-apiserver/admission/customresourcevalidation/apiserver.
#include "cel/pattern.h"
#include "validators/checks.h"

namespace slipway::validators {
namespace {

void checkCustomProfile(const Input &custom, bool allowsModern)
{
    const Input ciphers = custom["ciphers"];
    const QStringList names = ciphers->toStrings();
    if (custom["minTLSVersion"].text() == "VersionTLS13") {
        if (!allowsModern)
            refuseValue(custom["minTLSVersion"], u"this release's API server cannot require"_s,
                        u"Write VersionTLS12."_s);
        else if (!names.isEmpty())
            refuse(ciphers, u"is set, but the ciphers of TLS 1.3 cannot be chosen"_s, u"Leave the list empty."_s);
    } else if (!names.contains(u"ECDHE-RSA-AES128-GCM-SHA256") && !names.contains(u"ECDHE-ECDSA-AES128-GCM-SHA256")) {
        refuse(ciphers, u"has no cipher that HTTP/2 can use"_s,
               u"Add ECDHE-RSA-AES128-GCM-SHA256 or ECDHE-ECDSA-AES128-GCM-SHA256."_s);
    }
}

void checkTlsProfile(const Input &profile, bool allowsModern)
{
    const Input type = profile["type"];
    if (type.isMissing()) {
        if (!profile.setAmong({"old", "intermediate", "modern", "custom"}).empty())
            type.require(u"Write the type that goes with the profile's block.");
        return;
    }
    if (type.text() == "Modern" && !allowsModern) {
        refuseValue(type, u"this release's API server does not offer"_s, u"Write Old, Intermediate or Custom."_s);
        return;
    }
    for (const QByteArrayView key : {"old", "intermediate", "modern", "custom"}) {
        if (type.text().toLower() == key && !profile[key])
            profile[key].require(key == "custom" ? u"Add the ciphers and minTLSVersion."_s
                                                 : phrase(u"Add \"%1: {}\" beside the type.", key));
    }
    if (type.text() == "Custom" && profile["custom"])
        checkCustomProfile(profile["custom"], allowsModern);
}

void checkCertificateNames(const Input &certificates, const ClusterReader &cluster)
{
    const ObjectPtr infrastructure = cluster.singleton(kinds::infrastructure);
    const QByteArray internal = infrastructure ? infrastructure->value["status"]["apiServerInternalURI"].utf8() : "";
    for (const Input &certificate : internal.isEmpty() ? std::vector<Input>() : certificates.items()) {
        for (const Input &name : certificate["names"].items()) {
            if (name.text() == internal || (name.text().endsWith(".*") && internal.startsWith(name.text().chopped(2))))
                refuseValue(name, u"covers the internal load balancer"_s, u"Name only external hosts."_s);
        }
    }
}

} // namespace

void checkApiServer(Submission &submission)
{
    requireNameCluster(submission);
    const Input spec = submission.spec();
    checkTlsProfile(spec["tlsSecurityProfile"], submission.release.behaviours.allowsModernTls);
    checkCertificateNames(spec["servingCerts"]["namedCertificates"], submission.cluster);
    for (const Input &origin : spec["additionalCORSAllowedOrigins"].items()) {
        if (!cel::Pattern::compile(origin.text()))
            refuseValue(origin, u"is no regular expression that Go reads"_s,
                        uR"(Write one such as //console\.example\.com(:|$).)"_s);
    }
}

} // namespace slipway::validators
