#include "admission/editing.h"

#include "admission/nodeselectors.h"
#include "admission/plugins/plugin.h"
#include "admission/workloads.h"
#include "document/yamlwriter.h"
#include "editing/chartedit.h"
#include "host/disk.h"
#include "kube/names.h"

#include <QRegularExpression>

#include <algorithm>

namespace slipway {
namespace {

/// The adjuster runs last, so it sees what the other mutating plugins left.
const Value &podAtAdjuster(const PodTrace &trace)
{
    const auto isReached = [](const AdmissionStep &step) {
        return step.plugin == &plugins::nodeSelectorAdjuster || step.phase == AdmissionPhase::Validate;
    };
    const auto step = std::ranges::find_if(trace.steps, isReached);
    return step == trace.steps.end() ? trace.pod() : step->before;
}

Result<Value> labelsInForm(QStringView what, const QString &text, LabelValues values = LabelValues::Exact)
{
    return parseLabels(text.trimmed().toUtf8(), values).transform_error([&](const QString &reason) {
        return phrase(u"In %1, %2.", what, reason);
    });
}

Result<Value> taintInForm(const QString &text)
{
    static const QRegularExpression pattern(
        uR"(\A([^=:\s]+)(?:=([^:\s]*))?:(NoSchedule|PreferNoSchedule|NoExecute)\z)"_s);
    if (text.isEmpty())
        return Value();
    const auto match = pattern.match(text);
    if (!match.hasMatch())
        return failure(u"Write the taint like %1:NoSchedule.", masterRoleLabel);
    return Value::map(
        {{"key", match.captured(1)}, {"value", unlessZero(match.captured(2))}, {"effect", match.captured(3)}});
}

Value draftEntryOf(const AdjusterRule &rule)
{
    return Value::map({{"name", rule.name},
                       {"topology", topologyName(rule.topology)},
                       {"namespace", rule.nameSpace},
                       {"labels", rule.labels},
                       {"nodeSelector", rule.nodeSelector},
                       {"tolerates", rule.taint},
                       {"remove", unlessZero(Value::strings(rule.removed))},
                       {"add", unlessZero(rule.added)}});
}

Value rbacObject(const char *kind, const QString &name, const QString &nameSpace, const Value::Members &body)
{
    const Value::Members head{{"apiVersion", "rbac.authorization.k8s.io/v1"},
                              {"kind", kind},
                              {"metadata", Value::map({{"name", name}, {"namespace", nameSpace}})}};
    return Value::map(head + body);
}

QString grantName(const QString &account, const QString &scc)
{
    return phrase(u"%1-uses-%2", account, scc);
}

QList<Value> grantObjects(const PodVerdict &verdict, const QString &scc, const QString &account,
                          const QString &nameSpace)
{
    const QString name = grantName(account, scc);
    const QString shippedRole = sccRoleName(scc);
    const bool isShipped = verdict.project->context->sccRoles.contains(shippedRole);
    const Value reference = Value::map({{"apiGroup", "rbac.authorization.k8s.io"},
                                        {"kind", isShipped ? "ClusterRole" : "Role"},
                                        {"name", isShipped ? shippedRole : name}});
    const Value subject = Value::map({{"kind", "ServiceAccount"}, {"name", account}, {"namespace", nameSpace}});
    QList<Value> objects{
        rbacObject("RoleBinding", name, nameSpace, {{"roleRef", reference}, {"subjects", Value::list({subject})}})};
    if (!isShipped)
        objects.prepend(rbacObject("Role", name, nameSpace, {{"rules", Value::list({sccUseRule(scc)})}}));
    return objects;
}

Result<FileEdit> addGrantToChart(const Cluster &cluster, const PodVerdict &verdict, const QString &scc)
{
    const Object &workload = *verdict.source;
    if (workload.file == workload.parent.file)
        return failure(u"%1 comes from a packed chart. Add the RoleBinding to your own templates.", workload.title());
    const Field account = fieldAt(workload.field(), podPathIn(workload))["spec"]["serviceAccountName"];
    const QByteArray ownAccount = expressionBehind(cluster, account);
    const QByteArray ownNameSpace = expressionBehind(cluster, workload.field()["metadata"]["namespace"]);
    const bool followsRelease = workload.nameSpace.isEmpty() || workload.nameSpace == defaultNameSpace;
    const QByteArray nameSpace = followsRelease ? "{{ .Release.Namespace }}"_ba : workload.nameSpace.toUtf8();

    // Expressions are no YAML, so they take the place of two words afterwards.
    QByteArrayList documents;
    for (const Value &object : grantObjects(verdict, scc, u"THE-ACCOUNT"_s, u"THE-NAMESPACE"_s))
        documents.append(toOrderedYaml(object));
    QByteArray text = documents.join("---\n");
    text.replace("THE-ACCOUNT", ownAccount.isEmpty() ? accountNameOf(workload).toUtf8() : ownAccount);
    text.replace("THE-NAMESPACE", ownNameSpace.isEmpty() ? nameSpace : ownNameSpace);
    return newFileIn(cluster, folderOf(workload.file), grantName(accountNameOf(workload), scc), text);
}

} // namespace

AdjusterForm suggestedAdjuster(const PodTrace &trace, Topology topology)
{
    const Value &pod = podAtAdjuster(trace);
    const bool isHosted = topology == Topology::Hosted;
    // Under the name of a rule that is about this pod already, the draft takes that rule's place.
    const QList<AdjusterRule> &rules = trace.project->context->adjusters;
    const auto existing = std::ranges::find_if(rules, [&](const AdjusterRule &rule) { return rule.isAbout(pod); });
    return {.name = existing == rules.end() ? trace.source->name : existing->name,
            .topology = topology,
            .nameSpace = trace.nameSpace(),
            .labels = describeLabels(pod["metadata"]["labels"]),
            .nodeSelector = describeLabels(pod["spec"]["nodeSelector"]),
            .removed = isHosted ? phrase(u"%1, %2", masterRoleLabel, controlPlaneRoleLabel) : QString(),
            .added = isHosted ? QString() : phrase(u"%1=", controlPlaneRoleLabel)};
}

Result<AdjusterRule> adjusterFrom(const AdjusterForm &form)
{
    const auto labels = labelsInForm(u"the pod's labels", form.labels);
    const auto selector = labelsInForm(u"the node selector", form.nodeSelector.value_or(QString()), LabelValues::OrAny);
    const auto taint = taintInForm(form.taint.trimmed());
    const auto added = labelsInForm(u"the labels to add", form.added);
    for (const Result<Value> &part : {labels, selector, taint, added}) {
        if (!part)
            return std::unexpected(part.error());
    }
    AdjusterRule rule{.name = form.name.trimmed(),
                      .topology = form.topology,
                      .nameSpace = form.nameSpace.trimmed(),
                      .labels = *labels,
                      .nodeSelector = form.nodeSelector ? *selector : Value(),
                      .taint = *taint,
                      .removed = QString(form.removed).remove(u' ').split(u',', Qt::SkipEmptyParts),
                      .added = *added};
    if (rule.name.isEmpty())
        return failure(u"Give the rule a name.");
    if (!hasForm(rule.nameSpace.toUtf8(), NameForm::DnsLabel))
        return failure(u"For the namespace, use %1.", describeForm(NameForm::DnsLabel));
    if (rule.labels.isZero())
        return failure(u"A rule knows its pod by at least one label. Write it like app=descheduler.");
    if (rule.removed.isEmpty() && rule.added.isZero())
        return failure(u"Name a key to remove or a label to add.");
    return rule;
}

Result<QString> effectOf(const AdjusterRule &rule, const PodTrace &trace)
{
    const Value &pod = podAtAdjuster(trace);
    if (!rule.isAbout(pod))
        return failure(u"the pod has another namespace or other labels");
    if (const QString objection = rule.objectionTo(pod); !objection.isEmpty())
        return std::unexpected(objection);
    for (const AdjusterRule &earlier : trace.project->context->adjusters) {
        if (earlier.name == rule.name || earlier.topology != rule.topology)
            break;
        if (earlier.isAbout(pod) && earlier.objectionTo(pod).isEmpty())
            return failure(u"the rule %1 comes first. Take its name to replace it", earlier.name);
    }
    const Value selector = rule.applyTo(pod)["spec"]["nodeSelector"];
    return selector.isZero() ? u"empty"_s : describeLabels(selector);
}

Result<FileEdit> editDraftAdjuster(const Cluster &cluster, const AdjusterRule &rule)
{
    const Field drafts = cluster.settings.document[draftAdjustersKey];
    if (drafts->isZero())
        return editSetting(cluster, draftAdjustersKey, Value::list({draftEntryOf(rule)}));
    if (!drafts->isList())
        return failure(u"draftAdjusters in slipway.yaml is not a list. Fix that first.");
    const auto same = std::ranges::find_if(drafts->items(), [&](const Value &each) {
        const Topology topology = parseTopology(each["topology"].toString()).value_or(Topology::Standalone);
        return each["name"].toString() == rule.name && topology == rule.topology;
    });
    const qsizetype index = same - drafts->items().begin();
    return editFields(cluster, cluster.settings.document, {{{draftAdjustersKey, index}, draftEntryOf(rule)}});
}

bool needsNameSpaceForGrant(const Object &workload)
{
    return workload.nameSpace.isEmpty() && workload.origin != Object::Origin::Helm;
}

Result<FileEdit> addSccGrant(const Cluster &cluster, const PodVerdict &verdict, const QString &scc,
                             const QString &nameSpace)
{
    const Object &workload = *verdict.source;
    if (workload.origin == Object::Origin::Helm)
        return addGrantToChart(cluster, verdict, scc);
    const bool needsNameSpace = needsNameSpaceForGrant(workload);
    const QString account = accountNameOf(workload);
    FileEdit grant = addManifest(cluster, grantName(account, scc),
                                 grantObjects(verdict, scc, account, needsNameSpace ? nameSpace : workload.nameSpace));
    if (!needsNameSpace)
        return grant;
    const Result<FileEdit> move = editObject(cluster, workload, {{{"metadata", "namespace"}, nameSpace}});
    if (!move)
        return move;
    // One step cannot ask which file to change, or edit a kustomization twice.
    if (move->narrower || !move->alongside.isEmpty()
        || std::ranges::contains(grant.alongside, move->file, &FileEdit::file))
        return failure(u"Give %1 its namespace in the kustomization first.", workload.title());
    grant.alongside.append(*move);
    return grant;
}

} // namespace slipway
