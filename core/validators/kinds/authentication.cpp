// Follows openshift/kubernetes, openshift-kube-apiserver/admission/customresourcevalidation/authentication.
#include "cel/checker.h"
#include "validators/checks.h"

namespace slipway::validators {
namespace {

void checkClaimExpression(const Input &expression)
{
    static const cel::Environment environment{.names = {"claims"}, .types = {cel::Type::parse("map<string,dyn>")}};
    if (expression.text().isEmpty())
        return;
    if (const auto program = cel::compileChecked(expression.text(), environment);
        !program && !program.error().isPastLimit)
        refuse(expression, u"does not compile: "_s + program.error().cause, u"Write an expression over claims."_s);
}

} // namespace

void checkAuthentication(Submission &submission)
{
    requireNameCluster(submission);
    const Input spec = submission.spec();
    if (kubechecks::isAmong(spec["type"].text(), {"", "None", "IntegratedOAuth"}))
        checkReference(spec["webhookTokenAuthenticator"]["kubeConfig"]);
    else
        spec["webhookTokenAuthenticator"].forbid(phrase(u"with the type %1", spec["type"].text()));
    checkReference(spec["oauthMetadata"]);
    for (const Input &provider : spec["oidcProviders"].items()) {
        checkClaimExpression(provider["claimMappings"]["uid"]["expression"]);
        for (const Input &extra : provider["claimMappings"]["extra"].items())
            checkClaimExpression(extra["valueExpression"]);
    }
}

} // namespace slipway::validators
