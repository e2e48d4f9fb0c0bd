#include "machineconfig/generators/generators.h"

#include "machineconfig/generators/kubeletconf.h"
#include "machineconfig/generators/poolconfigs.h"
#include "machineconfig/generators/userkubelet.h"

namespace slipway {
namespace {

constexpr PoolConfigKind kubeletConfigKind{kinds::kubeletConfig, u"kubelet", Rule::KubeletConfigInvalid,
                                           Rule::KubeletConfigNoPool, Rule::KubeletConfigLimit};

struct BaseConf {
    KubeletConf conf;
    QByteArray text;
};

/// The node config's choice for `key` if the release has it among `choices`. Otherwise empty, with an error if it made
/// one.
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
             kept.isString() && kept != conf.values[key] && !generation.workspace.singleton(kinds::nodeConfig))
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

MachineConfig baseConfig(int prefix, const Pool &pool, const BaseConf &base, const Place &cause,
                         const Generation &generation)
{
    MachineConfig config = generation.makeConfig(phrase(u"%1-%2-generated-kubelet", prefix, pool.name), pool.name,
                                                 {{nodePaths::kubeletConf, base.text, cause}});
    config.causes.insert(base.conf.causes);
    return config;
}

void warnOfShadowing(const QMap<QString, Objects> &byPool, Generation &generation)
{
    for (const auto &[pool, objects] : byPool.asKeyValueRange()) {
        for (const ObjectPtr &object : objects.first(objects.size() - 1)) {
            generation.findings.append({Rule::KubeletConfigShadowed, object->place(),
                                        phrase(u"KubeletConfigs do not add up: in the pool %1, the kubelet.conf of %2 "
                                               u"(%3) replaces this one's whole. Merge them into one.",
                                               pool, objects.last()->name, fileAndLine(objects.last()->place()))});
        }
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

} // namespace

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
        if (base.text.isEmpty()) {
            base.conf = baseKubeletConf(pool.templateRole(), generation);
            if (pool.name == u"worker")
                applyLatencyProfile(nodeSpec, base.conf, generation);
            base.text = kubeletConfText(base.conf.values, generation.release);
        }
        return base;
    };

    const Selection &selection = generation.gates.selection;
    for (const Pool &pool : std::as_const(generation.pools)) {
        const Place nodePlace = nodeConfig ? nodeSpec.place() : Place();
        MachineConfig forNodes = baseConfig(97, pool, baseOf(pool), nodePlace, generation);
        const Value arguments = unlessZero(Value::strings(cgroupArguments(pool, cgroupMode, generation)));
        forNodes.manifest =
            forNodes.manifest.holding(withValueAt(forNodes.manifest.value(), {"spec", "kernelArguments"}, arguments));
        forNodes.causes.insert(u"kernelArguments"_s, cgroupMode.isEmpty() ? Place() : nodeSpec["cgroupMode"].place());
        generation.add(forNodes);
        generation.add(baseConfig(98, pool, baseOf(pool),
                                  selection.source == Selection::Source::None ? Place() : selection.place(),
                                  generation));
    }

    const auto make = [&](const Object &object, const Pool &pool, const QString &name, Findings &findings) {
        return configFromKubeletConfig(object, pool, name, baseOf(pool).conf, generation, findings);
    };
    warnOfShadowing(generateForPools(kubeletConfigKind, make, generation), generation);
    compareGatesOfKept(baseOf({.name = u"worker"_s}).conf.values["featureGates"], generation);
}

} // namespace slipway
