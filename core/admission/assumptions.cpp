#include "admission/assumptions.h"

#include "admission/workloads.h"

#include <array>

namespace slipway {
namespace {

struct UnsimulatedKind {
    Kind kind;
    QStringView effect;
};

constexpr QByteArrayView registrationGroup("admissionregistration.k8s.io");
constexpr std::array unsimulatedKinds{
    UnsimulatedKind{{registrationGroup, "MutatingWebhookConfiguration"}, u"change or refuse"},
    UnsimulatedKind{{registrationGroup, "ValidatingWebhookConfiguration"}, u"refuse"},
    UnsimulatedKind{{groups::core, "ResourceQuota"}, u"refuse"},
    UnsimulatedKind{{"quota.openshift.io", "ClusterResourceQuota"}, u"refuse"},
};

Findings nameSpaceAssumptions(const PodVerdict &verdict)
{
    const Project &project = *verdict.project;
    const QString range = project.nameSpace->annotation(uidRangeAnnotation).toString();
    if (project.presence == Project::Presence::Assumed)
        return {{Rule::NamespaceAssumed, verdict.source->field()["metadata"]["namespace"].place(),
                 phrase(u"The workspace has no Namespace %1, so Slipway takes one without labels, with the UID range "
                        u"%2. Add the Namespace if it has labels or annotations.",
                        project.name(), range)}};
    if (project.presence == Project::Presence::Written && project.hasAssumedRange)
        return {{Rule::UidRangeAssumed, project.nameSpace->place(),
                 phrase(u"The cluster allots the UID range of %1 when it creates it; Slipway takes %2. Do not copy "
                        u"these IDs into a manifest.",
                        project.name(), range)}};
    return {};
}

Findings accountAssumptions(const PodVerdict &verdict)
{
    const QString account = accountNameOf(*verdict.source);
    if (!verdict.project->assumedAccounts.contains(account))
        return {};
    return {
        {Rule::ServiceAccountAssumed, verdict.placeOf({"spec", "serviceAccountName"}),
         phrase(u"The workspace has no ServiceAccount %1 in %2, so Slipway takes an empty one. A cluster without it "
                u"refuses the pod. Add it, with its RoleBindings.",
                account, verdict.nameSpace())}};
}

QString nameOfAssumption(const Finding &finding, const PodVerdict &verdict)
{
    if (finding.rule == Rule::NamespaceAssumed)
        return u"Namespace "_s + verdict.nameSpace();
    if (finding.rule == Rule::UidRangeAssumed)
        return u"the UID range"_s;
    return u"ServiceAccount "_s + accountNameOf(*verdict.source);
}

} // namespace

Findings assumptionsAbout(const PodVerdict &verdict)
{
    return nameSpaceAssumptions(verdict) + accountAssumptions(verdict);
}

QStringList assumedFor(const PodVerdict &verdict)
{
    QStringList names;
    for (const Finding &finding : assumptionsAbout(verdict)) {
        names.append(nameOfAssumption(finding, verdict));
    }
    return names;
}

Findings projectFindings(const QList<PodVerdictPtr> &pods)
{
    Findings findings;
    QHash<const Project *, QSet<QString>> seenAccounts;
    for (const PodVerdictPtr &verdict : pods) {
        const Project *project = verdict->project.get();
        if (!seenAccounts.contains(project))
            findings += project->findings + nameSpaceAssumptions(*verdict);
        QSet<QString> &seen = seenAccounts[project];
        if (project->assumedAccounts.isEmpty())
            continue;
        if (const QString account = accountNameOf(*verdict->source); !seen.contains(account)) {
            seen.insert(account);
            findings += accountAssumptions(*verdict);
        }
    }
    return findings;
}

Findings findUnsimulated(const ClusterReader &cluster)
{
    Findings findings;
    for (const auto &[kind, effect] : unsimulatedKinds) {
        for (const ObjectPtr &object : cluster.all(kind))
            findings.append({Rule::AdmissionNotSimulated, object->place(),
                             phrase(u"Slipway does not run %1, which may %2 pods. Try them with \"oc create "
                                    u"--dry-run=server\".",
                                    object->title(), effect)});
    }
    return findings;
}

} // namespace slipway
