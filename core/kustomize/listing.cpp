#include "kustomize/listing.h"

#include "kustomize/changes.h"

namespace slipway::kustomize {
namespace {

/// Such a file leaves nothing in a record but its sighting.
bool holdsOnlyResources(const DocumentsPtr &documents)
{
    return documents && documents->findings.isEmpty() && documents->slips.isEmpty() && documents->operations->isZero();
}

} // namespace

std::optional<Listing> withChangedFilesRead(const Listing &last, const BuildJob &job, const SourceTree &tree,
                                            DocumentCache &cache)
{
    if (last.files.isEmpty() || !last.record.realFolders.isEmpty() || last.record.isPartial)
        return std::nullopt;
    Listing listing = last;
    BuildJob branch = job.branch();
    for (const QString &path : last.record.changedPathsIn(tree)) {
        const Listing::File file = last.files.value(path);
        const DocumentsPtr now = holdsOnlyResources(file.documents) ? cache.fromFile(branch, file.entry) : nullptr;
        if (!holdsOnlyResources(now) || !branch.record.inputs.contains(path)
            || !changesBetween(file.documents->resources, now->resources))
            return std::nullopt;
        for (qsizetype index = 0; index < now->resources.size(); ++index)
            listing.resources.replace(file.firstIndex + index, now->resources.at(index));
        listing.files[path].documents = now;
        listing.record.inputs.insert(path, branch.look(path));
    }
    return listing;
}

} // namespace slipway::kustomize
