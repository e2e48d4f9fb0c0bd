#include "review/coverage.h"

#include "host/disk.h"
#include "kube/plural.h"
#include "machineconfig/wrapped.h"
#include "review/unused.h"
#include "schema/validation.h"

#include <algorithm>

namespace slipway {
namespace {

/// The gap that a finding about reading tells of, if any.
std::optional<GapReason> gapBehind(const Finding &finding)
{
    switch (finding.rule) {
    case Rule::HelmChart:
    case Rule::HelmFailed:
    case Rule::KustomizeNotBuilt:
    case Rule::KustomizeFailed:
    case Rule::ApplicationNotBuilt:
        return GapReason::NotBuilt;
    case Rule::PatchNotApplied:
    case Rule::GeneratorNotModelled:
    case Rule::AcmNotApplied:
    case Rule::AcmPolicyInvalid:
        return GapReason::NotApplied;
    case Rule::YamlTemplate:
    case Rule::PlaceholderObject:
    case Rule::AcmTemplateUnknown:
        return GapReason::Unfilled;
    case Rule::FileUnread:
    case Rule::YamlSyntax:
    case Rule::YamlSeparator:
    case Rule::YamlValue:
    case Rule::YamlLimit:
    case Rule::YamlNotObject:
        return GapReason::Unread;
    default:
        return std::nullopt;
    }
}

QString subjectOf(const Gap &gap)
{
    if (!gap.kind.isEmpty())
        return phrase(u"%1 %2", gap.count, gap.count == 1 ? gap.kind : pluralOf(gap.kind));
    if (gap.reason == GapReason::NotBuilt && gap.place.object.kind().group == "argoproj.io")
        return u"a source of "_s + gap.place.object.title();
    if (!gap.place.object.isNull())
        return gap.place.object.title();
    const QString name = fileNameOf(gap.place.file);
    if (name == u"Chart.yaml")
        return phrase(u"the Helm chart %1", fileNameOf(folderOf(gap.place.file))).trimmed();
    if (gap.reason == GapReason::Unused && gap.count > 1)
        return phrase(u"%1 in %2", counted(gap.count, u"file"),
                      folderOf(gap.place.file).isEmpty() ? u"this folder"_s : fileNameOf(folderOf(gap.place.file)));
    if (gap.reason == GapReason::Unused)
        return joinPath(fileNameOf(folderOf(gap.place.file)), name);
    return gap.place.field.isEmpty() ? u"the file "_s + name : phrase(u"the entry %1 of %2", gap.place.field, name);
}

bool isOfInstallersFile(const Gap &gap)
{
    return gap.place.object.isNull() && (gap.kind == u"InstallConfig" || gap.kind == u"AgentConfig");
}

/// Counts objects by reason and kind, in the order in which each first appears.
class KindTally
{
public:
    explicit KindTally(QList<Gap> &gaps)
        : m_gaps(gaps)
    {
    }

    void add(GapReason reason, const Object &object)
    {
        const auto known = m_indexes.constFind({static_cast<int>(reason), {object.group, object.kind}});
        if (known != m_indexes.cend()) {
            ++m_gaps[*known].count;
            return;
        }
        m_indexes.insert({static_cast<int>(reason), {object.group, object.kind}}, m_gaps.size());
        m_gaps.append({reason, object.place(), toText(object.kind)});
    }

private:
    QList<Gap> &m_gaps;
    QHash<std::pair<int, std::pair<QByteArrayView, QByteArrayView>>, qsizetype> m_indexes;
};

} // namespace

QString reasonName(GapReason reason)
{
    switch (reason) {
    case GapReason::NoSchema:
        return u"no-schema"_s;
    case GapReason::RulesNotRun:
        return u"rules-not-run"_s;
    case GapReason::NotBuilt:
        return u"not-built"_s;
    case GapReason::NotApplied:
        return u"not-applied"_s;
    case GapReason::Unfilled:
        return u"unfilled"_s;
    case GapReason::Unused:
        return u"unused"_s;
    case GapReason::Unread:
        return u"unread"_s;
    case GapReason::NotModelled:
        break;
    }
    return u"not-modelled"_s;
}

QString Gap::describe() const
{
    const QString subject = subjectOf(*this);
    switch (reason) {
    case GapReason::NoSchema:
        return phrase(u"%1 %2 no schema", subject, count == 1 ? "has" : "have");
    case GapReason::RulesNotRun:
        if (isOfInstallersFile(*this))
            return phrase(u"%1 of %2 was checked only in part", place.field, fileNameOf(place.file));
        return phrase(u"some of the cluster's rules were not run on %1", subject);
    case GapReason::NotBuilt:
        return phrase(u"%1 was not built", subject);
    case GapReason::NotApplied:
        return phrase(u"%1 was not applied", subject);
    case GapReason::Unfilled:
        return phrase(u"%1 has blanks to fill in", subject);
    case GapReason::Unused:
        return phrase(u"no cluster uses %1", subject);
    case GapReason::Unread:
        return phrase(u"%1 could not be read", subject);
    case GapReason::NotModelled:
        break;
    }
    return phrase(u"what %1 does to nodes is not known in full", subject);
}

QString Gap::remedy() const
{
    switch (reason) {
    case GapReason::NoSchema:
        return u"Add the kind's CRD to the workspace: \"oc get crd NAME -o yaml\" prints it."_s;
    case GapReason::RulesNotRun:
        if (isOfInstallersFile(*this))
            return u"Try a copy with \"openshift-install create manifests\", or \"agent create cluster-manifests\"."_s;
        return u"Try it with \"oc apply --dry-run=server\"."_s;
    case GapReason::NotBuilt:
        return u"Have your own Helm or Kustomize build it, or mend what the finding about it says."_s;
    case GapReason::NotApplied:
        return u"Check the objects that it gives, in a file of their own."_s;
    case GapReason::Unfilled:
        return u"Fill in its templates and placeholders, and check the result."_s;
    case GapReason::Unused:
        return u"List it in a kustomization or in slipway.yaml, or remove it."_s;
    case GapReason::Unread:
        return u"Mend what the finding about it says."_s;
    case GapReason::NotModelled:
        break;
    }
    return u"Try the change on a test cluster."_s;
}

bool Coverage::missesSources() const
{
    return std::ranges::any_of(unchecked, [](const Gap &gap) {
        return gap.reason == GapReason::Unread || (gap.reason == GapReason::Unfilled && !gap.isInPolicy)
            || gap.reason == GapReason::NotBuilt;
    });
}

QString Coverage::describeCounts() const
{
    return phrase(u"%1 of %2 checked", checked, counted(objects, u"object"));
}

QString Coverage::describe() const
{
    constexpr qsizetype mostNamed = 3;
    const qsizetype named = unchecked.size() > mostNamed + 1 ? mostNamed : unchecked.size();
    QStringList parts{describeCounts()};
    std::ranges::transform(unchecked.first(named), std::back_inserter(parts), &Gap::describe);
    if (named < unchecked.size())
        parts.append(phrase(u"%1 more are left", unchecked.size() - named));
    return parts.join(u"; ");
}

QList<Gap> gapsInSources(const Cluster &cluster)
{
    QList<Gap> gaps;
    QSet<QString> unreadFiles;
    for (const Finding &finding : cluster.findings) {
        const std::optional<GapReason> reason = gapBehind(finding);
        const QString &file = finding.place.file;
        if (!reason || cluster.sources->isDumpFile(file) || (reason == GapReason::Unread && unreadFiles.contains(file)))
            continue;
        gaps.append(
            {.reason = *reason, .place = finding.place, .isInPolicy = finding.rule == Rule::AcmTemplateUnknown});
        if (reason == GapReason::Unread)
            unreadFiles.insert(file);
    }
    for (const ManifestFilePtr &file : cluster.files) {
        if (file->role == ManifestFile::Role::Butane && file->isLeftOut() && !unreadFiles.contains(file->source.path))
            gaps.append({GapReason::Unread, file->findings.first().place});
    }
    for (const ObjectPtr &object : cluster.index.copies()) {
        if (object->isUsers() && isWrapper(*object))
            gaps.append({GapReason::NotApplied, object->place()});
    }
    return gaps;
}

Coverage coverageOf(const Cluster &cluster, const SchemaValidation &schemas, const Findings &findings)
{
    QSet<ObjectId> undecided;
    for (const Finding &finding : findings) {
        if (finding.rule == Rule::AdmissionUndecided)
            undecided.insert(finding.place.object);
    }
    // Whole sources come first, since they can hide the most.
    Coverage coverage{.objects = schemas.verdicts.size(), .unchecked = gapsInSources(cluster)};
    KindTally tally(coverage.unchecked);
    for (const ObjectVerdict &verdict : schemas.verdicts) {
        if (!verdict.hasSchema)
            tally.add(GapReason::NoSchema, *verdict.object);
        else if (verdict.escapesRules || undecided.contains(verdict.object->id))
            tally.add(GapReason::RulesNotRun, *verdict.object);
        coverage.checked += verdict.hasSchema ? 1 : 0;
    }
    coverage.unchecked += unusedFolders(cluster);
    return coverage;
}

} // namespace slipway
