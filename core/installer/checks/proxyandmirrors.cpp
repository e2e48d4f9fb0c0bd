// Follows installer: pkg/types/validation/installconfig.go. How the cluster reaches the outside.
#include "installer/checks/checker.h"

#include "cel/url.h"

#include <QRegularExpression>

namespace slipway::installer {
namespace {

/// The URL may hold a password, so no message repeats it.
void checkProxyUrl(ConfigChecker &checker, const Field &field, const QByteArrayList &schemes)
{
    if (field->isZero())
        return;
    const auto url = cel::Url::parse(field->utf8());
    if (!url || !schemes.contains(url->scheme)) {
        checker.refuse(field,
                       phrase(u"%1 takes a URL that starts with %2://. Write it like "
                              u"http://proxy.example.com:3128, with any signs in a password percent-encoded.",
                              field.key(), schemes.join(":// or ")));
        return;
    }
    const auto address = parseAddress(url->hostname());
    const auto join = parseCidr(checker.networking["ovnKubernetesConfig"]["ipv4"]["internalJoinSubnet"]->utf8());
    if (address
        && (checker.clusterNetworks.holding(*address) || checker.serviceNetworks.holding(*address)
            || (join && join->contains(*address))))
        checker.refuse(field,
                       u"The proxy's address lies in the pod, service or join network, so the cluster could "
                       "not reach it. Move that network."_s);
}

void checkNoProxy(ConfigChecker &checker, const Field &field)
{
    const QByteArray &text = field->utf8();
    if (text.isEmpty() || text == "*")
        return;
    if (text.contains(' '))
        checker.refuse(field, u"The installer takes no blank in noProxy. Put only commas between the entries."_s,
                       makeFix(Fix::ReplaceValue{field->toString(), field->toString().remove(u' ')}));
    for (const QByteArray &written : text.split(',')) {
        const QByteArray entry = written.trimmed();
        if (parseCidr(entry) || isHost(entry.startsWith('.') ? entry.sliced(1) : entry))
            continue;
        checker.refuse(field,
                       phrase(u"%1 is no address, network or lower-case domain. Write .example.com for all "
                              u"below a domain, with no star and no port.",
                              quoted(toText(entry))));
        return;
    }
}

bool isRepository(const QString &text)
{
    constexpr qsizetype longest = 255;
    static const QRegularExpression form(
        uR"(\A([a-zA-Z0-9](?:[a-zA-Z0-9-]*[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]*[a-zA-Z0-9])?)*+)(:\d++)?)"
        uR"(((?:/[a-z0-9]++(?:(?:\.|__?|-++)[a-z0-9]++)*+)*+)\z)"_s);
    const QRegularExpressionMatch match = text.size() > longest ? QRegularExpressionMatch() : form.match(text);
    if (!match.hasMatch())
        return false;
    const QString host = match.captured(1);
    const QString path = match.captured(3);
    if (path.isEmpty())
        return isHost(host.toUtf8());
    // Without a registry, or without library/ on Docker Hub, the name is not in its full form.
    const bool hasRegistry = host.contains(u'.') || host == u"localhost" || match.hasCaptured(2);
    return hasRegistry && (host != u"docker.io" || path.count(u'/') > 1);
}

void checkRepository(ConfigChecker &checker, const Field &field)
{
    const QString text = field->toString();
    if (isRepository(text))
        return;
    static const QRegularExpression extras(uR"(\A\w+://|@.*\z|(?<=[^/]):[^/:]*[^/:\d][^/:]*\z|/+\z)"_s);
    const QString bare = text.size() > 1024 ? QString() : QString(text).remove(extras);
    checker.refuse(field,
                   phrase(u"%1 is no repository. Write it in full, like registry.example.com:5000/team/app, with "
                          u"no scheme, tag or digest.",
                          quoted(text)),
                   isRepository(bare) ? makeFix(Fix::ReplaceValue{text, bare}) : nullptr);
}

void checkMirrors(ConfigChecker &checker, const Field &list)
{
    for (const Field &entry : list.items()) {
        if (checker.require(entry["source"], u"the repository that is mirrored"))
            checkRepository(checker, entry["source"]);
        for (const Field &mirror : entry["mirrors"].items())
            checkRepository(checker, mirror);
        const Field policy = entry["sourcePolicy"];
        if (!policy->isZero() && checker.checkListedValue(policy) && entry["mirrors"]->isZero())
            checker.refuse(policy, u"A policy goes only with a mirror. Add one, or remove this."_s);
    }
}

} // namespace

void checkProxyAndMirrors(ConfigChecker &checker)
{
    const Field proxy = checker.config["proxy"];
    if (proxy->exists() && proxy["httpProxy"]->isZero() && proxy["httpsProxy"]->isZero())
        checker.refuse(proxy, u"This names no proxy. Set httpProxy or httpsProxy, or remove it."_s);
    checkProxyUrl(checker, proxy["httpProxy"], {"http"});
    checkProxyUrl(checker, proxy["httpsProxy"], {"http", "https"});
    checkNoProxy(checker, proxy["noProxy"]);

    const Field current = checker.config["imageDigestSources"];
    const Field older = checker.config["imageContentSources"];
    checkMirrors(checker, current);
    checkMirrors(checker, older);
    if (!current->isZero() && !older->isZero())
        checker.refuse(older,
                       u"The installer refuses both lists of mirrors together. Move these into imageDigestSources."_s);
}

} // namespace slipway::installer
