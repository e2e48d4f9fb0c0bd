#include "machineconfig/generators/collection.h"
#include "parallel/parallel.h"

#include <QRegularExpression>

#include <algorithm>

namespace slipway {
namespace {

using Maker = MachineConfig::Maker;

bool hasGeneratedName(const QString &name)
{
    static const QRegularExpression pattern(
        uR"(\A9[789]-.+-generated-(?:registries|(?:kubelet|containerruntime)(?:-\d+)?)\z)"_s);
    return pattern.match(name).hasMatch();
}

bool looksLikeKubeletOutput(const QString &name)
{
    return name.contains(u"generated-kubelet")
        && (name.startsWith(u"97") || name.startsWith(u"98") || name.startsWith(u"99"));
}

/// Each controller removes what looks like its own leftovers, whenever it runs.
bool isDeletedByCluster(const QString &name, const Generation &generation)
{
    if (looksLikeKubeletOutput(name))
        return !name.startsWith(u"99") || !generation.all(kinds::kubeletConfig).isEmpty();
    return name.contains(u"generated-containerruntime") && !generation.all(kinds::containerRuntimeConfig).isEmpty();
}

void warnOfReservedName(const Object &config, Generation &generation)
{
    const bool isReplaced = generation.made.value(config.name).maker == Maker::Generator;
    if (!isReplaced && !looksLikeKubeletOutput(config.name) && !config.name.contains(u"generated-containerruntime"))
        return;
    generation.findings.append(
        {Rule::MachineConfigNameReserved, config.field()["metadata"]["name"].place(),
         isReplaced
             ? u"The operator generates a MachineConfig of this name, and replaces this one's config. Rename it."_s
             : u"The operator takes this name for a leftover of its own, and deletes the object when its controller runs. Rename it."_s});
}

/// Bootstrap reads every copy of a name; the API server keeps the last.
Objects writtenConfigs(const Generation &generation)
{
    const bool readsCopies = generation.isBootstrap() && !generation.options.isAsExported;
    Objects configs = readsCopies ? generation.cluster.copiesOf({kinds::machineConfig})
                                  : generation.cluster.all(kinds::machineConfig);
    configs.removeIf([&](const ObjectPtr &config) {
        const bool isRendered = config->name.startsWith(u"rendered-")
            && (isOperatorsOwn(*config) || !config->labels()[labels::role].exists());
        if (!isOperatorsOwn(*config))
            return isRendered || generation.ignores(kinds::machineConfig)
                || generation.superseded.contains(config->name);
        return isRendered || generation.dump.own.value(config->name) != config || generation.made.contains(config->name)
            || generation.superseded.contains(config->name);
    });
    return configs;
}

MachineConfig::Maker makerOfObject(const Object &object)
{
    if (!isOperatorsOwn(object))
        return MachineConfig::Maker::User;
    if (hasGeneratedName(object.name))
        return MachineConfig::Maker::Kept;
    return MachineConfig::Maker::Dump;
}

QList<MachineConfigPtr> readAll(const Objects &objects, const Generation &generation)
{
    QHash<const Object *, MachineConfigPtr> known;
    for (const MachineConfigPtr &config :
         generation.previous ? generation.previous->configs : QList<MachineConfigPtr>()) {
        if (config->maker != Maker::Generator)
            known.insert(config->object.get(), config);
    }
    return mapInParallel(objects, [&](const ObjectPtr &object) {
        if (MachineConfigPtr config = known.value(object.get()))
            return config;
        const Maker maker = makerOfObject(*object);
        return std::make_shared<const MachineConfig>(readMachineConfig(object, maker, generation.release));
    });
}

/// The generator finds a user's object under the generated name, and replaces only its Ignition config.
void takeOver(const Object &users, MachineConfig &generated)
{
    const Value &spec = users.value["spec"];
    QStringList arguments = spec["kernelArguments"].toStrings();
    std::ranges::copy_if(generated.spec()["kernelArguments"].toStrings(), std::back_inserter(arguments),
                         [&](const QString &argument) { return !arguments.contains(argument); });
    const Value newSpec =
        spec.with("config", generated.ignition).with("kernelArguments", unlessZero(Value::strings(arguments)));
    generated.manifest = generated.manifest.holding(
        withValueAt(generated.manifest->with("spec", newSpec), {"metadata", "labels"}, users.labels()));
}

} // namespace

QList<MachineConfigPtr> collectConfigs(Generation &generation)
{
    Objects written;
    for (const ObjectPtr &object : writtenConfigs(generation)) {
        const bool isUsers = !isOperatorsOwn(*object);
        const auto generated = generation.made.find(object->name);
        if (isUsers)
            warnOfReservedName(*object, generation);
        if (generated != generation.made.end() && !generation.isBootstrap())
            takeOver(*object, *generated);
        else if (!isUsers || generation.isBootstrap() || !isDeletedByCluster(object->name, generation))
            written.append(object);
    }
    QList<MachineConfigPtr> configs = readAll(written, generation);
    for (const MachineConfig &config : std::as_const(generation.made))
        configs.append(std::make_shared<const MachineConfig>(config));
    std::ranges::stable_sort(configs, {}, &MachineConfig::name);
    return configs;
}

} // namespace slipway
