#include "lesson/checks.h"

#include "admission/verdict.h"
#include "document/jsonwriter.h"
#include "export/export.h"
#include "release/maturity.h"
#include "review/installfindings.h"
#include "secrets/patterns.h"
#include "upgrade/upgrade.h"
#include "workspace/workspace.h"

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
    const auto after = coveredRelease(question.check["after"].toString());
    const ReportedFindings findings =
        after ? planUpgrade(renderedOf(now), *after).findings : now.findings + installFindingsOf(now).findings;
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

QString askFile(const Question &question)
{
    const RenderedPool *pool = question.now.rendering.pool(question.check["pool"].toString());
    const QString text = pool ? withSecretTextMasked(toText(fileOnNodes(*pool, question.name))).trimmed() : QString();
    if (const Value &part = question.check["has"]; part.exists())
        return text.contains(part.toString()) ? u"yes"_s : u"no"_s;
    return text.isEmpty() ? u"empty"_s : text;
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
    Probe{"file", askFile, u"%1", {}, u"pool has"},
    Probe{"pod", askPod, u"The pod of %1", u"admitted denied absent"},
    Probe{"nodes", askNodes, u"The list of nodes for %1"},
    Probe{"change", askChange, u"The action for %1"},
    Probe{"upgrade", askUpgrade, u"The upgrade to %1", u"open blocked", {}, coveredReleaseNames},
};

/// What an answer means, for a student. %1 is the name that the check asks about.
struct Saying {
    QLatin1StringView probe;
    QStringView answer;
    QStringView sentence;
};

constexpr std::array sayings{
    Saying{"gate"_L1, u"enabled", u"%1 is on."},
    Saying{"gate"_L1, u"disabled", u"%1 is off."},
    Saying{"gate"_L1, u"absent", u"The release has no gate %1."},
    Saying{"rung"_L1, u"Nowhere", u"%1 is in no feature set."},
    Saying{"rung"_L1, u"DevPreview", u"%1 has come as far as Dev Preview."},
    Saying{"rung"_L1, u"TechPreview", u"%1 has come as far as Tech Preview."},
    Saying{"rung"_L1, u"Default", u"%1 is on by default."},
    Saying{"finding"_L1, u"reported", u"Problems has %1."},
    Saying{"finding"_L1, u"absent", u"Problems has no %1."},
    Saying{"export"_L1, u"ready", u"The manifests can be exported for %1."},
    Saying{"export"_L1, u"refused", u"An export for %1 is refused."},
    Saying{"kubelet"_L1, u"allowed", u"The API server serves %1."},
    Saying{"kubelet"_L1, u"denied", u"The API server cuts %1 off."},
    Saying{"pod"_L1, u"admitted", u"The pod of %1 is admitted."},
    Saying{"pod"_L1, u"denied", u"The pod of %1 is refused."},
    Saying{"change"_L1, u"Reboot", u"The nodes of %1 reboot."},
    Saying{"change"_L1, u"unchanged", u"Nothing changes for %1."},
    Saying{"upgrade"_L1, u"open", u"Nothing blocks the upgrade to %1."},
    Saying{"upgrade"_L1, u"blocked", u"The upgrade to %1 is blocked."},
};

/// The lesson's own sentence for the answer, or else the usual one. It is empty if there is neither.
QString sentenceFor(const Probe &probe, const Question &question, const QString &answer)
{
    if (const Value &own = question.check["says"][answer.toUtf8()]; own.isString())
        return own.toString();
    if (const Value &part = question.check["has"]; part.exists())
        return phrase(answer == u"yes" ? u"%1 has %2." : u"%1 lacks %2.", question.name, quoted(part.toString()));
    const auto *usual = std::ranges::find_if(sayings, [&](const Saying &saying) {
        return saying.probe == QLatin1StringView(probe.key) && saying.answer == answer;
    });
    return usual == sayings.end() ? QString() : phrase(usual->sentence, question.name);
}

const Probe *probeOf(const Value &check)
{
    const auto *found = std::ranges::find_if(probes, [&](const Probe &probe) { return check[probe.key].exists(); });
    return found == probes.end() ? nullptr : found;
}

QStringList wordsOf(QStringView text)
{
    return text.toString().split(u' ', Qt::SkipEmptyParts);
}

CheckOutcome runCheck(const Value &check, const Review &now, const Review &start)
{
    const Probe &probe = *probeOf(check);
    const Question question{check[probe.key].toString(), check, now, start};
    QString subject = phrase(probe.subject, question.name);
    if (check["pool"].exists())
        subject += u" of "_s + check["pool"].toString();
    if (check["after"].exists())
        subject += u" on "_s + check["after"].toString();
    const QString found = probe.ask(question);
    return {subject, answerOf(check["is"]), found, sentenceFor(probe, question, found)};
}

/// The review of the cluster with that name in the same workspace.
std::optional<Review> reviewOfSibling(const Review &known, const QString &name)
{
    const WorkspacePtr &workspace = known.cluster->workspace;
    const ClusterPlanPtr plan = workspace->find(name);
    const ClusterPtr cluster = plan ? clusterOf(workspace, plan, UnusedFiles::LeftOut).value_or(nullptr) : nullptr;
    return cluster ? std::optional(review(cluster, {.previous = &known})) : std::nullopt;
}

CheckOutcome runCheckOnCluster(const Value &check, const Review &now, const Review &start)
{
    const QString name = check["cluster"].toString();
    const std::optional<Review> ofNow = reviewOfSibling(now, name);
    const std::optional<Review> ofStart = reviewOfSibling(start, name);
    if (!ofNow || !ofStart)
        return {name, u"there"_s, u"missing"_s, phrase(u"The workspace has no cluster %1.", name)};
    CheckOutcome outcome = runCheck(check, *ofNow, *ofStart);
    if (outcome.sentence.isEmpty())
        outcome.subject += u" in "_s + name;
    else
        outcome.sentence = phrase(u"%1: %2", name, outcome.sentence);
    return outcome;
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
    const QStringList keys =
        QStringList{toText(probe->key), u"is"_s, u"says"_s, u"cluster"_s} + wordsOf(probe->otherKeys);
    for (const auto &[key, value] : check.members()) {
        if (!keys.contains(toText(key)))
            return failure(u"This check has no key %1. Use %2.", quoted(toText(key)), alternatives(keys));
        if (key == "says" && !value.isMap())
            return failure(u"Write says as a mapping from an answer to a sentence.");
        if (key != "is" && key != "says" && !value.isString())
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
    if (!sentence.isEmpty())
        return isMet() ? sentence : u"Not yet. "_s + sentence;
    return isMet() ? phrase(u"%1 is %2.", subject, wanted)
                   : phrase(u"%1 is %2, and should become %3.", subject, found, wanted);
}

QList<CheckOutcome> runChecks(const QList<Value> &checks, const Review &now, const Review &start)
{
    QList<CheckOutcome> outcomes;
    for (const Value &check : checks)
        outcomes.append(check["cluster"].exists() ? runCheckOnCluster(check, now, start) : runCheck(check, now, start));
    return outcomes;
}

} // namespace slipway
