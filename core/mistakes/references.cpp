#include "admission/admission.h"
#include "admission/admissionkinds.h"
#include "admission/plugins/plugin.h"
#include "admission/scc/advice.h"
#include "admission/workloads.h"
#include "document/fix.h"
#include "mistakes/checks.h"
#include "mistakes/mistakes.h"

#include <QRegularExpression>

#include <algorithm>

namespace slipway {
namespace {

Findings checkApiGroup(const Field &group)
{
    static const QRegularExpression versioned(uR"(\A(?:([\w.-]*)/)?v\d+(?:(?:alpha|beta)\d+)?\z)"_s);
    const QRegularExpressionMatch match = versioned.match(group->toString());
    if (!match.hasMatch())
        return {};
    const QString wanted = match.captured(1) == u"core" ? QString() : match.captured(1);
    const Finding finding(
        Rule::RbacGroupVersion, group.place(),
        phrase(u"An API group has no version, so %1 matches nothing and grants nothing. Write \"%2\".",
               quoted(group->toString()), wanted));
    return {finding.withFix(makeFix(Fix::SetFields{phrase(u"Change to \"%1\"", wanted), {{group.path(), wanted}}}))};
}

/// A binding's grant of some SCCs to one service account.
struct AccountGrant {
    ObjectPtr binding;
    Field subject;
    QString nameSpace; ///< The account's.
    QStringList sccs;
};

/// By the account's name.
QHash<QString, QList<AccountGrant>> grantsToAccounts(const Cluster &cluster, const AdmissionContext &context)
{
    QHash<QString, Objects> roles;
    for (const ObjectPtr &role : cluster.all(kinds::role))
        roles[role->nameSpace].append(role);
    QHash<QString, SccRoles> sccRoles;
    for (const auto &[nameSpace, local] : roles.asKeyValueRange())
        sccRoles.insert(nameSpace, sccRolesOf(local));

    QHash<QString, QList<AccountGrant>> grants;
    for (const ObjectPtr &binding : cluster.all(kinds::roleBinding) + cluster.all(kinds::clusterRoleBinding)) {
        const QString &own = binding->id.nameSpace();
        const QList<SccGrant> granted = grantsOfBindings({binding}, context.sccRoles, sccRoles.value(own), own);
        if (!binding->isUsers() || granted.isEmpty())
            continue;
        for (const Field &subject : binding->field()["subjects"].items()) {
            const QString nameSpace = subject["namespace"]->isZero() ? own : subject["namespace"]->toString();
            if (subject["kind"]->utf8() == "ServiceAccount" && !nameSpace.isEmpty())
                grants[subject["name"]->toString()].append({binding, subject, nameSpace, granted.first().sccs});
        }
    }
    return grants;
}

/// The first of the SCCs that would admit the pod. Empty if none would.
QString sccThatAdmits(const QStringList &names, const PodTrace &trace)
{
    for (const SccTrial &trial : trace.sccs) {
        if (trial.outcome == SccOutcome::NotUsable && names.contains(trial.scc->name)
            && objectionsOf(*trial.scc, trace).isEmpty())
            return trial.scc->name;
    }
    return {};
}

Finding nearGrant(const AccountGrant &grant, const QString &scc, const PodVerdict &verdict)
{
    const QString &here = verdict.nameSpace();
    const QString &bindingIsIn = grant.binding->id.nameSpace();
    const QString account = accountNameOf(*verdict.source);
    const Field wrong =
        grant.nameSpace == here ? grant.binding->field()["metadata"]["namespace"] : grant.subject["namespace"];
    const QString cause = grant.nameSpace == here
        ? phrase(u"%1 grants the SCC %2 only inside %3", grant.binding->title(), scc, bindingIsIn)
        : phrase(u"%1 grants the SCC %2 to the account %3 of %4", grant.binding->title(), scc, account,
                 grant.nameSpace);
    QList<ValueChange> changes;
    if (grant.nameSpace != here)
        changes.append({grant.subject["namespace"].path(), here});
    if (!bindingIsIn.isEmpty() && bindingIsIn != here)
        changes.append({{"metadata", "namespace"}, here});
    const Finding finding(Rule::SccGrantElsewhere, wrong.place(),
                          phrase(u"%1, but %2 runs as %3 in %4, and is refused for lack of that SCC. Write %4 here.",
                                 cause, verdict.source->title(), account, here));
    // A Role stays behind when its binding moves.
    const bool canMove = bindingIsIn == here || grant.binding->value["roleRef"]["kind"].utf8() != "Role";
    return finding.withRelated(verdict.source->place(), u"The refused workload"_s)
        .withFix(canMove ? makeFix(Fix::SetFields{phrase(u"Grant it in %1", here), changes}) : nullptr);
}

} // namespace

Findings checkRoleGroups(const ClusterReader &cluster)
{
    Findings findings;
    for (const ObjectPtr &role : cluster.all(kinds::clusterRole) + cluster.all(kinds::role)) {
        for (const Field &rule : role->isUsers() ? role->field()["rules"].items() : QList<Field>()) {
            for (const Field &group : rule["apiGroups"].items())
                findings += checkApiGroup(group);
        }
    }
    return findings;
}

Findings findGrantsElsewhere(const Cluster &cluster, const Admission &admission)
{
    const auto lacksScc = [](const PodVerdictPtr &verdict) {
        return verdict->refuser == &plugins::securityContextConstraint && verdict->scc.isEmpty();
    };
    if (std::ranges::none_of(admission.pods, lacksScc))
        return {};
    QSet<std::pair<QString, QString>> inUse;
    for (const PodVerdictPtr &verdict : admission.pods)
        inUse.insert({verdict->nameSpace(), accountNameOf(*verdict->source)});
    QHash<QString, QList<AccountGrant>> grants = grantsToAccounts(cluster, *admission.context);
    // A grant that serves a workload where it is, is no slip.
    for (auto [account, ofAccount] : grants.asKeyValueRange()) {
        ofAccount.removeIf([&](const AccountGrant &grant) {
            const QString &scope = grant.binding->id.nameSpace();
            return inUse.contains({grant.nameSpace, account}) && (scope.isEmpty() || scope == grant.nameSpace);
        });
    }
    Findings findings;
    for (const PodVerdictPtr &verdict : admission.pods) {
        if (!lacksScc(verdict))
            continue;
        const QString account = accountNameOf(*verdict->source);
        QList<AccountGrant> &candidates = grants[account];
        const auto isRelated = [&](const AccountGrant &grant) {
            // Every namespace has an account named default.
            return account != u"default" || grant.binding->nameSpace == verdict->nameSpace()
                || grant.nameSpace == verdict->nameSpace();
        };
        if (std::ranges::none_of(candidates, isRelated))
            continue;
        const PodTrace trace = traceOf(*verdict);
        const auto near = std::ranges::find_if(candidates, [&](const AccountGrant &grant) {
            return isRelated(grant) && !sccThatAdmits(grant.sccs, trace).isEmpty();
        });
        if (near != candidates.end()) {
            findings.append(nearGrant(*near, sccThatAdmits(near->sccs, trace), *verdict));
            candidates.erase(near);
        }
    }
    return findings;
}

} // namespace slipway
