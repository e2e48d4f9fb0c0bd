#include "review/unusedbutane.h"

#include "expand/expansion.h"
#include "workspace/workspace.h"

#include <algorithm>

namespace slipway {

QList<ManifestFilePtr> translateUnusedButane(const Cluster &cluster)
{
    if (!cluster.coversUnused)
        return {};
    Expansion expansion{.sources = *cluster.sources, .settings = cluster.settings};
    std::ranges::copy_if(cluster.workspace->unusedFiles, std::back_inserter(expansion.files),
                         [](const ManifestFilePtr &file) { return file->role == ManifestFile::Role::Butane; });
    if (!expansion.files.isEmpty())
        expandButaneFiles(expansion);
    return expansion.files;
}

} // namespace slipway
