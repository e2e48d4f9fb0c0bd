// Follows cluster-node-tuning-operator: pkg/performanceprofile/controller/performanceprofile/components.
// It adds each profile's MachineConfig, and its KubeletConfig at the profile's place among the others.
#include "machineconfig/generators/performanceprofile.h"

#include "document/positions.h"
#include "document/reader.h"
#include "kube/quantity.h"
#include "machineconfig/generators/generators.h"
#include "release/changefacts.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace slipway {
namespace {

constexpr QStringView profilePrefix = u"performance-";

struct ProfileDefault {
    const char *map;
    const char *key;
    const char *value;
    bool isReservedMemory;
};

constexpr std::array profileDefaults{
    ProfileDefault{"kubeReserved", "memory", "500Mi", true},
    ProfileDefault{"systemReserved", "memory", "500Mi", true},
    ProfileDefault{"evictionHard", "memory.available", "100Mi", true},
    ProfileDefault{"evictionHard", "nodefs.available", "10%", false},
    ProfileDefault{"evictionHard", "nodefs.inodesFree", "5%", false},
    ProfileDefault{"evictionHard", "imagefs.available", "15%", false},
};

/// "0-1,32-33" for "33,0,1,32". A text that is no list of CPUs stays as it is.
QString asSortedRanges(const QString &cpus)
{
    static const QRegularExpression pattern(uR"(\A\s*(\d{1,9})(?:-(\d{1,9}))?\s*\z)"_s);
    QList<std::pair<int, int>> ranges;
    for (const QString &part : cpus.split(u',')) {
        const auto match = pattern.match(part);
        if (!match.hasMatch())
            return cpus;
        ranges.append({match.captured(1).toInt(), match.captured(match.lastCapturedIndex()).toInt()});
    }
    std::ranges::sort(ranges);
    QStringList parts;
    for (qsizetype index = 0; index < ranges.size();) {
        auto [first, last] = ranges[index];
        for (++index; index < ranges.size() && ranges[index].first <= last + 1; ++index)
            last = std::max(last, ranges[index].second);
        parts.append(first == last ? toText(first) : phrase(u"%1-%2", first, last));
    }
    return parts.join(u',');
}

Value reservedMemoryOf(const Value &settings)
{
    constexpr qint64 largestPart = std::numeric_limits<qint64>::max() / profileDefaults.size();
    qint64 bytes = 0;
    QString firstAmount;
    for (const ProfileDefault &entry : profileDefaults) {
        const auto amount = entry.isReservedMemory ? Quantity::of(settings[entry.map][entry.key]) : std::nullopt;
        bytes += amount ? std::clamp<qint64>(amount->toInteger(), 0, largestPart) : 0;
        if (amount && firstAmount.isEmpty())
            firstAmount = amount->toString();
    }
    // A sum of quantities is written in the family of suffixes that its first term has.
    constexpr qint64 kibibyte = 1024;
    const bool isBinary = firstAmount.endsWith(u'i') && bytes % kibibyte == 0;
    const QString sum = Quantity::parse(isBinary ? phrase(u"%1Ki", bytes / kibibyte) : toText(bytes))->toString();
    return Value::list({Value::map({{"numaNode", 0}, {"limits", Value::map({{"memory", sum}})}})});
}

Value kubeletSettingsOf(const Object &profile, const Release &release)
{
    const Value &spec = profile.value["spec"];
    const Value &annotation = profile.annotation("kubeletconfig.experimental");
    const Value snippet = parseFirstDocument(annotation.utf8());
    Value settings = snippet.isMap() ? positionedLike(snippet, annotation) : Value::map();
    const auto setWhereAbsent = [&](const FieldPath &path, const Value &value) {
        if (!valueAt(settings, path).isSet())
            settings = withValueAt(settings, path, value);
    };

    Value cpus = spec["cpu"]["reserved"];
    if (cpus.isString() && changeFacts(release.version).sortsReservedCpus)
        cpus = Value(asSortedRanges(cpus.toString()), cpus.position());
    const Value &policy = spec["numa"]["topologyPolicy"];
    settings = settings.with("cpuManagerPolicy", "static")
                   .with("cpuManagerReconcilePeriod", "5s")
                   .with("reservedSystemCPUs", cpus)
                   .with("topologyManagerPolicy", policy.isSet() ? policy : Value("best-effort"));
    for (const ProfileDefault &entry : profileDefaults)
        setWhereAbsent({entry.map, entry.key}, entry.value);
    if (policy.utf8() == "restricted" || policy.utf8() == "single-numa-node") {
        settings = settings.with("memoryManagerPolicy", Value("Static", policy.position()));
        setWhereAbsent({"reservedMemory"}, reservedMemoryOf(settings));
    }
    if (policy.utf8() == "single-numa-node")
        setWhereAbsent({"cpuManagerPolicyOptions", "full-pcpus-only"}, "true");
    return settings;
}

QString whyNoSinglePool(const QStringList &names)
{
    if (names.isEmpty())
        return u"No pool selects nodes with these labels"_s;
    if (names.size() > 1)
        return phrase(u"The pools %1 each select nodes with these labels", listed(names));
    return phrase(u"The pool %1 has no label to select it by", names.first());
}

/// The labels by which the profile's KubeletConfig selects its pool. The value is absent after an error.
Value poolLabelsFor(const Object &profile, Generation &generation)
{
    if (const Value &written = profile.value["spec"]["machineConfigPoolSelector"]; !written.isZero())
        return written;
    const Field nodes = profile.spec()["nodeSelector"];
    QStringList names;
    Value poolLabels;
    for (const Pool &pool : std::as_const(generation.pools)) {
        const auto selector = Selector::parse(pool.manifest.value()["spec"]["nodeSelector"]);
        if (selector && !selector->isEmpty() && selector->matches(nodes.value())) {
            names.append(pool.name);
            poolLabels = pool.labels();
        }
    }
    if (names.size() == 1 && !poolLabels.isZero())
        return positionedLike(poolLabels, nodes.value());
    const QString cause = whyNoSinglePool(names);
    generation.findings.append(
        {Rule::ProfileNoPool, nodes.place(),
         phrase(u"%1, so the profile reaches no node. Match one pool's nodeSelector, or select a label of the pool "
                u"with machineConfigPoolSelector.",
                cause)});
    return {};
}

ObjectPtr kubeletConfigOf(const Object &profile, const Value &poolLabels, const Release &release)
{
    const Value spec = Value::map({{"machineConfigPoolSelector", Value::map({{"matchLabels", poolLabels}})},
                                   {"kubeletConfig", kubeletSettingsOf(profile, release)}},
                                  profile.value["spec"].position());
    return std::make_shared<const Object>(
        profile.holding(Value::map({{"apiVersion", "machineconfiguration.openshift.io/v1"},
                                    {"kind", "KubeletConfig"},
                                    {"metadata", Value::map({{"name", profilePrefix.toString() + profile.name}})},
                                    {"spec", spec}},
                                   profile.value.position())));
}

MachineConfig machineConfigOf(const Object &profile, const QString &name, const Generation &generation)
{
    const Field spec = profile.spec();
    const QString role = toText(spec["nodeSelector"]->members().value(0).key).section(u'/', 1);
    const Field realTime = spec["realTimeKernel"]["enabled"];
    const Field pageSize = spec["kernelPageSize"];
    const auto [kernelType, cause] = [&]() -> std::pair<const char *, Field> {
        if (realTime->toBool())
            return std::pair("realtime", realTime);
        if (pageSize->utf8() == "64k")
            return std::pair("64k-pages", pageSize);
        return std::pair("default", spec);
    }();

    MachineConfig config = generation.makeConfig(name, role, {});
    Value manifest = withValueAt(config.manifest.value(), {"spec", "kernelType"}, kernelType);
    if (const Field ownLabels = spec["machineConfigLabel"]; !ownLabels->isZero())
        manifest = withValueAt(manifest, {"metadata", "labels"}, ownLabels.value());
    config.manifest = config.manifest.holding(manifest);
    config.causes.insert(u"kernelType"_s, cause.place());
    return config;
}

void expandPerformanceProfiles(Generation &generation)
{
    const ClusterReader &cluster = generation.cluster;
    const Objects profiles = generation.all(kinds::performanceProfile);
    if (profiles.isEmpty())
        return;
    // An object that comes twice counts at the place of its first copy.
    QHash<ObjectId, qsizetype> places;
    for (const ObjectPtr &object : cluster.copiesOf({kinds::kubeletConfig, kinds::performanceProfile}))
        places.insert(object->id, places.value(object->id, places.size()));

    for (const ObjectPtr &profile : profiles) {
        const QString name = profilePrefix.toString() + profile->name;
        const bool hasKubeletConfig = cluster.find(kinds::kubeletConfig, name) != nullptr;
        const Value poolLabels = hasKubeletConfig ? Value::map() : poolLabelsFor(*profile, generation);
        if (!poolLabels.exists())
            continue;
        if (!hasKubeletConfig && !generation.ignores(kinds::kubeletConfig)) {
            generation.kubeletConfigs.append(kubeletConfigOf(*profile, poolLabels, generation.release));
            places.insert(generation.kubeletConfigs.last()->id, places.value(profile->id));
        }
        if (const QString configName = u"50-"_s + name; !cluster.find(kinds::machineConfig, configName))
            generation.add(machineConfigOf(*profile, configName, generation));
    }
    std::ranges::stable_sort(generation.kubeletConfigs, {},
                             [&](const ObjectPtr &object) { return places.value(object->id); });
}

} // namespace

extern const Generator profileGenerator{
    .title = u"Performance",
    .marker = u"50-performance-",
    .reads = {kinds::performanceProfile},
    .consults = {kinds::kubeletConfig, kinds::machineConfig},
    .run = expandPerformanceProfiles,
};

ObjectPtr profileBehind(const QString &kubeletConfigName, const ClusterReader &cluster)
{
    return kubeletConfigName.startsWith(profilePrefix)
        ? cluster.find(kinds::performanceProfile, kubeletConfigName.sliced(profilePrefix.size()))
        : nullptr;
}

} // namespace slipway
