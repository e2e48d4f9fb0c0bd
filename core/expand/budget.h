#pragma once

#include "sources/manifestfile.h"

#include <optional>

namespace slipway {

/// How many documents a whole workspace may have, and how far aliases and gzip may blow it up, so that many files just
/// under a limit do not add up.
class ExpansionBudget
{
public:
    /// Counts the file in, or says why there is no room for it.
    std::optional<Finding> charge(const ManifestFile &file);
    /// The same files, but each one that has no room gives its refusal in place of its objects.
    QList<ManifestFilePtr> admit(QList<ManifestFilePtr> files);

private:
    qsizetype m_documentCount = 0;
    Weight m_aliased;
    qint64 m_gunzipExcess = 0;
};

} // namespace slipway
