// Follows containers/image: pkg/sysregistriesv2/system_registries_v2.go and docker/reference/normalize.go.
#include "machineconfig/generators/pullsources.h"

#include <optional>

namespace slipway {
namespace {

QString prefixOf(const Registry &registry)
{
    QString prefix = registry.scope;
    while (prefix.endsWith(u'/'))
        prefix.chop(1);
    return prefix;
}

/// How much of the name the prefix covers. Unlike a scope, a host also covers the same host with any port.
std::optional<qsizetype> matchedLength(const QString &name, const QString &prefix)
{
    const QString fixedPart = isWildcard(prefix) ? prefix.sliced(1) : prefix;
    const qsizetype start = name.indexOf(fixedPart);
    if (start < 0 || (isWildcard(prefix) ? name.first(start).contains(u'/') : start > 0))
        return std::nullopt;
    const qsizetype end = start + fixedPart.size();
    if (end < name.size() && !QStringView(u":/@").contains(name[end]))
        return std::nullopt;
    return end;
}

/// A name that is not in full form would be read as short for one on docker.io.
bool isFullName(const QString &name)
{
    constexpr qsizetype longestName = 255;
    if (name.size() > longestName || !name.contains(u'/') || !isRepository(name))
        return false;
    const QString host = name.section(u'/', 0, 0);
    if (host == u"docker.io")
        return name.count(u'/') > 1;
    return host != u"index.docker.io" && (host.contains(u'.') || host.contains(u':') || host == u"localhost");
}

} // namespace

Result<const Registry *> findRegistry(const QString &name, const QList<Registry> &registries)
{
    const Registry *best = nullptr;
    QString bestPrefix;
    for (const Registry &registry : registries) {
        const QString prefix = prefixOf(registry);
        if (prefix.startsWith(u"http://") || prefix.startsWith(u"https://"))
            return failure(u"the registry %1 is written with a scheme", prefix);
        const bool isBetter =
            prefix.size() == bestPrefix.size() ? prefix < bestPrefix : prefix.size() > bestPrefix.size();
        if (isBetter && matchedLength(name, prefix)) {
            best = &registry;
            bestPrefix = prefix;
        }
    }
    return best;
}

Result<QStringList> pullSourcesOf(const QString &repository, const Registry &registry, PullBy pullBy)
{
    const QString prefix = prefixOf(registry);
    const auto matched = matchedLength(repository, prefix);
    if (!matched)
        return failure(u"the registry %1 names a tag or digest", prefix);
    QStringList names;
    for (const Mirror &mirror : registry.mirrors) {
        if (mirror.pullBy == pullBy)
            names.append(mirror.location + repository.sliced(*matched));
    }
    if (!isWildcard(prefix))
        names.append(repository);
    for (const QString &name : std::as_const(names)) {
        if (!isFullName(name))
            return failure(u"%1 is no full repository name, which has a host with a dot or a port, then a path (of two "
                           u"parts on docker.io)",
                           name);
    }
    return names;
}

} // namespace slipway
