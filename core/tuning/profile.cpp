// Follows cluster-node-tuning-operator: pkg/performanceprofile/controller/performanceprofile/components/profile and
// runtimeclass.
#include "tuning/profile.h"

namespace slipway {
namespace {

constexpr QLatin1StringView componentPrefix("performance-");

} // namespace

const char *keyOf(CpuUse use)
{
    switch (use) {
    case CpuUse::Reserved:
        return "reserved";
    case CpuUse::Isolated:
        return "isolated";
    case CpuUse::Shared:
        return "shared";
    case CpuUse::Offlined:
        return "offlined";
    case CpuUse::OvsDpdk:
        break;
    }
    return "ovsDpdk";
}

Field PerformanceProfile::annotation(const char *name) const
{
    return object->field()["metadata"]["annotations"][QByteArray("performance.openshift.io/"_ba + name)];
}

Field PerformanceProfile::cpuField(CpuUse use) const
{
    const Field field = spec()["cpu"][keyOf(use)];
    return use == CpuUse::OvsDpdk && !facts().hasOvsDpdkCpus ? field.holding({}) : field;
}

CpuSet PerformanceProfile::cpus(CpuUse use) const
{
    return CpuSet::parse(cpuField(use)->utf8()).value_or(CpuSet());
}

CpuSet PerformanceProfile::namedCpus() const
{
    CpuSet named;
    for (const CpuUse use : allCpuUses)
        named = named | cpus(use);
    return named;
}

bool PerformanceProfile::asksForSharedCpus() const
{
    return !cpuField(CpuUse::Shared)->isZero() && hint("mixedCpus")->toBool();
}

bool PerformanceProfile::isInDraMode() const
{
    static const QByteArrayList trueInGo{"1", "t", "T", "true", "True", "TRUE"};
    return context.allowsDraMode && facts().hasDraMode
        && trueInGo.contains(annotation("dra-resource-management")->utf8());
}

QString kubeletConfigNameOf(const QString &profile)
{
    return componentPrefix + profile;
}

QString machineConfigNameOf(const QString &profile)
{
    return u"50-"_s + componentPrefix + profile;
}

QString tunedNameOf(const QString &profile)
{
    return u"openshift-node-"_s + componentPrefix + profile;
}

QString profileNameBehind(const QString &kubeletConfig)
{
    return kubeletConfig.startsWith(componentPrefix) ? kubeletConfig.sliced(componentPrefix.size()) : QString();
}

Field machineConfigLabelsOf(const Object &profile)
{
    if (const Field written = profile.spec()["machineConfigLabel"]; written->isMap())
        return written;
    const Field nodes = profile.spec()["nodeSelector"];
    const QString role = toText(nodes->members().value(0).key).section(u'/', 1);
    return nodes.holding(Value::map({{labels::role, role}}, nodes->position()));
}

ObjectPtr objectMadeFrom(const Object &profile, const char *apiVersion, const char *kind, const QString &name,
                         const Value::Members &body)
{
    const Value::Members head{{"apiVersion", apiVersion}, {"kind", kind}, {"metadata", Value::map({{"name", name}})}};
    return std::make_shared<const Object>(
        Object::madeFrom(profile.field(), Value::map(head + body, profile.value.position()), Object::Origin::Profile));
}

ObjectPtr runtimeClassOf(const Object &profile)
{
    return objectMadeFrom(profile, "node.k8s.io/v1", "RuntimeClass", kubeletConfigNameOf(profile.name),
                          {{"handler", "high-performance"},
                           {"scheduling", Value::map({{"nodeSelector", profile.value["spec"]["nodeSelector"]}})}});
}

} // namespace slipway
