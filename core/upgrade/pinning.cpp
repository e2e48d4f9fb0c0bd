#include "upgrade/pinning.h"

#include "cluster/whatif.h"
#include "document/reader.h"
#include "document/yamlwriter.h"
#include "editing/cleaning.h"
#include "host/disk.h"
#include "host/writing.h"
#include "machineconfig/generators/userkubelet.h"
#include "sources/record.h"
#include "tuning/profile.h"

#include <algorithm>
#include <ranges>

namespace slipway {
namespace {

QString fileNameFor(const PinManifest &pin)
{
    return pin.name + u".yaml"_s;
}

/// The pin name of the first draft with a pin that the upgrade passes, or else of any draft.
QString pinNameFor(const Upgrade &upgrade)
{
    QList<DraftDefault> drafts = readDraftDefaults(*upgrade.origin.cluster).drafts;
    drafts.removeIf([](const DraftDefault &draft) { return !draft.pin; });
    std::ranges::stable_partition(drafts, [&](const DraftDefault &draft) {
        return draft.release > upgrade.from() && draft.release <= upgrade.to;
    });
    return drafts.isEmpty() ? QString(defaultPinName) : drafts.first().pin->name;
}

PinManifest machineConfigPin(const RenderedPool &pool, const QString &name, const RenderedCluster &first)
{
    // Percent-encoded, so that a reviewer can read it.
    const QByteArray text = fileOnNodes(templatesOf(pool, first.rendering), nodePaths::kubeletConf);
    const Value file =
        Value::map({{"path", QString(nodePaths::kubeletConf)},
                    {"mode", 0644},
                    {"overwrite", true},
                    {"contents", Value::map({{"source", QByteArray("data:," + text.toPercentEncoding())}})}});
    const Value config =
        Value::map({{"ignition", Value::map({{"version", first.release.machines().ignitionVersions.last()}})},
                    {"storage", Value::map({{"files", Value::list({file})}})}});
    return {.name = name,
            .manifest = withValueAt(machineConfigManifest(name, pool.pool.name, Value::map({{"config", config}})),
                                    {"metadata", "annotations", "openshift-patch-reference"},
                                    "machineConfig-to-override-kubelet-conf-for-compressible-resources")};
}

/// The pool's last KubeletConfig by name, whether or not a MachineConfig writes the file after it.
QString lastKubeletConfigOf(const RenderedPool &pool)
{
    for (const MachineConfigPtr &source : pool.sources | std::views::reverse) {
        if (QString name = kubeletConfigBehind(*source);
            !name.isEmpty() && source->labels()[labels::role].toString() == pool.pool.role())
            return name;
    }
    return {};
}

/// The KubeletConfig setting that keeps the old value, if there is one.
std::optional<ValueChange> settingThatKeeps(const DefaultChange &change, const Transition &transition,
                                            const Release &last)
{
    const QByteArray key = change.field.toUtf8();
    if (change.field == autoSizingField)
        return ValueChange{{"spec", key}, change.before};
    // The operator clears the cgroup for a list that does not enforce it.
    if (key == "systemReservedCgroup" && !change.before.isSet())
        return ValueChange{{"spec", "kubeletConfig", "enforceNodeAllocatable"},
                           kubeletValueOf(transition.before, u"enforceNodeAllocatable"_s)};
    if (change.before.isZero() || change.field == swapField
        || isForbiddenInKubeletConfig(key, change.before, transition.after.pool, last))
        return std::nullopt;
    return ValueChange{{"spec", "kubeletConfig", key}, change.before};
}

Value newKubeletConfig(const QString &name, const QByteArray &poolLabel)
{
    const Value selector = Value::map({{"matchLabels", Value::map({{poolLabel, ""}})}});
    return Value::map({{"apiVersion", "machineconfiguration.openshift.io/v1"},
                       {"kind", "KubeletConfig"},
                       {"metadata", Value::map({{"name", name}})},
                       {"spec", Value::map({{"machineConfigPoolSelector", selector}})}});
}

/// The PerformanceProfile or ConfigMap from which a pool's KubeletConfig comes, so that no pin can amend it.
ObjectPtr makerOf(const QString &kubeletConfig, const RenderedPool &pool, const Cluster &cluster)
{
    const Cluster &seen = pool.hosted ? *pool.hosted->cluster : cluster;
    if (const ObjectPtr found = seen.find(kinds::kubeletConfig, kubeletConfig);
        found && found->origin == Object::Origin::NodePool)
        return cluster.find(found->parent.object);
    return seen.find(kinds::performanceProfile, profileNameBehind(kubeletConfig));
}

void pinWithKubeletConfig(const PoolUpgrade &upgraded, const Upgrade &upgrade, QMap<QString, PinManifest> &pins,
                          Findings &findings)
{
    const Cluster &cluster = *upgrade.origin.cluster;
    const Transition &transition = upgrade.impact.pool(upgraded.name)->transition;
    const Pool &pool = transition.after.pool;
    const QString existing = lastKubeletConfigOf(transition.after);
    const ObjectPtr maker = makerOf(existing, transition.after, cluster);
    QList<ValueChange> additions;
    QStringList leftOut;
    for (const DefaultChange &change : upgraded.adopted()) {
        if (const auto setting =
                maker ? std::nullopt : settingThatKeeps(change, transition, upgrade.impact.after.release))
            additions.append(*setting);
        else
            leftOut.append(change.field);
    }
    if (!leftOut.isEmpty()) {
        const QString cause = maker ? phrase(u"its KubeletConfig comes from %1", maker->title())
                                    : u"the operator refuses or ignores the old value in a KubeletConfig"_s;
        findings.append({Rule::PinImpossible, pool.manifest.place(),
                         phrase(u"%1 cannot be pinned for %2, since %3. Plan for the new default.", listed(leftOut),
                                pool.name, cause)});
    }
    if (additions.isEmpty())
        return;

    const ObjectPtr amended = existing.isEmpty() ? nullptr : cluster.find(kinds::kubeletConfig, existing);
    const QByteArray label = labels::poolPrefix + pool.name.toUtf8();
    if (!amended && pool.labels()[label] != Value("")) {
        findings.append({Rule::PinPoolUnlabelled, pool.manifest["metadata"]["labels"].place(),
                         phrase(u"No pin is written for %1, since a KubeletConfig has no label to select it by. Give "
                                u"the pool the label %2: \"\".",
                                pool.name, label)});
        return;
    }
    const QString name = amended ? existing : kubeletConfigPinName(pool.name);
    if (!pins.contains(name))
        pins.insert(name,
                    {name, amended ? withoutClusterFields(*amended) : newKubeletConfig(name, label), amended, {}});
    PinManifest &pin = pins[name];
    pin.additions += additions;
    for (const auto &[path, value] : std::as_const(additions))
        pin.manifest = withValueAt(pin.manifest, path, value);
}

} // namespace

Pinning makePins(const Upgrade &upgrade, const PinChoice &choice)
{
    const RenderedCluster &first = upgrade.impact.before;
    Pinning pinning;
    QMap<QString, PinManifest> pins;
    for (const PoolUpgrade &pool : upgrade.pools) {
        if (choice.kind == PinKind::KubeletConfig) {
            pinWithKubeletConfig(pool, upgrade, pins, pinning.findings);
        } else {
            const QString name = phrase(u"%1-%2-%3", choice.prefix, pool.name, pinNameFor(upgrade));
            pins.insert(name, machineConfigPin(*first.rendering.pool(pool.name), name, first));
        }
    }
    pinning.manifests = pins.values();
    return pinning;
}

ClusterPtr withPins(const Cluster &cluster, const Pinning &pinning, const QString &folder)
{
    Objects objects;
    for (const PinManifest &pin : pinning.manifests) {
        objects.append(std::make_shared<const Object>(parseFirstDocument(toCanonicalYaml(pin.manifest)),
                                                      joinPath(folder, fileNameFor(pin))));
    }
    return suppose(cluster, {.applied = objects});
}

ClusterPtr withoutPins(const Upgrade &upgrade)
{
    const Cluster &cluster = *upgrade.origin.cluster;
    QSet<ObjectId> pins;
    QHash<ObjectId, ObjectPtr> loosened;
    for (const PoolUpgrade &pool : upgrade.pools) {
        for (const Pin &pin : pool.pins)
            pins.insert(pin.object->id);
        for (const DefaultChange &change : pool.defaults) {
            const ObjectId &id = change.place.object;
            const ObjectPtr keeper = loosened.value(id, cluster.find(id));
            if (!keeper || !id.is(kinds::kubeletConfig) || change.state() != DefaultChange::State::Kept)
                continue;
            Object without = *keeper;
            without.value = withValueAt(without.value, {"spec", "kubeletConfig", change.field.toUtf8()}, {});
            loosened.insert(id, std::make_shared<const Object>(without));
        }
    }
    return suppose(cluster, {.applied = loosened.values(), .removes = [&](const Object &object) {
                                 return pins.contains(object.id);
                             }});
}

Result<QStringList> writePins(const Pinning &pinning, const QString &folder)
{
    if (pinning.manifests.isEmpty())
        return QStringList();
    const FolderLock lock(folder);
    if (lock.isRefused())
        return failure(u"Another run of Slipway is writing into %1. Try again when it is done.", folder);
    OwnDigests own = readRecord(folder, pinRecordName);
    QList<FileToWrite> files;
    QStringList names;
    for (const PinManifest &pin : pinning.manifests) {
        const QString path = joinPath(folder, fileNameFor(pin));
        if (pin.name.contains(u'/'))
            return failure(u"%1 is no name for an object or its file. Correct it in the manifests.", quoted(pin.name));
        if (inspect(path).isLink)
            return failure(u"%1 is a symbolic link, and Slipway never writes through one. Remove it.", path);
        const FileToWrite file{fileNameFor(pin), toCanonicalYaml(pin.manifest)};
        QByteArrayList &digests = own[file.path];
        digests.append(recordDigestOf(file.bytes));
        if (inspect(path).type != EntryType::Missing && !digests.contains(recordDigestOfFile(path)))
            return failure(
                u"%1 was written or edited by hand, so no pin is written. Move it away, or name another folder.", path);
        names.append(file.path);
        files.append(file);
    }
    files.append(recordFile(pinRecordName, own));
    names.sort();
    if (const auto written = writeFiles(folder, files); !written)
        return failure(u"Cannot write %1.", written.error());
    return names;
}

Result<FileEdit> addPin(const Cluster &cluster, const PinManifest &pin)
{
    const ObjectPtr amended = pin.amended ? cluster.find(kinds::kubeletConfig, pin.name) : nullptr;
    if (amended && amended->origin != Object::Origin::Dump)
        return editObject(cluster, *amended, pin.additions);
    return addManifest(cluster, pin.name, {pin.manifest});
}

} // namespace slipway
