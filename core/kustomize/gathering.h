#pragma once

#include "kustomize/documents.h"
#include "kustomize/fieldspecs.h"

namespace slipway::kustomize {

/// What a folder gives as a base: its resources after its edits, but before hashes, references and sorting.
struct Gathering {
    ResourceSet resources;
    FieldLists lists;
    Field kustomization;
    BuildRecord record;
    Value openApiBefore; ///< The schema with which it began.
};

using GatheringPtr = std::shared_ptr<const Gathering>;

/// Runs kustomizations and those that they include. A base is run once, and not again while its files are the same.
class Gatherer
{
public:
    Gatherer(const SourceTree &tree, DocumentCache &documents, QHash<QString, GatheringPtr> &known,
             std::stop_token stop);

    GatheringPtr gather(const QString &folder);
    /// The folder, with `edits` run on it as a further kustomization in the same folder.
    GatheringPtr gather(const QString &folder, const Field &edits);

private:
    GatheringPtr gatherBase(const Field &entry, const QString &folder, const Value &openApi);
    bool isReusable(const Gathering &gathering, const Value &openApi) const;
    bool mayEnter(BuildJob &job, const Field &entry, const QString &folder) const;
    void include(BuildJob &job, const Field &entry, const Gathering &base, Gathering &into);
    void addResource(BuildJob &job, const Field &entry, Gathering &into);
    void addComponent(BuildJob &job, const Field &entry, Gathering &into);
    void runPlugins(BuildJob &job, const Field &entries, Gathering &into);
    void run(BuildJob &job, const QString &folder, const Field &kustomization, Gathering &into);

    const SourceTree &m_tree;
    DocumentCache &m_documents;
    QHash<QString, GatheringPtr> &m_known; ///< By folder.
    std::stop_token m_stop;
    QStringList m_running; ///< The real folders of the kustomizations that are running, outermost first.
};

} // namespace slipway::kustomize
