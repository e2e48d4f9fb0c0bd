#include "machineconfig/generators/generation.h"

#include "ignition/dataurl.h"

namespace slipway {
namespace {

Finding notExact(const Place &place, const QString &reason)
{
    return {Rule::RenderNotExact, place,
            reason + u", so the cluster's rendered name may differ. Compare with \"oc get mcp\" after applying."_s};
}

} // namespace

Generation::Generation(const ClusterReader &cluster, const Release &release, const Gates &gates,
                       const RenderOptions &options, const Rendering *previous)
    : cluster(cluster)
    , release(release)
    , options(options)
    , previous(previous)
    , gates(ignores(kinds::featureGate) ? defaultGates(release) : gates)
    , dump(readDump(cluster))
    , pools(poolsFrom(all(kinds::machineConfigPool)))
    , kubeletConfigs(cluster.all(kinds::kubeletConfig))
{
    const DraftDefaults written = readDraftDefaults(cluster);
    drafts = written.inForceAt(release.version);
    findings = written.findings;
}

Objects Generation::all(Kind kind) const
{
    if (ignores(kind))
        return {};
    return kind == kinds::kubeletConfig ? kubeletConfigs : cluster.all(kind);
}

ObjectPtr Generation::singleton(Kind kind) const
{
    return ignores(kind) ? nullptr : cluster.singleton(kind);
}

QStringList Generation::poolNames() const
{
    QStringList names;
    for (const Pool &pool : pools)
        names.append(pool.name);
    return names;
}

MachineConfig Generation::makeConfig(const QString &name, const QString &role, const QList<GeneratedFile> &files) const
{
    MachineConfig config{.name = name, .maker = MachineConfig::Maker::Generator};
    Value::Items entries;
    for (const auto &[path, contents, cause] : files) {
        entries.append(withValueAt(inlineFile(path, contents), {"contents", "compression"}, ""));
        config.causes.insert(path, cause);
    }
    config.ignition = withValueAt({}, {"ignition", "version"}, release.machines().ignitionVersions.last());
    config.ignition = withValueAt(config.ignition, {"storage", "files"}, unlessZero(Value::list(entries)));
    config.manifest = {
        machineConfigManifest(name, role, Value::map({{"config", config.ignition}})), {}, {kinds::machineConfig, name}};
    return config;
}

void Generation::add(MachineConfig config)
{
    const QString name = config.name;
    made[name] = std::move(config);
}

void Generation::stop(const QStringList &names)
{
    for (const QString &name : isBootstrap() ? poolNames() : names)
        stoppedPools.insert(name);
}

void Generation::markInexact(const QStringList &names, const Place &place, const QString &reason)
{
    for (const QString &name : names)
        inexactPools.insert(name, reason);
    findings.append(notExact(place, reason));
}

void Generation::markConfigInexact(const Object &config, const QString &reason)
{
    markConfigInexact(config.name, config.place(), reason);
}

void Generation::markConfigInexact(const QString &name, const Place &place, const QString &reason)
{
    inexactConfigs.insert(name, reason);
    findings.append(notExact(place, reason));
}

void Generation::warnNotExact(const Place &place, const QString &reason)
{
    findings.append(notExact(place, reason));
}

Value inlineFile(const QString &path, const QByteArray &contents, int mode)
{
    return Value::map({{"path", path},
                       {"mode", mode},
                       {"overwrite", true},
                       {"contents", Value::map({{"source", toDataUrl(contents, generatorEncoding())}})}});
}

} // namespace slipway
