#include "cluster/reportedfindings.h"

#include "acm/delivery.h"
#include "document/writtenentry.h"
#include "host/disk.h"
#include "secrets/findingtext.h"

#include <algorithm>

namespace slipway {
namespace {

/// What stays the same about a finding while lines and files move.
struct FindingKey {
    explicit FindingKey(const Finding &finding)
        : rule(finding.rule)
        , severity(finding.severity)
        , object(finding.place.object)
        , fileName(object.isNull() ? fileNameOf(finding.place.file) : QString())
        , field(finding.place.field)
    {
    }

    bool operator==(const FindingKey &) const = default;
    friend size_t qHash(const FindingKey &key, size_t seed)
    {
        return qHashMulti(seed, key.rule, key.object, key.fileName, key.field);
    }

    Rule rule;
    Severity severity;
    ObjectId object;
    QString fileName;
    QString field;
};

/// Gives the finding its end, and its related places their file.
void completePlaces(Finding &finding, const Sources &sources)
{
    const Place &place = finding.place;
    if (!finding.end.isKnown() && place.position.isKnown())
        finding.end = endOfEntryAt(sources.linesOf(place.file), place.position);

    QList<RelatedPlace> related = finding.related();
    const auto lacksFile = [](const RelatedPlace &other) { return other.place.file.isEmpty(); };
    if (std::ranges::none_of(std::as_const(related), lacksFile))
        return;
    for (RelatedPlace &other : related) {
        if (lacksFile(other) && other.place.position.isKnown())
            other.place.file = place.file;
    }
    related.removeIf(lacksFile);
    finding.setRelated(related);
}

FindingFile findingFileIn(const Cluster &cluster, const Place &place)
{
    using Type = FindingFile::Type;
    const QString &path = place.file;
    const ObjectPtr object = cluster.find(place.object);
    const ManifestFilePtr file = cluster.sources->fileAt(path);
    const Type own = file && file->role != ManifestFile::Role::Manifests ? Type::Configuration : Type::Documents;
    return {cluster.sources->isDumpFile(path) ? Type::Dump : own, cluster.sources->bytesOf(path),
            object && object->hasSecretAt(place)};
}

} // namespace

ReportedFindings::ReportedFindings(Findings findings)
    : m_findings(std::move(findings))
{
}

ReportedFindings ReportedFindings::filtered(const std::function<bool(const Finding &)> &keeps) const
{
    Findings kept = m_findings;
    kept.removeIf([&](const Finding &finding) { return !keeps(finding); });
    return ReportedFindings(kept);
}

ReportedFindings ReportedFindings::notIn(const Findings &others) const
{
    QHash<FindingKey, qsizetype> unmatched;
    for (const Finding &finding : others)
        ++unmatched[FindingKey(finding)];
    Findings only;
    for (const Finding &finding : m_findings) {
        if (--unmatched[FindingKey(finding)] < 0)
            only.append(finding);
    }
    return ReportedFindings(only);
}

ReportedFindings ReportedFindings::withDisplayMessages(const std::function<QString(const QString &)> &rewrite) const
{
    Findings findings = m_findings;
    for (Finding &finding : findings)
        finding.message = rewrite(finding.message);
    return ReportedFindings(findings);
}

ReportedFindings ReportedFindings::withDisplayPaths(const std::function<QString(const QString &)> &rewrite) const
{
    Findings findings = withDisplayMessages(rewrite).m_findings;
    for (Finding &finding : findings) {
        finding.place.file = rewrite(finding.place.file);
        QList<RelatedPlace> related = finding.related();
        for (RelatedPlace &other : related)
            other.place.file = rewrite(other.place.file);
        finding.setRelated(related);
    }
    return ReportedFindings(findings);
}

ReportedFindings operator+(const ReportedFindings &one, const ReportedFindings &other)
{
    if (one.isEmpty() || other.isEmpty())
        return one.isEmpty() ? other : one;
    return ReportedFindings(withoutRepeats(one.m_findings + other.m_findings));
}

ReportedFindings unitedFindings(const QList<std::pair<QString, ReportedFindings>> &byCluster)
{
    Findings united;
    QList<QStringList> names;
    QHash<QStringList, qsizetype> indexes;
    for (const auto &[name, findings] : byCluster) {
        for (const Finding &finding : findings) {
            // Without the namespace, in which overlays of one base often differ.
            const Place &place = finding.place;
            const QStringList key{ruleId(finding.rule), severityName(finding.severity),
                                  fileAndLine(place),   toText(place.position.column),
                                  place.object.title(), place.field,
                                  finding.message};
            if (!indexes.contains(key)) {
                indexes.insert(key, united.size());
                united.append(finding);
                names.emplace_back();
            }
            if (QStringList &known = names[indexes.value(key)]; !name.isEmpty() && !known.endsWith(name))
                known.append(name);
        }
    }
    for (qsizetype index = 0; index < united.size(); ++index)
        united[index].setClusters(names[index]);
    return ReportedFindings(united);
}

QString shownSourceLine(const Finding &finding, const Cluster &cluster)
{
    return shownSourceLine(finding, findingFileIn(cluster, finding.place));
}

ReportedFindings finishFindings(Findings findings, const Cluster &cluster)
{
    MessageMasker masker([&](const Place &place) { return findingFileIn(cluster, place); });
    for (Finding &finding : findings) {
        masker.mask(finding);
        if (cluster.policies)
            finding = acm::inViewOf(cluster.policies->plan, finding);
        if (finding.isError() && !finding.isBlocker && cluster.sources->isDumpFile(finding.place.file))
            finding.severity = Severity::Warning;
        completePlaces(finding, *cluster.sources);
    }
    return ReportedFindings(withoutRepeats(withoutSilenced(std::move(findings), cluster.settings.silences)));
}

} // namespace slipway
