#include "machineconfig/generators/registriesconf.h"

#include "machineconfig/generators/nodetexts.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <set>

namespace slipway {
namespace {

bool isWildcardHost(const QString &scope)
{
    return isWildcard(scope)
        && std::ranges::none_of(scope.sliced(2), [](QChar c) { return QStringView(u"/@:*").contains(c); });
}

/// Keeps every list's order where it can, as upstream's topological sort does.
QStringList mergedMirrors(const QString &source, const QList<QStringList> &lists)
{
    std::map<QString, std::set<QString>> waitsFor;
    std::map<QString, std::set<QString>> followers;
    for (QStringList list : lists) {
        if (!list.contains(source))
            list.append(source);
        waitsFor[list.first()];
        for (qsizetype index = 1; index < list.size(); ++index) {
            waitsFor[list[index]].insert(list[index - 1]);
            followers[list[index - 1]].insert(list[index]);
        }
    }
    QStringList sorted;
    for (auto node = waitsFor.begin(); node != waitsFor.end();) {
        if (node->second.empty())
            sorted.append(node->first);
        node = node->second.empty() ? waitsFor.erase(node) : std::next(node);
    }
    for (qsizetype done = 0; !waitsFor.empty(); ++done) {
        // In a cycle nothing becomes free, and the smallest name goes next.
        if (done == sorted.size())
            sorted.append(waitsFor.extract(waitsFor.begin()).key());
        const QString placed = sorted[done];
        for (const QString &follower : followers[placed]) {
            const auto node = waitsFor.find(follower);
            if (node != waitsFor.end() && node->second.erase(placed) > 0 && node->second.empty())
                sorted.append(waitsFor.extract(node).key());
        }
    }
    if (sorted.last() == source)
        sorted.removeLast();
    return sorted;
}

Registry &entryFor(const QString &scope, QList<Registry> &registries)
{
    const auto found = std::ranges::find(registries, scope, &Registry::scope);
    return found != registries.end() ? *found : registries.emplace_back(scope);
}

void addMirrors(const QList<MirrorList> &lists, PullBy pullBy, QList<Registry> &registries)
{
    QMap<QString, QList<QStringList>> bySource;
    QSet<QString> neverContacted;
    for (const MirrorList &list : lists) {
        if (list.pullBy != pullBy || list.mirrors().count(list.source()) == list.mirrors().size())
            continue;
        bySource[list.source()].append(list.mirrors());
        if (list.neverContactsSource())
            neverContacted.insert(list.source());
    }
    for (const auto &[source, mirrorLists] : bySource.asKeyValueRange()) {
        Registry &registry = entryFor(source, registries);
        registry.isBlocked |= neverContacted.contains(source);
        for (const QString &location : mergedMirrors(source, mirrorLists))
            registry.mirrors.append({location, pullBy});
    }
}

/// Only the most specific entry applies to an image, so a narrower one must repeat the mirrors around it.
Result<void> passMirrorsDown(const Registry &outer, QList<Registry> &registries)
{
    for (Registry &inner : registries) {
        if (!inner.mirrors.isEmpty() || !isInsideScope(inner.scope, outer.scope))
            continue;
        if (isWildcard(outer.scope))
            return failure(u"%1 lies inside the mirrored wildcard %2, which the operator cannot handle. Give it "
                           u"mirrors of its own.",
                           inner.scope, outer.scope);
        inner.mirrors = outer.mirrors;
        for (Mirror &mirror : inner.mirrors)
            mirror.location += inner.scope.sliced(outer.scope.size());
    }
    return {};
}

} // namespace

bool isWildcard(const QString &scope)
{
    return scope.startsWith(u"*.");
}

bool isRepository(const QString &text)
{
    static const QRegularExpression pattern(
        uR"(\A(?<label>[A-Za-z0-9]++(?:-++[A-Za-z0-9]++)*+)(?:\.(?&label))*+(?::\d+)?(?:/[a-z0-9]++(?:(?:__|[._]|-++)[a-z0-9]++)*+)*+\z)"_s);
    return pattern.match(text).hasMatch();
}

bool isInsideScope(const QString &inner, const QString &outer)
{
    if (inner == outer || inner.startsWith(outer + u'/'))
        return true;
    const QString host = inner.section(inner.contains(u':') ? u':' : u'/', 0, 0);
    return isWildcard(outer) && !host.contains(u'/') && host.endsWith(outer.sliced(1));
}

bool isInsideAny(const QString &inner, const QStringList &outers)
{
    return std::ranges::any_of(outers, [&](const QString &outer) { return isInsideScope(inner, outer); });
}

Findings checkMirrorLists(const QList<MirrorList> &lists)
{
    Findings errors;
    const auto refuse = [&](const Field &field, const QString &message) {
        errors.append({Rule::RegistriesInvalid, field.place(), message});
    };
    const auto checkForm = [&](const Field &field) {
        if (!isRepository(field->toString()))
            refuse(field,
                   phrase(u"%1 is not a repository. Write host[:port][/path], with a lower-case path and no scheme, "
                          u"tag or digest.",
                          quoted(field->toString())));
    };
    QHash<QString, bool> neverContacts;
    for (const MirrorList &list : lists) {
        if (!isWildcardHost(list.source()) || !isRepository(list.source().sliced(2)))
            checkForm(list.entry["source"]);
        std::ranges::for_each(list.entry["mirrors"].items(), checkForm);
        if (neverContacts.value(list.source(), list.neverContactsSource()) != list.neverContactsSource())
            refuse(list.entry["mirrorSourcePolicy"],
                   phrase(u"Another list gives %1 another mirrorSourcePolicy. Use one for a source.", list.source()));
        neverContacts.insert(list.source(), list.neverContactsSource());
        if (list.neverContactsSource() && list.mirrors().contains(list.source()))
            refuse(
                list.entry["mirrors"],
                phrase(u"%1 is never to be contacted, yet is among its own mirrors. Remove it there.", list.source()));
    }
    return errors;
}

Findings checkScopes(const Field &list)
{
    Findings errors;
    for (const Field &item : list.items()) {
        if (const QString scope = item->toString(); scope.isEmpty() || (scope.contains(u'*') && !isWildcardHost(scope)))
            errors.append({Rule::RegistriesInvalid, item.place(),
                           phrase(u"%1 is not a scope. Name a registry or repository; * may only start a bare host, as "
                                  u"in *.example.com.",
                                  quoted(scope))});
    }
    return errors;
}

Result<QList<Registry>> buildRegistries(const QList<MirrorList> &lists, const QStringList &blocked,
                                        const QStringList &insecure)
{
    QList<Registry> registries;
    addMirrors(lists, PullBy::Digest, registries);
    addMirrors(lists, PullBy::Tag, registries);
    const qsizetype mirroredCount = registries.size();
    for (const QString &scope : blocked + insecure)
        entryFor(scope, registries);
    for (Registry &registry : registries) {
        registry.isBlocked |= isInsideAny(registry.scope, blocked);
        registry.isInsecure = isInsideAny(registry.scope, insecure);
        for (Mirror &mirror : registry.mirrors)
            mirror.isInsecure = isInsideAny(mirror.location, insecure);
    }
    for (const Registry &mirrored : registries.first(mirroredCount)) {
        if (const auto passed = passMirrorsDown(mirrored, registries); !passed)
            return std::unexpected(passed.error());
    }
    return registries;
}

QByteArray registriesText(const QList<Registry> &registries)
{
    QByteArray text;
    for (const Registry &registry : registries) {
        text += "\n[[registry]]\n  prefix = ";
        text += (isWildcard(registry.scope) ? "" : "\"\"\n  location = ") + tomlString(registry.scope) + '\n';
        text += registry.isInsecure ? "  insecure = true\n" : "";
        text += registry.isBlocked ? "  blocked = true\n" : "";
        for (const Mirror &mirror : registry.mirrors) {
            text += "\n  [[registry.mirror]]\n    location = " + tomlString(mirror.location) + '\n';
            text += mirror.isInsecure ? "    insecure = true\n" : "";
            text += mirror.pullBy == PullBy::Digest ? "    pull-from-mirror = \"digest-only\"\n"
                                                    : "    pull-from-mirror = \"tag-only\"\n";
        }
    }
    return text;
}

} // namespace slipway
