#include "lesson/checks.h"

#include "admission/verdict.h"
#include "document/jsonwriter.h"
#include "export/export.h"
#include "release/maturity.h"
#include "upgrade/upgrade.h"

#include <algorithm>

namespace slipway {
namespace {

struct Question {
    QString name; ///< The value of the probe's key.
    const Value &check;
    const Review &now;
    const Review &start;
};

QString answerOf(const Value &value)
{
    if (!value.isSet())
        return u"unset"_s;
    if (value.isString())
        return value.toString();
    if (!value.isList())
        return toText(toCompactJson(value));
    QStringList items;
    std::ranges::transform(value.items(), std::back_inserter(items), answerOf);
    return items.isEmpty() ? u"none"_s : items.join(u", ");
}

std::optional<Version> coveredRelease(const QString &text)
{
    const auto version = parseVersion(text);
    return version && coveredReleases().contains(*version) ? version : std::nullopt;
}

QString askGate(const Question &question)
{
    if (!question.now.gates.states.contains(question.name))
        return u"absent"_s;
    return question.now.gates.isOn(question.name) ? u"enabled"_s : u"disabled"_s;
}

QString askMaturity(const Question &question)
{
    const auto maturity = maturityOf(question.name, question.now.release);
    return maturity ? maturityName(maturity->of(question.now.release.profile)) : u"absent"_s;
}

QString askFinding(const Question &question)
{
    const Review &now = question.now;
    Findings findings = (now.findings + now.installFindings).list();
    if (const auto after = coveredRelease(question.check["after"].toString()))
        findings = planUpgrade(renderedOf(now), *after).findings;
    return std::ranges::contains(findings, ruleNamed(question.name), &Finding::rule) ? u"reported"_s : u"absent"_s;
}

QString askExport(const Question &question)
{
    const ExportTarget target = exportTargetNamed(question.name).value_or(ExportTarget::Cluster);
    return hasErrors(planExport(question.now, {target}).findings) ? u"refused"_s : u"ready"_s;
}

QString askKubelet(const Question &question)
{
    const Kubelet *kubelet = question.now.kubelets.kubeletOf(question.name);
    return kubelet ? verdictName(kubelet->verdict) : u"absent"_s;
}

QString askSetting(const Question &question)
{
    const auto after = coveredRelease(question.check["after"].toString());
    const RenderedCluster now = renderedOf(question.now);
    const Rendering rendering = after ? planUpgrade(now, *after).impact.after.rendering : now.rendering;
    const RenderedPool *pool = rendering.pool(question.check["pool"].toString());
    return pool && pool->isRendered() ? answerOf(kubeletValueOf(*pool, question.name)) : u"not rendered"_s;
}

PodVerdictPtr podAskedAbout(const Question &question)
{
    const auto &pods = question.now.admission.pods;
    const auto found =
        std::ranges::find(pods, question.name, [](const PodVerdictPtr &pod) { return pod->source->title(); });
    return found == pods.end() ? nullptr : *found;
}

QString askPod(const Question &question)
{
    const PodVerdictPtr pod = podAskedAbout(question);
    if (!pod)
        return u"absent"_s;
    if (pod->isAllowed())
        return u"admitted"_s;
    return u"denied"_s;
}

QString askNodes(const Question &question)
{
    const PodVerdictPtr pod = podAskedAbout(question);
    return answerOf(Value::strings(pod && pod->nodes ? pod->nodes->namesIn(pod->nodes->fitting) : QStringList()));
}

QString askChange(const Question &question)
{
    const Impact impact = impactOf(renderedOf(question.start), renderedOf(question.now));
    const PoolImpact *pool = impact.pool(question.name);
    if (!pool || !pool->transition.isReconcilable())
        return u"refused"_s;
    return pool->transition.isChanged ? namesOf(pool->transition.actions).join(u", ") : u"unchanged"_s;
}

QString askUpgrade(const Question &question)
{
    const Version to = coveredRelease(question.name).value_or(defaultRelease);
    return planUpgrade(renderedOf(question.now), to).isBlocked() ? u"blocked"_s : u"open"_s;
}

struct Probe {
    const char *key;
    QString (*ask)(const Question &);
    QStringView subject;
    QStringView answers; ///< The possible answers, separated by blanks. It is empty if any answer is possible.
    QStringView otherKeys;
    /// Lists the names that the probe accepts, if they do not depend on the workspace.
    QStringList (*names)() = nullptr;
};

constexpr std::array probes{
    Probe{"gate", askGate, u"The gate %1", u"enabled disabled absent"},
    Probe{"rung", askMaturity, u"The maturity of %1", u"Nowhere DevPreview TechPreview Default absent"},
    Probe{"finding", askFinding, u"The finding %1", u"reported absent", u"after", allRuleIds},
    Probe{"export", askExport, u"The export for %1", u"ready refused", {}, exportTargetNames},
    Probe{"kubelet", askKubelet, u"The kubelet of %1", u"allowed denied unparsable absent"},
    Probe{"setting", askSetting, u"%1", {}, u"pool after"},
    Probe{"pod", askPod, u"The pod of %1", u"admitted denied absent"},
    Probe{"nodes", askNodes, u"Nodes for %1"},
    Probe{"change", askChange, u"The pool %1"},
    Probe{"upgrade", askUpgrade, u"The upgrade to %1", u"open blocked", {}, coveredReleaseNames},
};

const Probe *probeOf(const Value &check)
{
    const auto *found = std::ranges::find_if(probes, [&](const Probe &probe) { return check[probe.key].exists(); });
    return found == probes.end() ? nullptr : found;
}

QStringList wordsOf(QStringView text)
{
    return text.toString().split(u' ', Qt::SkipEmptyParts);
}

} // namespace

Result<void> validateCheck(const Value &check)
{
    const Probe *probe = probeOf(check);
    if (!probe || !check["is"].exists()) {
        QStringList keys;
        for (const Probe &each : probes)
            keys.append(toText(each.key));
        return failure(u"A check needs \"is\", and one of %1.", alternatives(keys));
    }
    const QStringList keys = QStringList{toText(probe->key), u"is"_s} + wordsOf(probe->otherKeys);
    for (const auto &[key, value] : check.members()) {
        if (!keys.contains(toText(key)))
            return failure(u"This check has no key %1. Use %2.", quoted(toText(key)), alternatives(keys));
        if (key != "is" && !value.isString())
            return failure(u"Write %1 as text, in quotes if it looks like a number.", key);
    }
    if (const QString name = check[probe->key].toString(); probe->names && !probe->names().contains(name))
        return failure(u"There is no %1 %2.%3", probe->key, quoted(name), didYouMean(name, probe->names()));
    if (!probe->answers.isEmpty() && !wordsOf(probe->answers).contains(answerOf(check["is"])))
        return failure(u"The answer to this check is %1.", alternatives(wordsOf(probe->answers)));
    if (keys.contains(u"pool") && !check["pool"].exists())
        return failure(u"This check needs a pool.");
    if (check["after"].exists() && !coveredRelease(check["after"].toString()))
        return failure(u"Write after as one of %1.", alternatives(coveredReleaseNames()));
    return {};
}

QString CheckOutcome::describe() const
{
    return isMet() ? phrase(u"%1: %2", subject, wanted)
                   : phrase(u"%1: %2, and should become %3", subject, found, wanted);
}

QList<CheckOutcome> runChecks(const QList<Value> &checks, const Review &now, const Review &start)
{
    QList<CheckOutcome> outcomes;
    for (const Value &check : checks) {
        const Probe &probe = *probeOf(check);
        const Question question{check[probe.key].toString(), check, now, start};
        QString subject = phrase(probe.subject, question.name);
        if (check["pool"].exists())
            subject += u" of "_s + check["pool"].toString();
        if (check["after"].exists())
            subject += u" on "_s + check["after"].toString();
        outcomes.append({subject, answerOf(check["is"]), probe.ask(question)});
    }
    return outcomes;
}

} // namespace slipway
