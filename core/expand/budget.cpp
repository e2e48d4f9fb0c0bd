#include "expand/budget.h"

#include "finding/phrase.h"
#include "ignition/gzip.h"

namespace slipway {

std::optional<Finding> ExpansionBudget::charge(const ManifestFile &file)
{
    if (m_documentCount + file.documentCount > limits::documents) {
        return Finding(
            Rule::YamlLimit, {.file = file.source.path},
            phrase(u"With this file, the workspace has more than %1 documents, so it is left out. Open fewer "
                   u"at a time.",
                   limits::documents));
    }
    if ((m_aliased + file.aliased).exceeds(limits::aliasedInAll))
        return tooManyAliases(file.source.path);
    if (m_gunzipExcess + file.gunzipExcess > limits::gunzippedBytes) {
        return Finding(Rule::YamlLimit, {.file = file.source.path},
                       u"With this file, the workspace's gzipped files unpack to more than 256 MiB, so it is left out. "
                       "Move such large files into an image."_s);
    }
    m_documentCount += file.documentCount;
    m_aliased += file.aliased;
    m_gunzipExcess += file.gunzipExcess;
    return std::nullopt;
}

QList<ManifestFilePtr> ExpansionBudget::admit(QList<ManifestFilePtr> files)
{
    for (ManifestFilePtr &file : files) {
        if (const auto refusal = charge(*file))
            file = std::make_shared<const ManifestFile>(
                ManifestFile{.source = file->source, .role = file->role, .findings = {*refusal}});
    }
    return files;
}

} // namespace slipway
