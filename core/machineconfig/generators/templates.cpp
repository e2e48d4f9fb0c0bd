// Follows machine-config-operator: pkg/controller/template/render.go.
// It adds stand-ins for the templates that the workspace lacks, fills them and a dump's from the cluster-wide settings,
// and adds the configs that one release gives every cluster.
#include "machineconfig/generators/generators.h"

#include "document/yamlwriter.h"
#include "ignition/unitfile.h"
#include "machineconfig/generators/kubeletbase.h"
#include "machineconfig/generators/nodetexts.h"
#include "machineconfig/generators/refilling.h"
#include "machineconfig/generators/templatevalues.h"

#include <algorithm>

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

MachineConfig standInOf(const QString &name, const QString &role, const TemplateParts &parts,
                        const Generation &generation)
{
    MachineConfig config = generation.makeConfig(name, role, {});
    Value::Items files;
    QMap<QString, Value> units;
    for (const TemplatePart &part : parts) {
        if (part.type == TemplatePart::Type::Unit) {
            units[part.name] =
                Value::map({{"name", part.name}, {"enabled", part.isEnabled ? Value(*part.isEnabled) : Value()}});
        } else if (part.type == TemplatePart::Type::DropIn) {
            Value &unit = units[part.unit];
            unit = withValueAt(unit, {"dropins", unit["dropins"].items().size(), "name"}, part.name);
        } else if (const auto text = standInText(part.name, role, generation)) {
            files.append(inlineFile(part.name, *text, part.mode));
        } else {
            files.append(Value::map({{"path", part.name}, {"mode", part.mode}}));
        }
    }
    config.maker = MachineConfig::Maker::StandIn;
    config.ignition = withValueAt(config.ignition, {"storage", "files"}, Value::list(files));
    config.ignition = withValueAt(config.ignition, {"systemd", "units"}, unlessZero(Value::list(units.values())));
    const Value image =
        generation.release.behaviours.templatesCarryOsImage ? Value(generation.dump.osImages.base) : Value();
    config.manifest = config.manifest.holding(
        config.manifest->with("spec", Value::map({{"config", config.ignition}, {"osImageURL", image}})));
    return config;
}

/// A dump's template to change. It has no object, so each entry notes its place in the dump.
MachineConfig changeableCopyOf(const ObjectPtr &object, const Release &release)
{
    MachineConfig config = readMachineConfig(object, MachineConfig::Maker::Dump, release);
    const auto note = [&](const QString &path, const Value &entry) {
        config.causes.insert(path, config.manifest.holding(entry).place());
    };
    for (const Value &file : config.ignition["storage"]["files"].items())
        note(file["path"].toString(), file);
    for (const Value &unit : config.ignition["systemd"]["units"].items()) {
        note(unitPath(unit["name"].toString()), unit);
        for (const Value &dropIn : unit["dropins"].items())
            note(dropInPath(unit["name"].toString(), dropIn["name"].toString()), dropIn);
    }
    config.object = nullptr;
    return config;
}

void refillDumped(const QString &name, const FilledTemplate &had, const FilledTemplate &wanted, Generation &generation)
{
    // Most often nothing changes, and a trial on an empty config shows that without decoding the dump's.
    if (MachineConfig trial; refill(trial, had, wanted).isEmpty())
        return;
    MachineConfig config = changeableCopyOf(generation.dump.own[name], generation.release);
    if (hasErrors(config.findings))
        return;
    const TemplateValues causes = refill(config, had, wanted);
    generation.add(config);
    const QString reason = u"This setting changes files of the cluster's templates"_s;
    generation.inexactConfigs.insert(name, u"A cluster-wide setting changes files of the cluster's templates"_s);
    for (const auto &[value, cause] : causes.asKeyValueRange()) {
        // One warning for each object is enough. The kubelet's generator gives that for the TLS profile.
        const bool isReported = std::ranges::any_of(generation.findings, [&](const Finding &finding) {
            return finding.rule == Rule::RenderNotExact && finding.place.object == cause.place.object;
        });
        if (!isReported && !value.startsWith(u"tls") && !cause.place.file.isEmpty())
            generation.warnNotExact(cause.place, reason);
    }
}

void addTemplate(const QString &name, const QString &role, const ByRole<TemplateEntry> &entries,
                 const TemplateFilling &filling, Generation &generation)
{
    const auto filledWith = [&](const TemplateValues &values) {
        return FilledTemplate{partsOf(entries, role, values, generation.release.machines()), values};
    };
    const FilledTemplate wanted = filledWith(filling.wanted);
    generation.filledFrom.insert(name, valuesByPath(wanted));
    if (generation.dump.hasTemplatesFor(role)) {
        refillDumped(name, filledWith(filling.dumped), wanted, generation);
        return;
    }
    const FilledTemplate assumed = filledWith(filling.assumed);
    MachineConfig config = standInOf(name, role, assumed.parts, generation);
    refill(config, assumed, wanted);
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
    const TemplateFilling filling = fillingOf(generation);
    for (const QString &role : facts.templateRoles) {
        if (!generation.poolNames().contains(role))
            continue;
        const auto [base, runtime, kubelet] = templateNames(role);
        addTemplate(base, role, facts.baseTemplate, filling, generation);
        addTemplate(runtime, role, facts.runtimeTemplate, filling, generation);
        addTemplate(kubelet, role, facts.kubeletTemplate, filling, generation);
    }
    if (generation.release.behaviours.addsUpgradeGuardConfigs && !generation.dump.hasRendered) {
        addUpgradeGuards(u"master"_s, generation);
        addUpgradeGuards(u"worker"_s, generation);
    }
}

} // namespace

extern const Generator templateGenerator{
    .title = u"Templates",
    .reads = {kinds::apiServer, kinds::proxy, kinds::infrastructure, kinds::dnsConfig, kinds::networkConfig,
              kinds::networkOperator, kinds::hostedCluster},
    .consults = {kinds::machineConfig, kinds::controllerConfig, kinds::configMap, kinds::secret},
    .run = addTemplates,
};

} // namespace slipway
