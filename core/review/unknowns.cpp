#include "review/unknowns.h"

#include "machineconfig/generators/generators.h"
#include "review/applicationchanges.h"
#include "review/gapcontent.h"
#include "tuning/pooltuning.h"
#include "workspace/workspace.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

/// The gaps of `side` whose content the other side lacks. One that has only moved is no change.
QList<std::pair<Gap, GapContent>> unmatched(QList<std::pair<Gap, GapContent>> side,
                                            const QList<std::pair<Gap, GapContent>> &other)
{
    QHash<QByteArray, qsizetype> counts;
    for (const auto &[gap, content] : other)
        ++counts[content.digest];
    side.removeIf([&](const auto &entry) { return --counts[entry.second.digest] >= 0; });
    return side;
}

/// A build that fails on one side alone leaves all its files unbuilt there, though few of them were edited. This takes
/// the others out of `gaps`, and returns one entry for them all.
QList<Unknown> takeUneditedInputs(QList<std::pair<Gap, GapContent>> &gaps, const Cluster &side, const Cluster &other,
                                  QStringView sideName)
{
    if (gaps.isEmpty() || !other.plan)
        return {};
    QSet<QByteArray> otherTexts;
    for (const EntryPoint &entry : other.plan->entryPoints) {
        for (const QString &file : entry.usedFiles)
            otherTexts.insert(other.sources->bytesOf(file));
    }
    const auto unedited = std::ranges::stable_partition(gaps, [&](const auto &entry) {
        const auto &[gap, content] = entry;
        return !content.isInputOfBuild || !gap.place.field.isEmpty()
            || !otherTexts.contains(side.sources->bytesOf(gap.place.file));
    });
    if (unedited.size() < 2)
        return {};
    const Unknown all{GapReason::NotBuilt, unedited.front().first.place,
                      phrase(u"this file and %1 are the same, but were not built on the %2 side",
                             counted(std::ssize(unedited) - 1, u"other"), sideName),
                      std::ranges::any_of(unedited, [](const auto &entry) { return entry.second.mayShapeNodes; })};
    gaps.resize(gaps.size() - std::ssize(unedited));
    return {all};
}

QList<Unknown> changedGaps(const Cluster &before, const Cluster &after)
{
    if (before.sources == after.sources && before.plan == after.plan && !before.isDumpAlone)
        return {};
    const auto old = gapsWithContents(before);
    const auto now = gapsWithContents(after);
    auto added = unmatched(now, old);
    auto removed = unmatched(old, now);
    const QList<Unknown> unedited =
        takeUneditedInputs(added, after, before, u"new") + takeUneditedInputs(removed, before, after, u"old");
    QList<Unknown> unknowns;
    QHash<QString, qsizetype> indexByName;
    for (const auto &[gap, content] : std::as_const(added)) {
        indexByName.insert(content.name, unknowns.size());
        unknowns.append({gap.reason, gap.place, gap.describe() + u", and it changes"_s, content.mayShapeNodes});
    }
    for (const auto &[gap, content] : std::as_const(removed)) {
        // What an edit takes out of a source counts as much as what it puts in.
        if (const auto edited = indexByName.constFind(content.name); edited != indexByName.cend())
            unknowns[*edited].mayReachNodes |= content.mayShapeNodes;
        else
            unknowns.append({gap.reason, gap.place, gap.describe() + u" on the old side"_s, content.mayShapeNodes});
    }
    return unknowns + unedited;
}

/// A field of a kind that Slipway models otherwise, or does not model at all, through which nodes are rolled.
struct RollingField {
    Kind kind;
    const char *key; ///< Under `spec`.
};

constexpr std::array rollingFields{
    RollingField{kinds::clusterVersion, "desiredUpdate"},
    RollingField{kinds::machineConfigPool, "osImageStream"},
};

/// The field that changes in a way that Slipway cannot follow, or an empty path.
FieldPath unmodelledField(const ObjectChange &change)
{
    const Kind kind = change.object().type();
    for (const auto &[rollingKind, key] : rollingFields) {
        if (kind == rollingKind && change.touches({"spec", key}))
            return {"spec", key};
    }
    const bool isUnmodelled = rollsNodesThroughOperator(kind) || std::ranges::contains(unmodelledKinds(), kind);
    // An operator acts on its object even if the spec is empty. Only the cluster's own settings are then as if absent.
    const bool changesSpec = change.type() == ObjectChange::Type::Modified
        ? std::ranges::any_of(change.fields, [](const FieldPath &path) { return path.first().key == "spec"; })
        : kind.group != groups::config || change.touches({"spec"});
    return isUnmodelled && changesSpec ? FieldPath{"spec"} : FieldPath();
}

QList<Unknown> unmodelledChanges(const QList<ObjectChange> &objects)
{
    QList<Unknown> unknowns;
    for (const ObjectChange &change : objects) {
        if (const FieldPath path = unmodelledField(change); !path.isEmpty()) {
            unknowns.append({GapReason::NotModelled,
                             path.size() > 1 ? fieldAt(change.object().field(), path).place() : change.place(),
                             phrase(u"%1 is %2, and Slipway does not model what its %3 does to nodes", change.title(),
                                    change.typeName(), path.last().key)});
        }
    }
    return unknowns;
}

/// The copies that count for nothing here, since a later copy or a Butane file stands in for them.
Objects hiddenCopies(const Cluster &cluster)
{
    Objects hidden = cluster.staleButaneOutput + cluster.index.replacedCopies();
    hidden.removeIf([&](const ObjectPtr &copy) {
        const ObjectPtr used = cluster.find(copy->id);
        return !copy->isOwn() || (used && used->value == copy->value);
    });
    return hidden;
}

/// Someone may apply such a copy all the same.
QList<Unknown> changedHiddenCopies(const Cluster &before, const Cluster &after)
{
    const Objects hidden = hiddenCopies(after);
    QHash<ObjectId, QList<Value>> known;
    for (const ObjectPtr &copy : hidden.isEmpty() ? Objects() : before.staleButaneOutput + before.index.copies())
        known[copy->id].append(copy->value);
    QList<Unknown> unknowns;
    for (const ObjectPtr &copy : hidden) {
        if (!known.value(copy->id).contains(copy->value)) {
            unknowns.append({GapReason::NotModelled, copy->place(),
                             phrase(u"a copy of %1 changes, and Slipway judges another copy in its place", copy->id),
                             mayReachNodes(*copy)});
        }
    }
    return unknowns;
}

/// Empty where the operator would not write the line, whatever it is.
CommandLine lineOf(const RenderedPool *pool)
{
    const bool counts = pool && pool->tuning && (pool->tuning->isApplied || pool->tuning->line.fails);
    return counts ? pool->tuning->line : CommandLine();
}

/// Lines with an unknown part, where anything that leads to them changes.
QList<Unknown> changedUnknownLines(const Rendering &before, const Rendering &after)
{
    QList<Unknown> unknowns;
    for (const RenderedPool &pool : after.pools) {
        const CommandLine was = lineOf(before.pool(pool.pool.name));
        const CommandLine is = lineOf(&pool);
        if (const auto &doubt = is.doubt ? is.doubt : was.doubt; doubt && was.fingerprint != is.fingerprint) {
            unknowns.append({GapReason::NotModelled, doubt->place,
                             phrase(u"the TuneD profile of %1 changes, and its kernel arguments are unknown, since %2",
                                    pool.pool.name, doubt->why)});
        }
    }
    return unknowns;
}

/// Whether a Tuned names labels that no pool here selects. The cluster may have such a pool.
bool namesUnseenPool(const ObjectPtr &tuned, const Rendering &rendering)
{
    const auto isUnseen = [&](const Value &entry) {
        const Value &labels = entry["machineConfigLabels"];
        return !labels.isZero() && std::ranges::none_of(rendering.pools, [&](const RenderedPool &pool) {
            const auto selector = Selector::parse(pool.pool.manifest.value()["spec"]["machineConfigSelector"]);
            return pool.hosted || (selector && !selector->isEmpty() && selector->matches(labels));
        });
    };
    return tuned && std::ranges::any_of(tuned->value["spec"]["recommend"].items(), isUnseen);
}

} // namespace

QList<Gap> gapsInTuning(const Rendering &rendering)
{
    QList<Gap> gaps;
    QSet<ObjectId> listed;
    for (const RenderedPool &pool : rendering.pools) {
        if (const auto doubt = lineOf(&pool).doubt; doubt && !listed.contains(doubt->place.object)) {
            listed.insert(doubt->place.object);
            gaps.append({GapReason::NotModelled, doubt->place});
        }
    }
    return gaps;
}

QList<Unknown> unknownTuningBetween(const Rendering &before, const Rendering &after, const QList<ObjectChange> &objects)
{
    const auto settingsOf = [](const ObjectPtr &tuned) { return tuned ? bootSettingsOf(*tuned) : Value(); };
    QList<Unknown> unknowns = changedUnknownLines(before, after);
    for (const ObjectChange &change : objects) {
        if (change.object().is(kinds::tuned)
            && (namesUnseenPool(change.before, before) || namesUnseenPool(change.after, after))
            && settingsOf(change.before) != settingsOf(change.after)) {
            unknowns.append({GapReason::NotModelled, change.place(),
                             phrase(u"%1 is %2, and the workspace lacks the pool that it names", change.title(),
                                    change.typeName())});
        }
    }
    return unknowns;
}

QList<Unknown> unknownsBetween(const Cluster &before, const Cluster &after, const QList<ObjectChange> &objects)
{
    return changedGaps(before, after) + unmodelledChanges(objects) + changedHiddenCopies(before, after)
        + unknownApplicationChanges(before, after);
}

Findings forbidUnknowns(const QList<Unknown> &unknowns)
{
    Findings findings;
    for (const Unknown &unknown : unknowns) {
        if (unknown.mayReachNodes) {
            findings.append({Rule::ChangeUnknown, unknown.place,
                             phrase(u"Nodes may reboot for this: %1. %2", unknown.text, Gap{unknown.reason}.remedy())});
        }
    }
    return asBlockers(findings);
}

} // namespace slipway
