#include "admission/adjusters.h"

#include "admission/decoding.h"
#include "admission/nodeselectors.h"
#include "admission/tolerations.h"
#include "release/admissionfacts.h"
#include "schema/apitypes.h"

#include <algorithm>

namespace slipway {
namespace {

std::optional<AdjusterRule> readAdjusterRule(const Field &entry, Findings &findings)
{
    const Decoded decoded = decodeAs(entry, apiTypeSchema("AdjusterRule"));
    const Value &rule = decoded.value;
    const auto topology = parseTopology(rule["topology"].toString());
    QList<Misread> faults = decoded.faults + decoded.unknownFields;
    if (faults.isEmpty()) {
        for (const char *key : {"name", "namespace", "labels"}) {
            if (rule[key].isZero())
                faults.append({{key}, phrase(u"It has no %1. Give it name, namespace and labels.", key)});
        }
        if (!topology)
            faults.append(
                {{"topology"},
                 phrase(u"There is no topology %1. Write standalone or hosted.", quoted(rule["topology"].toString()))});
    }
    for (const auto &[path, message] : std::as_const(faults))
        findings.append({Rule::DraftAdjusterInvalid, fieldAt(entry, path).place(),
                         phrase(u"This adjuster rule is not used. %1", message)});
    if (!faults.isEmpty())
        return std::nullopt;
    const bool hasAction = entry.value()["add"].isSet() || entry.value()["remove"].isSet();
    return AdjusterRule{
        .name = rule["name"].toString(),
        .topology = *topology,
        .nameSpace = rule["namespace"].toString(),
        .labels = rule["labels"],
        .nodeSelector = rule["nodeSelector"],
        .taint = rule["tolerates"],
        .removed = rule["remove"].toStrings(),
        .added = hasAction ? rule["add"] : Value::map({{controlPlaneRoleLabel, ""}}),
        .place = entry.place(),
    };
}

Value shippedAdjusters(AdjusterBase base, const AdmissionFacts &facts)
{
    if (base == AdjusterBase::Release)
        return facts.adjusters;
    if (base == AdjusterBase::Initial)
        return facts.initialAdjusters;
    return Value();
}

} // namespace

QStringList adjusterBaseNames()
{
    return {u"release"_s, u"initial"_s, u"none"_s};
}

bool AdjusterRule::isAbout(const Value &pod) const
{
    return pod["metadata"]["namespace"].toString() == nameSpace && hasAllLabels(pod["metadata"]["labels"], labels);
}

QString AdjusterRule::objectionTo(const Value &pod) const
{
    const Value &own = pod["spec"]["nodeSelector"];
    const auto isThere = [&](const Value::Member &wanted) {
        return own[wanted.key].exists() && (wanted.value.utf8() == "*" || own[wanted.key] == wanted.value);
    };
    if (nodeSelector.exists()
        && (own.members().size() != nodeSelector.members().size()
            || !std::ranges::all_of(nodeSelector.members(), isThere))) {
        const auto words = [](const Value &selector) {
            return selector.isZero() ? u"empty"_s : describeLabels(selector);
        };
        return phrase(u"the node selector must be %1, but by now it is %2", words(nodeSelector), words(own));
    }
    if (taint.exists() && !anyTolerates(pod["spec"]["tolerations"], taint))
        return phrase(u"the pod must tolerate %1", describeTaint(taint));
    return {};
}

Value AdjusterRule::applyTo(const Value &pod) const
{
    Value selector = pod["spec"]["nodeSelector"];
    for (const QString &key : removed)
        selector = selector.without(key.toUtf8());
    return withNodeSelector(withSpec(pod, "nodeSelector", selector), added);
}

QList<AdjusterRule> adjusterRulesOf(const ClusterReader &cluster, Version release, AdjusterBase base,
                                    Findings &findings)
{
    const AdmissionFacts &facts = admissionFacts(release);
    const Value shipped = shippedAdjusters(base, facts);
    const Field drafts = cluster.setting(draftAdjustersKey);
    if (drafts->isSet() && !drafts->isList())
        findings.append({Rule::DraftAdjusterInvalid, drafts.place(), wrongTypeMessage(drafts, Value::Type::List)});

    QList<AdjusterRule> rules;
    for (const Field &entry : Field(shipped, {}, {}).items() + drafts.items()) {
        const auto rule = readAdjusterRule(entry, findings);
        if (!rule || rule->topology != cluster.topology())
            continue;
        if (const auto same = std::ranges::find(rules, rule->name, &AdjusterRule::name); same != rules.end())
            *same = *rule;
        else
            rules.append(*rule);
    }
    return rules;
}

} // namespace slipway
