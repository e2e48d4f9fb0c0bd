#include "admission/plugins/policysteps.h"

#include "admission/admissionkinds.h"
#include "policy/storedform.h"

namespace slipway {
namespace {

constexpr const char *randomPart = "xxxxx";

/// The owner of a workload's pods, and the labels that they get from it.
struct PodOwner {
    QByteArray apiVersion;
    QByteArray kind;
    QString name;
    Value::Members labels = {};
};

PodOwner podOwnerOf(const Object &source)
{
    const QString child = source.name + u'-' + toText(randomPart);
    if (source.kind == "Deployment")
        return {"apps/v1", "ReplicaSet", child, {{"pod-template-hash", randomPart}}};
    if (source.kind == "DeploymentConfig")
        return {"v1", "ReplicationController", child, {{"deployment", child}, {"deploymentconfig", source.name}}};
    if (source.kind == "Job" || source.kind == "CronJob") {
        const QString job = source.kind == "Job" ? source.name : child;
        return {"batch/v1",
                "Job",
                job,
                {{"batch.kubernetes.io/controller-uid", randomPart},
                 {"batch.kubernetes.io/job-name", job},
                 {"controller-uid", randomPart},
                 {"job-name", job}}};
    }
    PodOwner owner{source.value["apiVersion"].utf8(), source.kind, source.name};
    if (source.kind == "DaemonSet")
        owner.labels = {{"controller-revision-hash", randomPart}, {"pod-template-generation", "1"}};
    if (source.kind == "StatefulSet")
        owner.labels = {{"controller-revision-hash", child},
                        {"apps.kubernetes.io/pod-index", "0"},
                        {"statefulset.kubernetes.io/pod-name", source.name + u"-0"_s}};
    return owner;
}

/// Runs Defaulting on a pod that a policy has changed.
Result<Value> defaultedAgain(const Value &pod, const PodTrace &trace)
{
    PodTrace scratch{{.source = trace.source, .project = trace.project}};
    scratch.submitted = pod;
    scratch.steps.append({.plugin = &plugins::defaulting});
    Attempt attempt(scratch);
    plugins::defaulting.mutate(attempt);
    if (attempt.isRefused())
        return failure(u"%1 gets a value that does not suit its type", pathToText(scratch.refusals.first().field));
    return attempt.pod;
}

} // namespace

PolicyRequest podRequestOf(const Attempt &attempt)
{
    static const Object anyPod(Value::map({{"apiVersion", "v1"}, {"kind", "Pod"}}), {});
    const KindSchemaPtr &schema = attempt.context.podSchema;
    PolicyRequest request = attempt.context.policies->requestFor(anyPod, schema);
    request.nameSpace = attempt.project.name();
    request.nameSpaceObject = attempt.project.nameSpace;
    request.user = attempt.trace.creator.name;
    request.groups = attempt.trace.creator.groups;
    request.decode = [&trace = attempt.trace, schema](const Value &pod) -> Result<Value> {
        if (const QString cause = whyUndecodable(pod, *schema); !cause.isEmpty())
            return std::unexpected(cause);
        return defaultedAgain(pod, trace);
    };
    return request;
}

Value withControllerMetadata(const Value &pod, const Object &source)
{
    if (source.is(kinds::pod))
        return pod;
    const PodOwner owner = podOwnerOf(source);
    const Value reference = Value::map({{"apiVersion", owner.apiVersion},
                                        {"kind", owner.kind},
                                        {"name", owner.name},
                                        {"uid", randomPart},
                                        {"controller", true},
                                        {"blockOwnerDeletion", true}});
    const Value &metadata = pod["metadata"];
    const Value labels = unlessZero(withMissing(metadata["labels"], Value::map(owner.labels)));
    return pod.with("metadata", metadata.with("labels", labels).with("ownerReferences", Value::list({reference})));
}

Value withoutControllerMetadata(const Value &pod, const Value &before, const Object &source)
{
    if (source.is(kinds::pod))
        return pod;
    const Value &metadata = pod["metadata"];
    Value labels = metadata["labels"];
    for (const auto &[key, value] : podOwnerOf(source).labels) {
        if (!before["metadata"]["labels"][key].exists() && labels[key] == value)
            labels = labels.without(key);
    }
    return pod.with("metadata", metadata.with("labels", unlessZero(labels)).without("ownerReferences"));
}

void beginPolicyStep(Attempt &attempt, const PolicyTurn &turn)
{
    QList<AdmissionStep> &steps = attempt.trace.steps;
    if (steps.last().policy) {
        steps.last().after = attempt.pod;
        steps.append({.plugin = steps.last().plugin, .phase = steps.last().phase, .before = attempt.pod});
    }
    steps.last().policy = turn.policy->object.get();
}

void recordPolicyTurn(Attempt &attempt, const PolicyTurn &turn, const QString &usual)
{
    const Place policy = turn.policy->object->place();
    if (!attempt.isRefused() && !turn.ignoredError.isEmpty())
        attempt.explain(phrase(u"Fails, which its failurePolicy ignores: %1.", turn.ignoredError), policy);
    else if (!attempt.isRefused() && turn.hasRun)
        attempt.explain(usual, policy);
    else if (!attempt.isRefused())
        attempt.explainAsRoutine(u"Its match conditions leave the pod out."_s, policy);
    for (const PolicyRemark &remark : turn.remarks) {
        if (remark.effect == PolicyRemark::Effect::Denies) {
            attempt.refuse({remark.field, remark.cause, remark.remedy}, remark.origin);
            continue;
        }
        const Place place =
            remark.field.isEmpty() ? attempt.trace.source->place() : attempt.trace.placeOf(remark.field);
        attempt.trace.findings.append(remark.toFinding(place));
        if (!attempt.isRefused()) {
            attempt.explain(remark.cause, remark.origin);
            attempt.trace.steps.last().weight =
                remark.effect == PolicyRemark::Effect::Warns ? StepWeight::Warning : StepWeight::Undecided;
        }
    }
}

} // namespace slipway
