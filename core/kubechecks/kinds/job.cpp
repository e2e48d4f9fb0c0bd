// Follows kubernetes/kubernetes, pkg/apis/batch/validation/validation.go and pkg/registry/batch/job/strategy.go.
#include "kube/selector.h"
#include "kubechecks/kinds/jobpolicies.h"
#include "kubechecks/kinds/kindchecks.h"
#include "kubechecks/pod/podspec.h"

#include <array>

namespace slipway::kubechecks {
namespace {

constexpr qint64 mostIndexes = 100'000;
constexpr std::array jobNameLabels{"job-name", "batch.kubernetes.io/job-name"};
constexpr std::array jobUidLabels{"controller-uid", "batch.kubernetes.io/controller-uid"};

void checkIndexing(const Input &spec, std::optional<qint64> defaultCompletions)
{
    if (!spec["completionMode"].checkChoice({"NonIndexed", "Indexed"}))
        return;
    if (spec["completionMode"].text() != "Indexed") {
        for (const Input &field : spec.setAmong({"backoffLimitPerIndex", "maxFailedIndexes", "successPolicy"}))
            field.forbid(u"without completionMode: Indexed", u"Add that, or remove it.");
        return;
    }
    if (!defaultCompletions
        && !spec["completions"].require(u"An indexed Job needs it. Write how many indexes there are."))
        return;
    const qint64 completions = spec["completions"].numberOr(defaultCompletions.value_or(mostIndexes));
    if (spec["parallelism"].numberOr(0) > mostIndexes)
        spec["parallelism"].checkRange(0, mostIndexes);
    if (const Input failures = spec["maxFailedIndexes"]) {
        spec["backoffLimitPerIndex"].require(u"maxFailedIndexes needs it. Write how often an index is tried again.");
        if (failures.numberOr(0) > 0)
            failures.checkRange(0, std::min(completions, mostIndexes));
    }
    checkSuccessPolicy(spec["successPolicy"], completions);
}

void checkJobRestarts(const Input &spec)
{
    const Input restart = spec["template"]["spec"]["restartPolicy"];
    restart.require(u"A Job's pods cannot have the default, Always. Write Never or OnFailure.");
    if (restart.text() == "Always")
        restart.refuseValue(Rule::SchemaEnum, u"the pods of a Job cannot have"_s, u"Write Never or OnFailure."_s);
    const Input replacement = spec["podReplacementPolicy"];
    if (!spec["podFailurePolicy"]) {
        replacement.checkChoice({"Failed", "TerminatingOrFailed"});
        return;
    }
    if (restart.text() == "OnFailure")
        restart.refuseValue(Rule::SchemaCombination, u"does not go with a podFailurePolicy"_s, u"Write Never."_s);
    if (replacement->isString() && replacement.text() != "Failed")
        replacement.refuseValue(Rule::SchemaCombination, u"does not go with a podFailurePolicy"_s, u"Write Failed."_s);
    checkFailurePolicy(spec);
}

void checkManager(const Input &manager)
{
    const QByteArray &text = manager.text();
    const qsizetype slash = text.indexOf('/');
    checkLength(manager, 63, u"more than a controller's name can have");
    if (manager->isString()
        && (slash < 0 || !hasForm(text.first(slash), NameForm::DnsSubdomain)
            || !isMadeOf(text.sliced(slash + 1), "/-._~%!$&'()*+,;=:")))
        manager.refuseValue(Rule::SchemaPattern, u"is not a controller's name"_s,
                            u"Write a domain and a path, such as example.com/queue."_s);
}

/// The server labels the pods with the Job's name and uid, and selects them by those. An export has both.
void checkGeneratedSelector(const Input &job)
{
    const Input selector = job["spec"]["selector"];
    const Input labels = job["spec"]["template"]["metadata"]["labels"];
    const Value name = job["metadata"]["name"].value();
    const Value uid = job["metadata"]["uid"].value();
    Value::Members generated;
    for (const auto &[keys, value] : {std::pair(jobNameLabels, name), std::pair(jobUidLabels, uid)}) {
        for (const char *key : keys) {
            generated.append({key, value.isSet() ? value : Value("unknown")});
            if (labels[key]->isString() && labels[key].value() != value)
                labels[key].refuse(Rule::SchemaCombination, u"belongs to another Job"_s,
                                   u"Remove it. The server sets it."_s);
        }
    }
    if (const auto parsed = Selector::parse(selector.value()); parsed && !parsed->matches(Value::map(generated)))
        selector.refuse(Rule::SchemaCombination, u"is not the one that the server makes for a Job"_s,
                        u"Remove it, or set manualSelector to true."_s);
    if (hasForm(name.utf8(), NameForm::DnsSubdomain))
        checkLength(job["metadata"]["name"], 63, u"more than the label on the Job's pods can hold");
}

void checkJob(const Input &job)
{
    const Input spec = job["spec"];
    checkJobSpec(spec, spec["parallelism"] ? std::nullopt : std::optional<qint64>(1));
    checkLabelSelector(spec["selector"]);
    if (!spec["manualSelector"]->toBool())
        checkGeneratedSelector(job);
    else if (spec["selector"].require(u"manualSelector needs it. Add it, or remove that."))
        checkLabelsMatch(spec["template"]["metadata"]["labels"], spec["selector"].value());

    const Input name = job["metadata"]["name"];
    const qint64 completions = spec["completions"].numberOr(1);
    const QByteArray lastHost = name.text() + '-' + QByteArray::number(completions - 1);
    if (spec["completionMode"].text() == "Indexed" && completions > 0 && hasForm(name.text(), NameForm::DnsSubdomain)
        && !hasForm(lastHost, NameForm::DnsLabel))
        name.refuseValue(Rule::SchemaMetadata, u"with an index does not make a host's name"_s,
                         u"Write it without dots, and so that NAME-INDEX has at most 63 characters."_s);
}

Value withJobDefaults(const Value &decoded)
{
    const Value &spec = decoded["spec"];
    Value job = withTemplateDefaults(decoded, {"spec", "template"});
    if (!spec["parallelism"].isSet())
        job = withDefault(withDefault(job, {"spec", "completions"}, 1), {"spec", "parallelism"}, 1);
    job = withDefault(job, {"spec", "backoffLimit"},
                      spec["backoffLimitPerIndex"].isSet() ? std::numeric_limits<qint32>::max() : 6);
    job = withDefault(job, {"spec", "podReplacementPolicy"},
                      spec["podFailurePolicy"].isSet() ? "Failed" : "TerminatingOrFailed");
    job = withDefault(job, {"metadata", "labels"}, spec["template"]["metadata"]["labels"]);
    return withEachItem(job, {"spec", "podFailurePolicy", "rules"}, [](const Value &rule) {
        return withEachItem(rule, {"onPodConditions"},
                            [](const Value &condition) { return withDefault(condition, {"status"}, "True"); });
    });
}

/// What the server generated stays, since `oc apply` sends only what the manifest has.
Value jobAsUpdate(const Value &written, const Previous &old)
{
    Value job = withDefault(written, {"metadata", "uid"}, old["metadata"]["uid"]);
    if (old["spec"]["manualSelector"].toBool())
        return job;
    for (const auto &keys : {jobNameLabels, jobUidLabels}) {
        for (const char *key : keys) {
            const FieldPath label{"spec", "template", "metadata", "labels", key};
            job = withDefault(job, label, valueAt(old.value, label));
        }
    }
    return withDefault(job, {"spec", "selector"}, old["spec"]["selector"]);
}

/// Until a suspended Job has started, a queue may still decide where its pods run.
Value withSchedulingOf(const Input &podTemplate, Value old)
{
    for (const FieldPath &path : {FieldPath{"metadata", "labels"}, FieldPath{"metadata", "annotations"},
                                  FieldPath{"spec", "nodeSelector"}, FieldPath{"spec", "tolerations"},
                                  FieldPath{"spec", "schedulingGates"}, FieldPath{"spec", "affinity", "nodeAffinity"}})
        old = withValueFrom(old, podTemplate.value(), path);
    return podTemplate.has(KubeFeature::MutableSuspendedJobResources)
        ? withContainerKeyFrom(old, podTemplate.value(), "resources")
        : old;
}

void checkJobUpdate(const Input &job, const Previous &old)
{
    const Input spec = job["spec"];
    const Value &before = old["spec"];
    checkMembersUnchanged(spec, before,
                          {"selector", "completionMode", "podFailurePolicy", "backoffLimitPerIndex", "successPolicy"});
    if (spec.has(KubeFeature::JobManagedBy))
        checkUnchanged(spec["managedBy"], before["managedBy"]);
    if (spec["completionMode"].text() != "Indexed")
        checkUnchanged(spec["completions"], before["completions"]);
    else if (spec["completions"].value() != spec["parallelism"].value())
        checkUnchanged(spec["completions"], before["completions"], u"Undo the change, or set parallelism to the same.");
    const bool isWaiting = before["suspend"].toBool()
        && (!old["status"]["startTime"].isSet() || spec.has(KubeFeature::MutableSuspendedJobResources));
    checkUnchanged(spec["template"],
                   isWaiting ? withSchedulingOf(spec["template"], before["template"]) : before["template"],
                   u"Undo the change, give the Job a new name, or delete it first.");
}

} // namespace

void checkJobSpec(const Input &spec, std::optional<qint64> defaultCompletions)
{
    for (const Input &count : spec.setAmong({"parallelism", "completions", "activeDeadlineSeconds", "backoffLimit",
                                             "ttlSecondsAfterFinished", "backoffLimitPerIndex", "maxFailedIndexes"}))
        count.checkNotNegative();
    checkIndexing(spec, defaultCompletions);
    checkManager(spec["managedBy"].gatedBy(KubeFeature::JobManagedBy));
    checkJobRestarts(spec);
    checkPodTemplate(spec["template"]);
}

const KindChecks jobChecks{
    .kind = {"batch", "Job"},
    .check = checkJob,
    .withDefaults = withJobDefaults,
    .asUpdate = jobAsUpdate,
    .checkUpdate = checkJobUpdate,
};

} // namespace slipway::kubechecks
