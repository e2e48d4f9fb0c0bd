#include "acm/plan.h"

#include "finding/phrase.h"

#include <QRegularExpression>

#include <algorithm>

namespace slipway::acm {
namespace {

void collectKinds(const Value &value, QSet<QByteArray> &kinds)
{
    static const QRegularExpression kindLine(uR"(\bkind:[ \t]*["']?(\w+))"_s);
    if (value["kind"].isString())
        kinds.insert(value["kind"].utf8());
    for (const QRegularExpressionMatch &match : kindLine.globalMatch(value["object-templates-raw"].toString()))
        kinds.insert(match.captured(1).toUtf8());
    for (const Value &item : value.items())
        collectKinds(item, kinds);
    for (const Value::Member &member : value.members())
        collectKinds(member.value, kinds);
}

QByteArrayList kindsThatCouldMend(Rule rule)
{
    switch (rule) {
    case Rule::KubeletConfigNoPool:
    case Rule::RuntimeConfigNoPool:
    case Rule::MachineConfigNoPool:
    case Rule::ProfileNoPool:
    case Rule::TunedNotApplied:
        return {"MachineConfigPool"};
    case Rule::TunedProfileMissing:
        return {"PerformanceProfile", "Tuned"};
    case Rule::PodDenied:
        return {"ClusterRole", "ClusterRoleBinding", "Namespace", "Role", "RoleBinding", "SecurityContextConstraints"};
    default:
        return {};
    }
}

} // namespace

void PolicyPlan::addUnknown(const Finding &finding, const Value &content)
{
    findings.append(finding);
    unknowns[fileAndLine(finding.place)].append(content);
    collectKinds(content, hiddenKinds);
}

Value::Items PolicyPlan::unknownAt(const Place &place) const
{
    return unknowns.value(fileAndLine(place));
}

Finding inViewOf(const PolicyPlan &plan, const Finding &finding)
{
    const QByteArrayList kinds =
        finding.severity == Severity::Note ? QByteArrayList() : kindsThatCouldMend(finding.rule);
    const auto hidden = std::ranges::find_if(kinds, [&](const QByteArray &kind) { return plan.mayHide(kind); });
    if (hidden == kinds.end())
        return finding;
    Finding doubtful = finding.as(Severity::Note);
    doubtful.message += phrase(u" This may not hold: a policy has a %1 that Slipway cannot work out.", *hidden);
    return doubtful;
}

} // namespace slipway::acm
