// Follows cluster-node-tuning-operator: pkg/performanceprofile/controller/performanceprofile/components/kubeletconfig.
#include "tuning/profilekubelet.h"

#include "document/jsonreader.h"
#include "document/positions.h"
#include "kube/quantity.h"

namespace slipway {
namespace {

struct KubeletDefault {
    const char *map;
    const char *key;
    const char *value;
    bool isReservedMemory;
};

constexpr std::array kubeletDefaults{
    KubeletDefault{"kubeReserved", "memory", "500Mi", true},
    KubeletDefault{"systemReserved", "memory", "500Mi", true},
    KubeletDefault{"evictionHard", "memory.available", "100Mi", true},
    KubeletDefault{"evictionHard", "nodefs.available", "10%", false},
    KubeletDefault{"evictionHard", "nodefs.inodesFree", "5%", false},
    KubeletDefault{"evictionHard", "imagefs.available", "15%", false},
};

Value reservedMemoryOf(const Field &settings, Findings &findings)
{
    Quantity sum;
    for (const KubeletDefault &entry : kubeletDefaults) {
        if (!entry.isReservedMemory)
            continue;
        const Field term = settings[entry.map][entry.key];
        if (const auto amount = Quantity::of(term.value()); amount && !amount->isNegative()) {
            sum = sum.plus(*amount);
            continue;
        }
        findings.append({Rule::ProfileInvalid, term.place(),
                         phrase(u"The operator adds %1.%2 to the reserved memory, and cannot add %3. Write an amount "
                                u"like 500Mi, or set reservedMemory yourself.",
                                entry.map, entry.key, quoted(term->toString()))});
    }
    return Value::list({Value::map({{"numaNode", 0}, {"limits", Value::map({{"memory", sum.toString()}})}})});
}

Value reservedCpusOf(const PerformanceProfile &profile)
{
    Value written = profile.cpuField(CpuUse::Reserved).value();
    if (!profile.sharesCpus() && !profile.facts().sortsReservedCpus)
        return written;
    const CpuSet shared = profile.sharesCpus() ? profile.cpus(CpuUse::Shared) : CpuSet();
    return {(profile.cpus(CpuUse::Reserved) | profile.cpus(CpuUse::OvsDpdk) | shared).toString(), written.position()};
}

Value withResourceManagers(Value settings, const PerformanceProfile &profile, Findings &findings)
{
    const auto setWhereAbsent = [&](const FieldPath &path, const Value &value) {
        if (!valueAt(settings, path).isSet())
            settings = withValueAt(settings, path, value);
    };
    const Value policy = profile.spec()["numa"]["topologyPolicy"].value();
    settings = settings.with("cpuManagerPolicy", "static")
                   .with("cpuManagerReconcilePeriod", "5s")
                   .with("reservedSystemCPUs", reservedCpusOf(profile))
                   .with("topologyManagerPolicy", policy.isSet() ? policy : Value("best-effort"));
    for (const KubeletDefault &entry : kubeletDefaults)
        setWhereAbsent({entry.map, entry.key}, entry.value);
    if (policy.utf8() == "restricted" || policy.utf8() == "single-numa-node") {
        settings = settings.with("memoryManagerPolicy", Value("Static", policy.position()));
        if (!settings["reservedMemory"].isSet()) {
            const Value memory = reservedMemoryOf(kubeletAnnotationOf(*profile.object).holding(settings), findings);
            settings = settings.with("reservedMemory", positionedLike(memory, policy));
        }
    }
    if (policy.utf8() == "single-numa-node")
        setWhereAbsent({"cpuManagerPolicyOptions", "full-pcpus-only"}, Value("true", policy.position()));
    return settings;
}

/// Dynamic resource allocation takes the place of the kubelet's own managers.
Value withoutResourceManagers(const Value &settings, const PerformanceProfile &profile, Findings &findings)
{
    const Field mode = profile.annotation("dra-resource-management");
    if (profile.sharesCpus()) {
        findings.append({Rule::ProfileInvalid, mode.place(),
                         u"DRA mode and shared CPUs exclude each other, so the profile reaches no node. Keep one."_s});
    }
    return settings.with("cpuManagerPolicy", Value("none", mode->position()))
        .without("cpuManagerPolicyOptions")
        .with("topologyManagerPolicy", Value("none", mode->position()))
        .with("memoryManagerPolicy", Value("None", mode->position()));
}

void checkOvsDpdkIsProtected(const Value &settings, const PerformanceProfile &profile, Findings &findings)
{
    const Field cpus = profile.cpuField(CpuUse::OvsDpdk);
    if (cpus->isZero() || profile.context.isPartitioned
        || settings["cpuManagerPolicyOptions"]["strict-cpu-reservation"].utf8() == "true")
        return;
    findings.append(
        {Rule::ProfileInvalid, cpus.place(),
         u"Nothing keeps pods off these CPUs, so the operator applies none of the profile. Install with CPU "
         u"partitioning, or set cpuManagerPolicyOptions.strict-cpu-reservation to \"true\" in the "
         u"annotation kubeletconfig.experimental."_s});
}

} // namespace

Field kubeletAnnotationOf(const Object &profile)
{
    return profile.field()["metadata"]["annotations"]["kubeletconfig.experimental"];
}

Field readKubeletAnnotation(const Object &profile, Findings &findings)
{
    const Field annotation = kubeletAnnotationOf(profile);
    if (!annotation->isSet())
        return annotation.holding({});
    JsonReader reader(annotation->utf8());
    const auto document = reader.next();
    if (document && reader.atEnd() && (document->root.isMap() || !document->root.isSet()))
        return annotation.holding(positionedLike(document->root, annotation.value()));
    findings.append({Rule::ProfileInvalid, annotation.place(),
                     u"The operator reads this annotation as one JSON object and cannot, so the profile reaches no "
                     u"node. Write it as a string like '{\"maxPods\": 500}'; YAML will not do."_s});
    return annotation.holding({});
}

ObjectPtr kubeletConfigOf(const PerformanceProfile &profile, const Value &extra, const Value &poolLabels,
                          Findings &findings)
{
    Value settings = extra.isMap() ? extra : Value::map();
    if (settings["protectKernelDefaults"] == Value(false)) {
        settings = settings.without("protectKernelDefaults");
        findings.append({Rule::ProfileFieldIgnored, kubeletAnnotationOf(*profile.object).place(),
                         u"The operator drops \"protectKernelDefaults\": false, so it stays true. Remove it."_s});
    }
    settings = profile.isInDraMode() ? withoutResourceManagers(settings, profile, findings)
                                     : withResourceManagers(settings, profile, findings);
    checkOvsDpdkIsProtected(settings, profile, findings);
    const Value spec = Value::map(
        {{"machineConfigPoolSelector", Value::map({{"matchLabels", poolLabels}})}, {"kubeletConfig", settings}},
        profile.spec()->position());
    return objectMadeFrom(*profile.object, "machineconfiguration.openshift.io/v1", "KubeletConfig",
                          kubeletConfigNameOf(profile.object->name), {{"spec", spec}});
}

} // namespace slipway
