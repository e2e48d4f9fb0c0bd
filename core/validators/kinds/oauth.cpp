// Follows openshift/kubernetes, openshift-kube-apiserver/admission/customresourcevalidation/oauth.
#include "kube/duration.h"
#include "validators/checks.h"

#include <QSet>

namespace slipway::validators {
namespace {

/// A command-line client is either sent elsewhere to log in, or asked for a password, so providers cannot mix the two.
void checkChallenges(const Input &providers)
{
    qsizetype redirecting = 0;
    qsizetype asking = 0;
    for (const Value &provider : providers->items()) {
        const QByteArray &type = provider["type"].utf8();
        if (type == "RequestHeader" && !provider["requestHeader"]["challengeURL"].isZero())
            ++redirecting;
        if (kubechecks::isAmong(type, {"BasicAuth", "GitLab", "HTPasswd", "Keystone", "LDAP", "OpenID"}))
            ++asking;
    }
    if (redirecting > 0 && redirecting + asking > 1)
        refuse(providers, u"has a provider with a challengeURL beside another that command-line clients can use"_s,
               u"Remove the challengeURL, or the other provider."_s);
}

} // namespace

void checkOAuth(Submission &submission)
{
    requireNameCluster(submission);
    const Input spec = submission.spec();
    QSet<QByteArray> names;
    for (const Input &provider : spec["identityProviders"].items()) {
        const Input name = provider["name"];
        if (name.require(u"Name the provider.") && names.contains(name.text()))
            refuseValue(name, u"an earlier provider has too"_s, u"Give each provider its own name."_s);
        else if (name.text() == "." || name.text() == ".." || name.text().contains('/') || name.text().contains('%')
                 || name.text().contains(':'))
            refuseValue(name, u"cannot be part of an identity's name"_s, u"Use no slash, colon or percent sign."_s);
        names.insert(name.text());
        checkIdentityProvider(provider);
    }
    checkChallenges(spec["identityProviders"]);

    const Input timeout = spec["tokenConfig"]["accessTokenInactivityTimeout"];
    if (const auto length = parseDuration(timeout->toString());
        timeout && (!length || *length < std::chrono::minutes(5)))
        refuseValue(timeout, length ? u"is less than five minutes"_s : u"is no duration"_s, u"Write 5m or more."_s);
    spec["tokenConfig"]["accessTokenMaxAgeSeconds"].checkNotNegative();
    for (const QByteArrayView page : {"login", "providerSelection", "error"})
        checkReference(spec["templates"][page]);
}

} // namespace slipway::validators
