#include "review/refusedupdates.h"

#include "workspace/workspace.h"

namespace slipway {
namespace {

QSet<QString> basesOf(const Cluster &cluster)
{
    QSet<QString> folders;
    for (const EntryPoint &entry : cluster.plan ? cluster.plan->entryPoints : QList<EntryPoint>())
        folders += entry.includedFolders;
    return folders;
}

/// Stage and prod on one base are compared to see how they differ. Neither is an update of the other.
bool areSiblings(const Cluster &one, const Cluster &other)
{
    return one.name != other.name && basesOf(one).intersects(basesOf(other));
}

} // namespace

Findings warnOfRefusedUpdates(const Review &before, const Review &after, const QList<ObjectChange> &changes)
{
    if (areSiblings(*before.cluster, *after.cluster))
        return {};
    QSet<ObjectId> refusedAnyway;
    for (const Finding &error : errorsOf(after.schemas.findings))
        refusedAnyway.insert(error.place.object);

    Findings findings;
    for (const ObjectChange &change : changes) {
        // The change of a feature set has findings of its own.
        if (!change.before || !change.after || change.after->is(kinds::featureGate)
            || refusedAnyway.contains(change.after->id))
            continue;
        for (Finding error : errorsOf(validateObject(after.schemas, change.after, change.before).findings)) {
            error.severity = Severity::Warning;
            if (error.rule == Rule::SchemaImmutable || error.rule == Rule::SchemaCel)
                findings.append(error);
        }
    }
    return findings;
}

} // namespace slipway
