#include "admission/workloads.h"

#include "admission/admissionkinds.h"
#include "admission/pod.h"
#include "admission/tolerations.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

Value withClaimVolumes(const Object &set, const Value &pod)
{
    const QByteArray name = set.name.toUtf8() + "-0";
    Value::Items volumes;
    for (const Value &claim : set.value["spec"]["volumeClaimTemplates"].items()) {
        const Value &claimName = claim["metadata"]["name"];
        const Value source = Value::map({{"claimName", QByteArray(claimName.utf8() + '-' + name)}});
        volumes.append(Value::map({{"name", claimName}, {"persistentVolumeClaim", source}}, claim.position()));
    }
    Value named = pod.with("metadata", pod["metadata"].without("generateName").with("name", name));
    const Value &own = pod["spec"]["volumes"];
    if (own.isSet() && !own.isList())
        return named;
    const Value::Items claims = volumes;
    for (const Value &volume : own.items()) {
        if (std::ranges::none_of(claims, [&](const Value &claim) { return claim["name"] == volume["name"]; }))
            volumes.append(volume);
    }
    return withSpec(named, "volumes", Value::list(volumes, own.position()));
}

Value withDaemonTolerations(const Object &, const Value &pod)
{
    const Value &own = pod["spec"]["tolerations"];
    if (own.isSet() && !own.isList())
        return pod;
    Value::Items tolerations = own.items();
    const auto add = [&](const char *condition, const char *effect) {
        const Value added = tolerationOf("node.kubernetes.io/"_ba + condition, effect);
        const auto isSame = [&](const Value &each) {
            return std::ranges::all_of(std::array{"key", "operator", "value", "effect"},
                                       [&](const char *key) { return each[key].utf8() == added[key].utf8(); });
        };
        if (std::ranges::none_of(tolerations, isSame))
            tolerations.append(added);
        std::ranges::replace_if(tolerations, isSame, added);
    };
    for (const char *condition : {"not-ready", "unreachable"})
        add(condition, "NoExecute");
    for (const char *condition : {"disk-pressure", "memory-pressure", "pid-pressure", "unschedulable"})
        add(condition, "NoSchedule");
    if (pod["spec"]["hostNetwork"].toBool())
        add("network-unavailable", "NoSchedule");
    return withSpec(pod, "tolerations", Value::list(tolerations, own.position()));
}

/// The cluster fills in triggered images before any pod exists.
Value withTriggeredImages(const Object &config, const Value &pod)
{
    return withContainers(pod, [&](const Container &container) {
        if (!container["image"].utf8().trimmed().isEmpty())
            return container.value;
        for (const Value &trigger : config.value["spec"]["triggers"].items()) {
            const Value &change = trigger["imageChangeParams"];
            if (trigger["type"].utf8() == "ImageChange" && change["containerNames"].items().contains(container["name"]))
                return container.value.with("image", change["from"]["name"]);
        }
        return container.value;
    });
}

struct WorkloadKind {
    Kind kind;
    QStringView controller;
    Value (*complete)(const Object &workload, const Value &pod) = nullptr;
    bool wrapsJob = false;
};

constexpr std::array workloadKinds{
    WorkloadKind{{"apps", "Deployment"}, u"replicaset-controller"},
    WorkloadKind{{"apps", "ReplicaSet"}, u"replicaset-controller"},
    WorkloadKind{{"apps", "StatefulSet"}, u"statefulset-controller", withClaimVolumes},
    WorkloadKind{{"apps", "DaemonSet"}, u"daemon-set-controller", withDaemonTolerations},
    WorkloadKind{{"batch", "Job"}, u"job-controller"},
    WorkloadKind{.kind = {"batch", "CronJob"}, .controller = u"job-controller", .wrapsJob = true},
    WorkloadKind{{groups::core, "ReplicationController"}, u"replication-controller"},
    WorkloadKind{{"apps.openshift.io", "DeploymentConfig"}, u"replication-controller", withTriggeredImages},
};

const WorkloadKind *workloadKindOf(const Object &object)
{
    const auto *found = std::ranges::find(workloadKinds, object.type(), &WorkloadKind::kind);
    return found == workloadKinds.end() ? nullptr : found;
}

Value podTemplateOf(const Object &workload)
{
    return valueAt(workload.value, podPathIn(workload));
}

} // namespace

QList<Kind> podMakingKinds()
{
    QList<Kind> all{kinds::pod};
    std::ranges::transform(workloadKinds, std::back_inserter(all), &WorkloadKind::kind);
    return all;
}

QString controllerOf(const Object &workload)
{
    const WorkloadKind *kind = workloadKindOf(workload);
    return kind ? phrase(u"system:serviceaccount:kube-system:%1", kind->controller) : QString();
}

FieldPath podPathIn(const Object &workload)
{
    static const FieldPath inJob{"spec", "jobTemplate", "spec", "template"};
    static const FieldPath direct{"spec", "template"};
    const WorkloadKind *kind = workloadKindOf(workload);
    if (!kind)
        return {};
    return kind->wrapsJob ? inJob : direct;
}

QString accountNameOf(const Object &workload)
{
    const Value spec = podTemplateOf(workload)["spec"];
    const Value &name = spec[spec["serviceAccountName"].isZero() ? "serviceAccount" : "serviceAccountName"];
    return name.utf8().isEmpty() ? u"default"_s : name.toString();
}

Value submittedPod(const Object &workload, const QString &nameSpace)
{
    const WorkloadKind *kind = workloadKindOf(workload);
    const Value written = podTemplateOf(workload);
    const Value &own = written["metadata"];
    const Value metadata = Value::map({{"name", kind ? Value() : own["name"]},
                                       {"generateName", kind ? Value(workload.name + u'-') : own["generateName"]},
                                       {"namespace", nameSpace},
                                       {"labels", own["labels"]},
                                       {"annotations", own["annotations"]},
                                       {"finalizers", own["finalizers"]},
                                       {"ownerReferences", kind ? Value() : own["ownerReferences"]}},
                                      own.position());
    const Value pod = Value::map({{"apiVersion", "v1"},
                                  {"kind", "Pod"},
                                  {"metadata", own.isSet() && !own.isMap() ? own : metadata},
                                  {"spec", written["spec"]}},
                                 (written.exists() ? written : workload.value).position());
    return kind && kind->complete && written["spec"].isMap() ? kind->complete(workload, pod) : pod;
}

} // namespace slipway
