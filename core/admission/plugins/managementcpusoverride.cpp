// Follows openshift/kubernetes, openshift-kube-apiserver/admission/autoscaling/managementcpusoverride/admission.go.
#include "admission/plugins/plugin.h"
#include "admission/resources.h"
#include "document/jsonreader.h"
#include "document/jsonwriter.h"

#include <algorithm>

namespace slipway {
namespace {

constexpr QByteArrayView targetPrefix("target.workload.openshift.io/");
constexpr const char *sharesPrefix = "resources.workload.openshift.io/";
constexpr const char *coresSuffix = "workload.openshift.io/cores";
constexpr const char *allowedWorkloadsKey = "workload.openshift.io/allowed";
constexpr const char *targetEffect = R"({"effect":"PreferredDuringScheduling"})";

QByteArrayList targetsOf(const Value &pod)
{
    QByteArrayList targets = keysOf(annotationsOf(pod));
    targets.removeIf([](const QByteArray &key) { return !key.startsWith(targetPrefix); });
    return targets;
}

bool partitionsFor(Attempt &attempt, const QByteArray &cores)
{
    const AdmissionContext &context = attempt.context;
    const auto offersCores = [&](const ObjectPtr &node) {
        return node->value["status"]["allocatable"][cores].exists();
    };
    return context.isPartitioned
        || (context.facts.partitionsSingleNodeByResource && context.isSingleNode
            && std::ranges::any_of(attempt.askAboutNodes().nodes(), offersCores));
}

bool isTargetEffect(const QByteArray &text)
{
    JsonReader reader(text);
    const auto document = reader.next();
    return document && reader.atEnd() && toCompactJson(document->root) == targetEffect;
}

Value withCpuAsCores(const Value &pod, const QByteArray &cores)
{
    const bool isBestEffort = qosClassOf(pod) == QosClass::BestEffort;
    Value annotations = annotationsOf(pod);
    const Value changed = withContainers(pod, [&](const Container &container) {
        const QByteArray key = sharesPrefix + container.name();
        const auto request = Quantity::of(container.requests()["cpu"]);
        if (isBestEffort)
            annotations = annotations.with(key, R"({"cpushares": 2})");
        if (isBestEffort || !request)
            return container.value;
        constexpr qint64 mostShares = 262144;
        const qint64 shares =
            std::clamp<qint64>(std::clamp<qint64>(request->toMilli(), 0, mostShares) * 1024 / 1000, 2, mostShares);
        const qint64 limit = Quantity::of(container.limits()["cpu"]).value_or(Quantity()).toMilli();
        annotations =
            annotations.with(key, toCompactJson(Value::map({{"cpushares", shares}, {"cpulimit", unlessZero(limit)}})));
        const Value amount = Quantity::of(request->toMilli())->toString();
        return withResources(container.value, container.requests().without("cpu").with(cores, amount),
                             container.limits().without("cpu").with(cores, amount));
    });
    return withAnnotations(changed, annotations);
}

void skipPartitioning(Attempt &attempt, const QByteArray &target, const QString &cause, const QString &remedy)
{
    attempt.pod = withAnnotation(attempt.pod, "workload.openshift.io/warning", cause);
    attempt.explain(phrase(u"Leaves the pod on the ordinary CPUs: %1.", cause));
    attempt.report(Rule::WorkloadPartitioningSkipped, annotationPath(target),
                   phrase(u"The pod asks for the reserved CPUs, but runs on the ordinary ones: %1. %2", cause, remedy));
}

void partition(Attempt &attempt, const QByteArray &target, const QByteArray &effect)
{
    const QByteArray type = target.sliced(targetPrefix.size());
    const QByteArray cores = type + '.' + coresSuffix;
    const Field allowed = attempt.project.annotations()[allowedWorkloadsKey];
    const QString allowIt = phrase(u"Annotate the namespace with %1=%2.", allowedWorkloadsKey, type);
    const Value rewritten = withCpuAsCores(attempt.pod, cores);
    if (!partitionsFor(attempt, cores)) {
        attempt.explain(u"The cluster has no CPU partitioning, so the pod's wish for it is removed."_s);
    } else if (!allowed->exists()) {
        skipPartitioning(attempt, target, u"its namespace does not allow workload partitioning"_s, allowIt);
    } else if (!allowed->utf8().split(',').contains(type)) {
        attempt.refuse(
            {annotationPath(target), phrase(u"The namespace does not allow the workload type %1.", type), allowIt},
            allowed.place());
    } else if (!isTargetEffect(effect)) {
        attempt.refuse({annotationPath(target), phrase(u"The annotation %1 is malformed.", target),
                        phrase(u"Write '%1'.", targetEffect)});
    } else if (isEachGuaranteed(containersOf(attempt.pod))) {
        skipPartitioning(attempt, target, u"it has the QoS class Guaranteed"_s, u"Remove its limits."_s);
    } else if (qosClassOf(rewritten) != qosClassOf(attempt.pod)) {
        skipPartitioning(attempt, target, u"without its CPU request it would change its QoS class"_s,
                         u"Request memory too."_s);
    } else {
        attempt.pod = withAnnotation(rewritten, target, targetEffect);
        attempt.explain(phrase(u"Moves the pod to the CPUs that are reserved for %1.", type), allowed.place());
    }
}

void overrideCpus(Attempt &attempt)
{
    const Value written = annotationsOf(attempt.pod);
    const QByteArrayList targets = targetsOf(attempt.pod);
    Value::Members kept = written.members();
    if (kept.removeIf([](const Value::Member &each) {
            return each.key.startsWith(targetPrefix) || each.key.startsWith(sharesPrefix);
        })
        == 0)
        return;
    attempt.pod = withAnnotations(attempt.pod, Value::map(kept));
    if (targets.isEmpty())
        attempt.explain(u"Removes annotations that only this plugin may write."_s);
    else if (targets.size() > 1)
        attempt.refuse(
            {annotationPath(targets[1]), u"The pod asks for two workload types."_s, u"Keep one annotation."_s});
    else if (targets.first() == targetPrefix)
        attempt.refuse({annotationPath(targets.first()), u"The annotation names no workload type."_s,
                        u"Add one, such as management."_s});
    else
        partition(attempt, targets.first(), written[targets.first()].utf8());
}

void refuseHandWrittenCores(Attempt &attempt)
{
    if (!targetsOf(attempt.pod).isEmpty())
        return;
    for (const Container &container : containersOf(attempt.pod)) {
        for (const auto &[resource, amount] : container.requests().members()) {
            if (resource.endsWith(coresSuffix))
                attempt.refuse({container.path({"resources", "requests", resource}),
                                phrase(u"The container %1 requests %2, which only this plugin may hand out.",
                                       container.name(), resource),
                                u"Request cpu, and annotate the pod with target.workload.openshift.io/TYPE."_s});
        }
    }
}

} // namespace

const Plugin plugins::managementCpusOverride{
    .name = "autoscaling.openshift.io/ManagementCPUsOverride"_L1,
    .purpose = u"Workload partitioning: turns an annotated pod's CPU requests into a share of the reserved CPUs.",
    .mutate = overrideCpus,
    .validate = refuseHandWrittenCores,
};

} // namespace slipway
