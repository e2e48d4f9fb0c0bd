#pragma once

#include "kustomize/changes.h"
#include "kustomize/fieldspecs.h"
#include "kustomize/listing.h"

namespace slipway::kustomize {

/// What the edits of a kustomization begin with, beside the resources that it lists.
struct EditSetting {
    bool operator==(const EditSetting &other) const;

    Field kustomization;
    QByteArrayList texts; ///< Of its files, which give the places inside an inline patch.
    FieldLists lists;
    Value openApi;
};

/// The run of all the keys of a kustomization that come after `resources`.
struct EditRun {
    EditSetting setting;
    EditedResources resources;
    BuildRecord record;
};

/// What a folder gives as a base: its resources after its edits, but before hashes, references and sorting.
struct Gathering {
    ResourceSet resources;
    FieldLists lists;
    Field kustomization;
    BuildRecord record;
    Value openApiBefore; ///< The schema with which it began.
    Listing listing;
    EditRun edits;
};

using GatheringPtr = std::shared_ptr<const Gathering>;

/// Runs kustomizations and those that they include. A base is run once, and not again while its files are the same.
/// When only some of its resources have changed, only those are edited again.
class Gatherer
{
public:
    Gatherer(const SourceTree &tree, DocumentCache &documents, QHash<QString, GatheringPtr> &known,
             std::stop_token stop);

    GatheringPtr gather(const QString &folder);
    /// The folder, with `edits` run on it as a further kustomization in the same folder. `earlier` is the last result.
    GatheringPtr gather(const QString &folder, const Field &edits, const GatheringPtr &earlier);

private:
    struct Visit;

    GatheringPtr gatherBase(const Field &entry, const QString &folder, const Value &openApi);
    bool stillHolds(const BuildRecord &record) const;
    bool mayEnter(BuildJob &job, const Field &entry, const QString &folder) const;
    void include(BuildJob &job, const Field &entry, const Gathering &base, Gathering &into);
    void addBase(BuildJob &job, const Field &entry, const QString &folder, Gathering &into);
    DocumentsPtr addResource(BuildJob &job, const Field &entry, Gathering &into);
    void addComponent(BuildJob &job, const Field &entry, Gathering &into);
    void runPlugins(BuildJob &job, const Field &entries, Gathering &into);
    Visit enter(BuildJob &job, const QString &folder);
    Listing::Files addResources(BuildJob &job, const Field &kustomization, Gathering &into);
    void list(BuildJob &job, const Field &kustomization, const Gathering &earlier, Gathering &into);
    void edit(BuildJob &job, const Field &kustomization, Gathering &into);
    void editAll(const BuildJob &job, const Gathering &earlier, Gathering &into);
    bool editChanged(const BuildJob &job, const Gathering &earlier, Gathering &into);
    void run(BuildJob &job, const QString &folder, const Field &kustomization, const Gathering &earlier,
             Gathering &into);

    const SourceTree &m_tree;
    DocumentCache &m_documents;
    QHash<QString, GatheringPtr> &m_known; ///< By folder.
    std::stop_token m_stop;
    QStringList m_running; ///< The real folders of the kustomizations that are running, outermost first.
};

} // namespace slipway::kustomize
