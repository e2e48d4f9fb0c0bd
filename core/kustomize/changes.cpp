#include "kustomize/changes.h"

#include <algorithm>

namespace slipway::kustomize {
namespace {

bool holdTheSame(const Resource &one, const Resource &other)
{
    // Linked pairs are known by their nodes, which the objects do not share.
    const bool isSameValue =
        one.value.isSharedWith(other.value) || (one.object && one.linkedPairs.isEmpty() && other.linkedPairs.isEmpty());
    return isSameValue && one.object == other.object && one.source == other.source && one.files == other.files
        && one.secretPlaces == other.secretPlaces && one.bareKeys == other.bareKeys && one.needsHash == other.needsHash;
}

} // namespace

bool haveSameIds(const Resource &one, const Resource &other)
{
    return one.id == other.id && one.earlier == other.earlier && one.prefixes == other.prefixes
        && one.suffixes == other.suffixes;
}

std::optional<QList<qsizetype>> changesBetween(const QList<ResourcePtr> &before, const QList<ResourcePtr> &after)
{
    if (before.size() != after.size())
        return std::nullopt;
    QList<qsizetype> indexes;
    for (qsizetype index = 0; index < after.size(); ++index) {
        const ResourcePtr &old = before.at(index);
        const ResourcePtr &now = after.at(index);
        if (old == now)
            continue;
        if (!haveSameIds(*old, *now) || old->value.exists() != now->value.exists())
            return std::nullopt;
        if (now->value.exists() && !holdTheSame(*old, *now))
            indexes.append(index);
    }
    return indexes;
}

std::optional<ResourceSet> editOnlyChanges(const EditedResources &last, const QList<ResourcePtr> &resources,
                                           const Editor &edit)
{
    const std::optional<QList<qsizetype>> changed = changesBetween(last.before, resources);
    const auto wasEntangled = [&](qsizetype index) { return last.entangled.contains(index); };
    // With most resources changed, a failed attempt would cost more than one that works can save.
    if (!changed || changed->size() > resources.size() / 2 || std::ranges::any_of(*changed, wasEntangled))
        return std::nullopt;
    if (changed->isEmpty())
        return last.after;

    // The entangled ones come along, since a replacement may copy from them. The edits add those past the end anew.
    QList<qsizetype> chosen = *changed + last.entangled.values();
    chosen.removeIf([&](qsizetype index) { return index >= resources.size(); });
    std::ranges::sort(chosen);
    ResourceSet part;
    for (const qsizetype index : std::as_const(chosen))
        part.append(resources.at(index));
    if (!edit(part))
        return std::nullopt;

    const QSet<qsizetype> entangled = part.takeEntangled();
    ResourceSet result = last.after;
    for (const qsizetype index : *changed) {
        const qsizetype inPart = std::ranges::lower_bound(chosen, index) - chosen.begin();
        if (entangled.contains(inPart) || !haveSameIds(part.at(inPart), result.at(index)))
            return std::nullopt;
        result.replace(index, part.all().at(inPart));
    }
    return result;
}

} // namespace slipway::kustomize
