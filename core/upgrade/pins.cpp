#include "upgrade/pins.h"

#include "machineconfig/dump.h"

#include <algorithm>

namespace slipway {
namespace {

bool isPinNamed(const MachineConfig &config, const QString &pool, const QString &pinName)
{
    const QString &name = config.name;
    return config.object && name.size() > 2 && name[0].isDigit() && name[1].isDigit()
        && name.sliced(2) == phrase(u"-%1-%2", pool, pinName);
}

QStringList pinNamesIn(const Cluster &cluster)
{
    QStringList names{defaultPinName};
    for (const DraftDefault &draft : readDraftDefaults(cluster).drafts) {
        if (draft.pin)
            names.append(draft.pin->name);
    }
    return names;
}

Place nameOf(const Object &object)
{
    return object.field()["metadata"]["name"].place();
}

} // namespace

QString kubeletConfigPinName(const QString &pool)
{
    return phrase(u"pin-%1-kubelet-defaults", pool);
}

QList<Pin> pinsOf(const RenderedPool &pool, const Cluster &cluster)
{
    const MachineConfigPtr last = lastWriterOfFile(pool, nodePaths::kubeletConf);
    if (!last)
        return {};
    const QStringList names = pinNamesIn(cluster);
    QList<Pin> pins;
    for (const MachineConfigPtr &source : pool.sources) {
        if (std::ranges::any_of(names, [&](const QString &name) { return isPinNamed(*source, pool.pool.name, name); }))
            pins.append({source->object, source == last ? QString() : last->name});
    }
    if (const ObjectPtr object = cluster.find(kinds::kubeletConfig, kubeletConfigPinName(pool.pool.name)))
        pins.append({object, kubeletConfigBehind(*last) == object->name ? QString() : last->name});
    return pins;
}

QString kubeletConfigBehind(const MachineConfig &source)
{
    const QString cause = source.causes.value(nodePaths::kubeletConf).object.title();
    return cause.startsWith(u"KubeletConfig/") ? cause.section(u'/', 1) : QString();
}

Findings judgePins(const QString &pool, const QList<Pin> &pins)
{
    Findings findings;
    for (const Pin &pin : pins) {
        const Place place = nameOf(*pin.object);
        if (!pin.holds()) {
            findings.append({Rule::PinShadowed, place,
                             phrase(u"This pin does not hold: %1 writes the kubelet.conf of %2 after it, so deleting "
                                    u"it changes nothing. Keep the defaults in the pool's last KubeletConfig.",
                                    pin.shadowedBy, pool)});
            continue;
        }
        if (pin.freezesFile()) {
            findings.append({Rule::PinFreezesFile, place,
                             phrase(u"This pin freezes all of the kubelet.conf of %1: no feature gate, TLS profile or "
                                    u"latency profile reaches it. A KubeletConfig pins single fields.",
                                    pool)});
        }
        findings.append({Rule::PinRemovable, place,
                         phrase(u"This pin holds. You may delete it after the upgrade; the nodes of %1 then reboot "
                                u"with the new defaults.",
                                pool)});
    }
    return findings;
}

Findings judgeAutoSizingPin(const QList<DefaultChange> &defaults, const RenderedCluster &last)
{
    const QString name = upgradeGuardNames(u"worker"_s).back();
    const auto isHeld = [&](const DefaultChange &change) {
        return change.setBy == name && change.state() == DefaultChange::State::Kept;
    };
    if (std::ranges::none_of(defaults, isHeld))
        return {};
    const ObjectPtr config = last.cluster->find(kinds::machineConfig, name);
    return {{Rule::PinRemovable, config ? nameOf(*config) : Place{.object = {kinds::machineConfig, name}},
             u"OpenShift's own pin keeps auto sizing off. You may delete it after the upgrade; workers then reboot "
             "and size their reservations themselves."_s}};
}

Findings findMissingPins(const RenderedCluster &stage)
{
    Findings findings;
    for (const DraftDefault &draft : readDraftDefaults(*stage.cluster).drafts) {
        if (draft.release != stage.release.version || !draft.pin || !draft.pin->isRequired)
            continue;
        for (const RenderedPool &rendered : stage.rendering.pools) {
            const Pool &pool = rendered.pool;
            const auto isPin = [&](const MachineConfigPtr &source) {
                return isPinNamed(*source, pool.name, draft.pin->name);
            };
            if (!draft.appliesTo(pool) || std::ranges::any_of(rendered.sources, isPin))
                continue;
            findings.append({Rule::PinMissing,
                             {draft.place.file, draft.place.position, pool.manifest.place().object, {}},
                             phrase(u"The draft for %1 requires the MachineConfig 50-%2-%3 before the upgrade. Write "
                                    u"the MachineConfig pins, and apply them first.",
                                    draft.release.toString(), pool.name, draft.pin->name)});
        }
    }
    return findings;
}

} // namespace slipway
