// Follows machine-config-operator: pkg/controller/template/render.go.
// It adds stand-ins for the templates that the workspace lacks, and the configs that one release gives every cluster.
#include "machineconfig/generators/generators.h"

#include "document/yamlwriter.h"
#include "machineconfig/generators/kubeletbase.h"
#include "machineconfig/generators/nodetexts.h"

namespace slipway {
namespace {

/// The text of a template's file, for the few files whose text Slipway knows.
std::optional<QByteArray> standInText(const QString &path, const QString &role, const Generation &generation)
{
    const MachineFacts &facts = generation.release.machines();
    if (path == nodePaths::kubeletConf)
        return toGoYaml(standInKubeletConf(role, generation));
    if (path == nodePaths::kubeletLogging)
        return kubeletLoggingText(defaultKubeletLogLevel);
    if (path == nodePaths::nodeSizing)
        return facts
            .nodeSizingText[role == u"worker" && generation.release.profile == Profile::Hypershift ? u"hostedWorker"_s
                                                                                                   : role]
            .toUtf8();
    if (path == nodePaths::registries)
        return registriesHeader(facts.searchRegistries, facts);
    if (path == nodePaths::policy)
        return policyText(defaultPolicy());
    return std::nullopt;
}

Value standInUnit(const QString &name, const TemplateEntry &entry)
{
    Value::Items dropIns;
    for (const QString &dropIn : entry.dropIns)
        dropIns.append(Value::map({{"name", dropIn}}));
    return Value::map({{"name", name},
                       {"enabled", entry.isEnabled ? Value(*entry.isEnabled) : Value()},
                       {"dropins", unlessZero(Value::list(dropIns))}});
}

void addStandIn(const QString &name, const QString &role, const ByRole<TemplateEntry> &entries, Generation &generation)
{
    MachineConfig config = generation.makeConfig(name, role, {});
    Value::Items files;
    Value::Items units;
    for (const auto &[key, entry] : entries.of(role).asKeyValueRange()) {
        if (entry.isUnit)
            units.append(standInUnit(key, entry));
        else if (const auto text = standInText(key, role, generation))
            files.append(inlineFile(key, *text, entry.mode));
        else
            files.append(Value::map({{"path", key}, {"mode", entry.mode}}));
    }
    config.maker = MachineConfig::Maker::StandIn;
    config.ignition = withValueAt(config.ignition, {"storage", "files"}, Value::list(files));
    config.ignition = withValueAt(config.ignition, {"systemd", "units"}, unlessZero(Value::list(units)));
    const Value image =
        generation.release.behaviours.templatesCarryOsImage ? Value(generation.dump.osImages.base) : Value();
    config.manifest = config.manifest.holding(
        config.manifest->with("spec", Value::map({{"config", config.ignition}, {"osImageURL", image}})));
    generation.add(config);
}

/// These configs keep two defaults that the next release changes. A dump already has them if its cluster does.
void addUpgradeGuards(const QString &role, Generation &generation)
{
    const auto isMissing = [&](const QString &name) { return !generation.cluster.find(kinds::machineConfig, name); };
    const auto [ulimits, autoSizing] = upgradeGuardNames(role);
    if (isMissing(ulimits))
        generation.add(generation.makeConfig(
            ulimits, role, {crioDropIn("defaultUlimits", "default_ulimits", R"(["nofile=1048576"])", {})}));
    if (isMissing(autoSizing)) {
        MachineConfig config =
            generation.makeConfig(autoSizing, role, {{nodePaths::nodeSizing, nodeSizingText(false, {}), {}}});
        config.ignition = withValueAt(config.ignition, {"storage", "files", 0, "overwrite"}, {});
        config.manifest =
            config.manifest.holding(withValueAt(config.manifest.value(), {"spec", "config"}, config.ignition));
        generation.add(config);
    }
}

void addTemplates(Generation &generation)
{
    const MachineFacts &facts = generation.release.machines();
    for (const QString &role : facts.templateRoles) {
        if (!generation.poolNames().contains(role) || generation.dump.hasTemplatesFor(role))
            continue;
        const auto [base, runtime, kubelet] = templateNames(role);
        addStandIn(base, role, facts.baseTemplate, generation);
        addStandIn(runtime, role, facts.runtimeTemplate, generation);
        addStandIn(kubelet, role, facts.kubeletTemplate, generation);
    }
    if (generation.release.behaviours.addsUpgradeGuardConfigs && !generation.dump.hasRendered) {
        addUpgradeGuards(u"master"_s, generation);
        addUpgradeGuards(u"worker"_s, generation);
    }
}

} // namespace

extern const Generator templateGenerator{
    .title = u"Templates",
    .reads = {kinds::apiServer},
    .consults = {kinds::machineConfig, kinds::controllerConfig, kinds::networkConfig},
    .run = addTemplates,
};

} // namespace slipway
