// Follows openshift/kubernetes, openshift-kube-apiserver/admission/customresourcevalidation/oauth.
#include "cel/address.h"
#include "cel/url.h"
#include "validators/checks.h"

#include <algorithm>
#include <array>

namespace slipway::validators {
namespace {

// No message repeats a URL, which may hold a password.
std::optional<cel::Url> requireUrl(const Input &field)
{
    if (!field.require(u"Write the provider's URL."))
        return std::nullopt;
    auto url = cel::Url::parse(field.text().split('#').first());
    if (url && !url->scheme.isEmpty() && !url->host.isEmpty())
        return url;
    refuse(field, u"is no URL with a scheme and a host"_s, u"Write it like https://login.example.com."_s);
    return std::nullopt;
}

void requireSecureUrl(const Input &field)
{
    if (const auto url = requireUrl(field); url && url->scheme != "https")
        refuse(field, u"does not use TLS"_s, u"Start it with https://."_s);
}

void checkClient(const Input &block)
{
    block["clientID"].require(u"Write the ID under which the provider knows the cluster.");
    requireReference(block["clientSecret"]);
}

void checkConnection(const Input &block, bool)
{
    requireSecureUrl(block["url"]);
    for (const QByteArrayView key : {"ca", "tlsClientCert", "tlsClientKey"})
        checkReference(block[key]);
}

void checkKeystone(const Input &block, bool looksUp)
{
    checkConnection(block, looksUp);
    block["domainName"].require();
}

void checkHtpasswd(const Input &block, bool)
{
    requireReference(block["fileData"]);
}

void checkGitHub(const Input &block, bool looksUp)
{
    checkClient(block);
    const Input host = block["hostname"];
    if (!block["organizations"].isMissing())
        block["teams"].nonZero().forbid(u"beside organizations", u"Keep one of the two.");
    else if (block["teams"].isMissing() && host.isMissing() && !looksUp)
        refuse(block, u"would let every GitHub user in"_s, u"Add organizations, teams or a hostname."_s);
    for (const Input &organization : block["organizations"].items()) {
        if (organization.require(u"Remove it.") && organization.text().contains('/'))
            refuseValue(organization, u"names a team"_s, u"List it under teams."_s);
    }
    for (const Input &team : block["teams"].items()) {
        if (const QByteArrayList parts = team.text().split('/'); parts.size() != 2 || parts.contains(QByteArray()))
            refuseValue(team, u"is no team"_s, u"Write ORGANIZATION/TEAM."_s);
    }
    if (('.' + host.text()).endsWith(".github.com"))
        refuseValue(host, u"is no GitHub Enterprise server"_s, u"Remove it to use github.com."_s);
    else if (!cel::Address::parse(host.text(), cel::Strictness::Sloppy))
        host.checkForm(NameForm::DnsSubdomain);
    checkReference(block["ca"]);
    if (host.isMissing() && !block["ca"]["name"].isMissing())
        block["ca"].forbid(u"without a hostname");
}

void checkGitLab(const Input &block, bool)
{
    checkClient(block);
    requireSecureUrl(block["url"]);
    checkReference(block["ca"]);
}

void checkGoogle(const Input &block, bool looksUp)
{
    checkClient(block);
    if (!looksUp)
        block["hostedDomain"].require(u"Without it, every Google user could log in.");
}

void checkOpenId(const Input &block, bool)
{
    checkClient(block);
    const Input issuer = block["issuer"];
    requireSecureUrl(issuer);
    if (issuer.text().endsWith('/'))
        refuse(issuer, u"ends with a slash"_s, u"Remove the slash."_s);
    else if (const QByteArray start = issuer.text().chopped(issuer.isMissing() ? 0 : 1);
             start.contains('?') || start.contains('#'))
        refuse(issuer, u"has a query or a fragment"_s, u"End it with its path."_s);
    checkReference(block["ca"]);
    for (const Input &scope : block["extraScopes"].items()) {
        if (std::ranges::any_of(scope.text(), [](uchar c) { return c <= ' ' || c > '~' || c == '"' || c == '\\'; }))
            refuseValue(scope, u"is not one scope"_s, u"Give each scope an item of its own, without spaces."_s);
    }
}

/// The query is ATTRIBUTES?SCOPE?FILTER?EXTENSIONS.
void checkLdapQuery(const Input &field, const QByteArray &query)
{
    const QByteArrayList parts = query.split('?');
    const QByteArray filter = QByteArray::fromPercentEncoding(parts.value(2));
    if (parts.size() > 4 || (',' + parts.value(3)).contains(",!"))
        refuse(field, u"has more after its filter than OpenShift reads"_s, u"End it with the filter."_s);
    else if (!kubechecks::isAmong(parts.value(1), {"", "sub", "one", "base"}))
        refuse(field, u"has no scope after its second question mark"_s, u"Write sub, one or base there."_s);
    else if (!filter.isEmpty() && (!filter.startsWith('(') || !filter.endsWith(')') || !filter.contains('=')))
        refuse(field, u"has no filter after its third question mark"_s, u"Write one like (objectClass=person)."_s);
}

void checkLdap(const Input &block, bool)
{
    checkReference(block["bindPassword"]);
    checkReference(block["ca"]);
    block["attributes"]["id"].require(u"List the attribute that identifies a user, which is usually dn.");
    if (!block["bindDN"].isMissing())
        block["bindPassword"]["name"].require(u"A bindDN needs the Secret with its password.");
    else if (!block["bindPassword"]["name"].isMissing())
        block["bindDN"].require(u"A bindPassword needs the user that it belongs to.");

    const Input field = block["url"];
    if (!field.require(u"Write it like ldaps://ldap.example.com/ou=people,dc=example,dc=com?uid."))
        return;
    const auto url = cel::Url::parse(field.text());
    if (!url || (url->scheme != "ldap" && url->scheme != "ldaps")) {
        refuse(field, u"is no LDAP URL"_s, u"Start it with ldap:// or ldaps://."_s);
        return;
    }
    checkLdapQuery(field, url->query);
    if (block["insecure"]->toBool() && url->scheme == "ldaps")
        refuse(field, u"uses TLS, although insecure is true"_s, u"Remove insecure, or start it with ldap://."_s);
    if (block["insecure"]->toBool() && !block["ca"]["name"].isMissing())
        block["ca"].forbid(u"while insecure is true");
}

void checkRequestHeader(const Input &block, bool)
{
    requireReference(block["ca"]);
    block["headers"].require(u"List the headers that carry the user's name.");
    if (block["challengeURL"].isMissing() && block["loginURL"].isMissing())
        refuse(block, u"sends users nowhere to log in"_s, u"Add a loginURL or a challengeURL."_s);
    for (const QByteArrayView key : {"challengeURL", "loginURL"}) {
        const auto url = block[key].isMissing() ? std::nullopt : requireUrl(block[key]);
        if (url && !url->query.contains("${url}") && !url->query.contains("${query}"))
            refuse(block[key], u"would lose the request that led to it"_s, u"Put ${query} or ${url} in its query."_s);
        else if (url && key == "loginURL" && !url->path.endsWith("/authorize"))
            refuse(block[key], u"has a path that users cannot approve a grant from"_s,
                   u"End the path with /authorize."_s);
    }
}

struct ProviderType {
    QByteArrayView name;
    QByteArrayView key;
    void (*check)(const Input &block, bool looksUp);
};

constexpr std::array providerTypes{
    ProviderType{"BasicAuth", "basicAuth", checkConnection},
    ProviderType{"GitHub", "github", checkGitHub},
    ProviderType{"GitLab", "gitlab", checkGitLab},
    ProviderType{"Google", "google", checkGoogle},
    ProviderType{"HTPasswd", "htpasswd", checkHtpasswd},
    ProviderType{"Keystone", "keystone", checkKeystone},
    ProviderType{"LDAP", "ldap", checkLdap},
    ProviderType{"OpenID", "openID", checkOpenId},
    ProviderType{"RequestHeader", "requestHeader", checkRequestHeader},
};

} // namespace

void checkIdentityProvider(const Input &provider)
{
    provider["mappingMethod"].checkChoice({"", "add", "claim", "lookup"});
    const Input type = provider["type"];
    if (!type.requireChoice(
            {"BasicAuth", "GitHub", "GitLab", "Google", "HTPasswd", "Keystone", "LDAP", "OpenID", "RequestHeader"}))
        return;
    for (const auto &[name, key, check] : providerTypes) {
        if (name != type.text())
            provider[key].forbid(phrase(u"with the type %1", type.text()), u"Give it a provider of its own.");
        else if (provider[key].require(phrase(u"The type %1 takes its settings from there.", name)))
            check(provider[key], provider["mappingMethod"].text() == "lookup");
    }
}

} // namespace slipway::validators
