#pragma once

#include "kustomize/job.h"

namespace slipway::kustomize {

/// A file or an inline text, as Kustomize reads it.
struct Documents {
    ManifestFilePtr file; ///< Null for an inline text.
    QList<ResourcePtr> resources; ///< A List stands for its items.
    Field operations; ///< Of a JSON patch.
    QString fault; ///< Why Kustomize refuses the text, with the place.
    Findings findings;
    Findings slips;
    Weight weight;
    bool isTemplate = false; ///< It is not YAML until some other tool has rendered it.
};

using DocumentsPtr = std::shared_ptr<const Documents>;

/// Reads the texts that kustomizations name. A file's documents are kept until its bytes change.
class DocumentCache
{
public:
    /// Each of these is null if the text is left out or refused, which the job is told.
    DocumentsPtr fromFile(BuildJob &job, const Field &path);
    static DocumentsPtr fromText(BuildJob &job, const Field &text);
    DocumentsPtr fromFileOrText(BuildJob &job, const Field &entry);

private:
    QHash<QString, DocumentsPtr> m_files;
};

bool isInlineText(const Value &entry);

} // namespace slipway::kustomize
