// Follows machine-config-operator: pkg/controller/kubelet-config/kubelet_config_controller.go, and the files for
// features, nodes and bootstrap beside it. It makes `97-`, `98-` and `99-POOL-generated-kubelet`.
#include "machineconfig/generators/generators.h"

#include "machineconfig/generators/kubeletconf.h"
#include "machineconfig/generators/poolconfigs.h"
#include "machineconfig/generators/userkubelet.h"

namespace slipway {
namespace {

constexpr PoolConfigKind kubeletConfigKind{kinds::kubeletConfig, u"kubelet", Rule::KubeletConfigInvalid,
                                           Rule::KubeletConfigNoPool, Rule::KubeletConfigLimit};

/// What several pools have in common. Their configs differ from these models only in name, role and kernel arguments.
struct BaseConf {
    KubeletConf conf;
    MachineConfig forNodes;
    MachineConfig forGates;
};

/// The node config's value for this field, if it is among the release's `choices`. Any other value is an error, and
/// gives an empty result.
QString nodeConfigChoice(const Field &field, const QStringList &choices, Generation &generation)
{
    if (field->isZero() || choices.contains(field->toString()))
        return field->toString();
    generation.findings.append({Rule::NodeConfigInvalid, field.place(),
                                phrase(u"OpenShift %1 has no %2 %3. Use %4.", generation.release.version.toString(),
                                       field.key(), quoted(field->toString()), alternatives(choices))});
    generation.stop({});
    return {};
}

void applyLatencyProfile(const Field &nodeSpec, KubeletConf &conf, Generation &generation)
{
    const QMap<QString, QString> &frequencies = generation.release.machines().nodeStatusUpdateFrequency;
    const QByteArray key = "nodeStatusUpdateFrequency";
    const QString dumped = u"97-worker-generated-kubelet"_s;
    const Field profile = nodeSpec["workerLatencyProfile"];
    if (const QString choice = nodeConfigChoice(profile, frequencies.keys(), generation); !choice.isEmpty())
        conf.set(key, frequencies[choice], profile.place());
    else if (const Value kept = generation.dump.kubeletConfIn(dumped)[key];
             kept.isString() && kept != conf.values[key] && !generation.cluster.singleton(kinds::nodeConfig))
        conf.set(key, kept, generation.dump.own[dumped]->place());
}

QStringList cgroupArguments(const Pool &pool, const QString &mode, Generation &generation)
{
    const QMap<QString, QStringList> &byMode = generation.release.machines().cgroupArguments;
    QStringList wanted = byMode[mode.isEmpty() ? u"v2"_s : mode];
    if (generation.isBootstrap())
        return wanted;
    const ObjectPtr dumped = generation.dump.own.value(phrase(u"97-%1-generated-kubelet", pool.name));
    QStringList arguments = dumped ? dumped->value["spec"]["kernelArguments"].toStrings() : QStringList();
    if (pool.isCustom() || (dumped && !generation.singleton(kinds::nodeConfig)))
        return arguments;

    for (const QStringList &ofMode : byMode)
        arguments.removeIf(
            [&](const QString &argument) { return ofMode.contains(argument) && !wanted.contains(argument); });
    std::ranges::copy_if(wanted, std::back_inserter(arguments),
                         [&](const QString &argument) { return !arguments.contains(argument); });
    return arguments;
}

BaseConf makeBase(const Pool &pool, const Field &nodeSpec, const QString &cgroupMode, Generation &generation)
{
    BaseConf base{.conf = baseKubeletConf(pool.templateRole(), generation)};
    if (pool.name == u"worker")
        applyLatencyProfile(nodeSpec, base.conf, generation);
    const QByteArray text = kubeletConfText(base.conf.values, generation.release);
    const auto model = [&](const Place &cause) {
        MachineConfig config = generation.makeConfig({}, {}, {{nodePaths::kubeletConf, text, cause}});
        config.causes.insert(base.conf.causes);
        return config;
    };
    const Selection &selection = generation.gates.selection;
    base.forNodes = model(generation.singleton(kinds::nodeConfig) ? nodeSpec.place() : Place());
    base.forNodes.causes.insert(u"kernelArguments"_s, cgroupMode.isEmpty() ? Place() : nodeSpec["cgroupMode"].place());
    base.forGates = model(selection.source == Selection::Source::None ? Place() : selection.place());
    return base;
}

MachineConfig baseConfig(int prefix, const Pool &pool, MachineConfig model, const QStringList &kernelArguments = {})
{
    model.name = phrase(u"%1-%2-generated-kubelet", prefix, pool.name);
    const Value spec = model.spec().with("kernelArguments", unlessZero(Value::strings(kernelArguments)));
    model.manifest = {machineConfigManifest(model.name, pool.name, spec), {}, {kinds::machineConfig, model.name}};
    return model;
}

void warnOfShadowing(const QMap<QString, Objects> &byPool, Generation &generation)
{
    QList<std::pair<const Object *, const Object *>> pairs;
    QHash<std::pair<const Object *, const Object *>, QStringList> pools;
    for (const auto &[pool, objects] : byPool.asKeyValueRange()) {
        for (const ObjectPtr &object : objects.first(objects.size() - 1)) {
            const std::pair pair(object.get(), objects.last().get());
            if (!pools.contains(pair))
                pairs.append(pair);
            pools[pair].append(pool);
        }
    }
    for (const auto &[object, winner] : std::as_const(pairs)) {
        const QStringList names = pools.value({object, winner});
        const Finding shadowed(Rule::KubeletConfigShadowed, object->place(),
                               phrase(u"KubeletConfigs do not add up: in the %1 %2, the kubelet.conf of %3 (%4) "
                                      u"replaces this one's whole. Merge them into one.",
                                      names.size() == 1 ? "pool" : "pools", listed(names), winner->name,
                                      fileAndLine(winner->place())));
        generation.findings.append(shadowed.withRelated(winner->place(), u"The KubeletConfig that counts"_s));
    }
}

void compareGatesOfKept(const Value &gates, Generation &generation)
{
    for (const ObjectPtr &config : std::as_const(generation.dump.own)) {
        const bool isKept = config->name.startsWith(u"99-") && config->name.contains(u"-generated-kubelet")
            && !generation.superseded.contains(config->name);
        if (isKept && generation.dump.kubeletConfIn(config->name)["featureGates"] != gates)
            generation.markConfigInexact(
                *config,
                u"The cluster would build this config again with the new gates, from a KubeletConfig that the workspace lacks"_s);
    }
}

void generateKubeletConfigs(Generation &generation)
{
    const ObjectPtr nodeConfig = generation.singleton(kinds::nodeConfig);
    const Field nodeSpec = nodeConfig ? nodeConfig->spec() : Field();
    const QString cgroupMode =
        nodeConfigChoice(nodeSpec["cgroupMode"], generation.release.machines().cgroupArguments.keys(), generation);

    // Only the pool named worker gets the latency profile, so all custom pools share a base of their own.
    QHash<QString, BaseConf> bases;
    const auto baseOf = [&](const Pool &pool) {
        BaseConf &base = bases[pool.isCustom() ? QString() : pool.name];
        if (!base.conf.values.exists())
            base = makeBase(pool, nodeSpec, cgroupMode, generation);
        return base;
    };

    for (const Pool &pool : std::as_const(generation.pools)) {
        const BaseConf base = baseOf(pool);
        generation.add(baseConfig(97, pool, base.forNodes, cgroupArguments(pool, cgroupMode, generation)));
        generation.add(baseConfig(98, pool, base.forGates));
    }

    const auto make = [&](const Object &object, const Pool &pool, const QString &name, Findings &findings) {
        return configFromKubeletConfig(object, pool, name, baseOf(pool).conf, generation, findings);
    };
    warnOfShadowing(generateForPools(kubeletConfigKind, make, generation), generation);
    compareGatesOfKept(baseOf({.name = u"worker"_s}).conf.values["featureGates"], generation);
}

} // namespace

extern const Generator kubeletGenerator{
    .title = u"Kubelet",
    .marker = u"-generated-kubelet",
    .reads = {kinds::kubeletConfig, kinds::nodeConfig, kinds::apiServer},
    .consults = {kinds::controllerConfig, kinds::networkConfig, kinds::hostedCluster},
    .run = generateKubeletConfigs,
};

} // namespace slipway
