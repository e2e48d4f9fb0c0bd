#include "machineconfig/generators/userkubelet.h"

#include "document/fix.h"
#include "machineconfig/generators/kubeletconf.h"
#include "machineconfig/generators/nodetexts.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

constexpr std::array nodeSizingKeys{"cpu", "memory", "ephemeral-storage"};
constexpr int highestLogLevel = 10;

struct ForbiddenField {
    const char *key;
    QStringView remedy;
};

constexpr std::array forbiddenFields{
    ForbiddenField{"cgroupDriver", u"Remove it."},
    ForbiddenField{"clusterDNS", u"It follows the service network: remove it."},
    ForbiddenField{"clusterDomain", u"Remove it."},
    ForbiddenField{"featureGates", u"Set gates in the FeatureGate named cluster."},
    ForbiddenField{"staticPodPath", u"Remove it."},
};

void checkForbidden(const Field &settings, const Pool &pool, const Behaviours &behaviours, Findings &findings)
{
    const auto forbid = [&](const Field &field, QStringView remedy) {
        findings.append(
            {Rule::KubeletConfigForbiddenField, field.place(),
             phrase(u"The operator refuses a KubeletConfig that sets %1. %2", field.key(), remedy.toString())});
    };
    for (const auto &[key, remedy] : forbiddenFields) {
        if (!settings[key]->isZero())
            forbid(settings[key], remedy);
    }
    if (behaviours.forbidsSwapSettings && settings["failSwapOn"]->exists())
        forbid(settings["failSwapOn"], u"Remove it.");
    if (behaviours.forbidsSwapSettings && !settings["memorySwap"]["swapBehavior"]->isZero())
        forbid(settings["memorySwap"]["swapBehavior"], u"Remove it.");
    if (behaviours.forbidsControlPlaneStaticPodPath && settings["staticPodPath"].value() == Value("")
        && pool.isControlPlane())
        forbid(settings["staticPodPath"], u"The control plane runs as static pods: select only other pools.");
}

void checkSpec(const Field &spec, const Field &settings, const Behaviours &behaviours, Findings &findings)
{
    const auto refuse = [&](const Field &field, const QString &message) {
        findings.append({Rule::KubeletConfigInvalid, field.place(), message});
    };
    const Field level = spec["logLevel"];
    const int lowest = behaviours.allowsLogLevelZero ? 0 : 1;
    if (level->isSet() && (!level->isInteger() || level->toInteger() < lowest || level->toInteger() > highestLogLevel))
        refuse(level, phrase(u"This log level is not valid. Use a number from %1 to %2.", lowest, highestLogLevel));
    const Field automatic = spec["autoSizingReserved"];
    if (automatic->isSet() && !automatic->isBool())
        findings.append(wrongTypeFinding(Rule::KubeletConfigInvalid, automatic, Value::Type::Bool));
    if (automatic->toBool() && !settings["systemReserved"]->isZero())
        refuse(automatic, u"autoSizingReserved and systemReserved cannot be set together. Keep one."_s);
}

/// The operator detects this one zero value by searching the JSON text. Bootstrap takes that text unchanged from a JSON
/// manifest.
bool turnsOffKernelProtection(const Value &written, const Generation &generation)
{
    const Value &setting = written["protectKernelDefaults"];
    const bool isMissed = generation.isBootstrap() && !generation.options.isAsExported
        && setting.spelling() == Value::Spelling::SpacedJson;
    return setting == Value(false) && !isMissed;
}

/// A draft that sets the reserved cgroup also enables the rules that clear it. Otherwise a profile would give a file
/// that the kubelet refuses.
bool reconcilesReservedCgroup(const Generation &generation)
{
    return generation.release.behaviours.reconcilesReservedCgroup
        || std::ranges::any_of(generation.drafts, [](const DraftDefault &draft) {
               return std::ranges::contains(draft.kubelet, "systemReservedCgroup"_ba, &DraftDefault::Setting::key);
           });
}

void reconcileReservedCgroup(const Field &settings, KubeletConf &conf, Findings &findings)
{
    const auto enforcesSystem = [](const QString &entry) {
        return entry == u"system-reserved" || entry == u"system-reserved-compressible";
    };
    const Field enforced = settings["enforceNodeAllocatable"];
    if (!enforced->isZero() && settings["systemReservedCgroup"]->isZero()
        && std::ranges::none_of(enforced->toStrings(), enforcesSystem))
        conf.set("systemReservedCgroup", {}, enforced.place());

    if (const Field cpus = settings["reservedSystemCPUs"]; !cpus->isZero()) {
        QStringList entries = conf.values["enforceNodeAllocatable"].toStrings();
        entries.removeIf(enforcesSystem);
        if (!entries.contains(u"pods"))
            entries.prepend(u"pods"_s);
        conf.set("systemReservedCgroup", {}, cpus.place());
        conf.set("enforceNodeAllocatable", Value::strings(entries), cpus.place());
    }

    for (const Value &values : {settings.value(), conf.values}) {
        const Value &reserved = values["systemReservedCgroup"];
        if (!reserved.isZero() && !values["systemCgroups"].isZero() && reserved != values["systemCgroups"]) {
            findings.append(
                {Rule::KubeletConfigInvalid,
                 settings[settings["systemCgroups"]->exists() ? "systemCgroups" : "systemReservedCgroup"].place(),
                 phrase(u"systemReservedCgroup (%1) must equal systemCgroups (%2). Set both alike.", reserved.utf8(),
                        values["systemCgroups"].utf8())});
        }
    }
}

void applySettings(const Field &spec, Field settings, KubeletConf &conf, const Generation &generation,
                   Findings &findings)
{
    const Release &release = generation.release;
    if (const Field profile = spec["tlsSecurityProfile"]; profile->isSet())
        conf.setTls(profile, release.machines());
    if (turnsOffKernelProtection(spec.value()["kubeletConfig"], generation))
        conf.values = conf.values.with("protectKernelDefaults", false);
    for (const char *key : nodeSizingKeys)
        settings = settings.holding(withValueAt(settings.value(), {"systemReserved", key}, {}));

    conf.values = mergeKubeletConf(conf.values, settings, release, findings);
    const QMap<QString, Field> asked = kubeletKeys(settings);
    Value::Members results;
    for (const Value::Member &member : settings->members())
        results.append({member.key, conf.values[member.key]});
    const QMap<QString, Field> merged = kubeletKeys({Value::map(results), {}, {}});
    for (const auto &[key, field] : asked.asKeyValueRange()) {
        if (const auto result = merged.constFind(key); result != merged.cend() && result->value() == field.value())
            conf.blame(key, field.place());
    }
    if (reconcilesReservedCgroup(generation))
        reconcileReservedCgroup(settings, conf, findings);
}

WrittenKubeletConf writtenOut(const Value &values, const QString &configName, const Generation &generation)
{
    const QList<MachineConfigPtr> earlier =
        generation.previous ? generation.previous->configs : QList<MachineConfigPtr>();
    const auto namesake = std::ranges::lower_bound(earlier, configName, {}, &MachineConfig::name);
    if (namesake != earlier.end() && (*namesake)->kubeletConf.values == values)
        return (*namesake)->kubeletConf;
    return {values, kubeletConfText(values, generation.release)};
}

} // namespace

bool isForbiddenInKubeletConfig(const QByteArray &key, const Value &value, const Pool &pool, const Release &release)
{
    Findings refusals;
    checkForbidden({Value::map({{key, value}}), {}, {}}, pool, release.behaviours, refusals);
    return !refusals.isEmpty();
}

MachineConfig configFromKubeletConfig(const Object &object, const Pool &pool, const QString &name, KubeletConf base,
                                      const Generation &generation, Findings &findings)
{
    const Release &release = generation.release;
    const Field spec = object.spec();
    const Field settings = spec["kubeletConfig"].holding(decodeKubeletConf(spec["kubeletConfig"], release, findings));
    checkForbidden(settings, pool, release.behaviours, findings);
    checkSpec(spec, settings, release.behaviours, findings);
    if (hasErrors(findings))
        return {};
    applySettings(spec, settings, base, generation, findings);

    QList<GeneratedFile> files;
    const Field reserved = settings["systemReserved"];
    const Field automatic = spec["autoSizingReserved"];
    const bool reserves = std::ranges::any_of(nodeSizingKeys, [&](const char *key) { return reserved[key]->exists(); });
    if (reserves || automatic->isSet())
        files.append({nodePaths::nodeSizing, nodeSizingText(automatic->toBool(), reserved.value()),
                      (reserves ? reserved : automatic).place()});
    if (const Field level = spec["logLevel"]; level->isSet())
        files.append({nodePaths::kubeletLogging, kubeletLoggingText(level->toInteger()), level.place()});
    const WrittenKubeletConf written = writtenOut(base.values, name, generation);
    files.append({nodePaths::kubeletConf, written.text, spec["kubeletConfig"].place()});

    MachineConfig config = generation.makeConfig(name, pool.name, files);
    config.causes.insert(base.causes);
    config.kubeletConf = written;
    return config;
}

} // namespace slipway
