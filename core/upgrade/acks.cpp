#include "upgrade/acks.h"

#include "release/changefacts.h"

#include <algorithm>

namespace slipway {
namespace {

Value valueInSingleton(Kind kind, const FieldPath &path, const Cluster &cluster)
{
    const ObjectPtr object = cluster.singleton(kind);
    return object ? valueAt(object->value, path) : Value();
}

bool holds(AckCondition condition, const Cluster &cluster)
{
    const Value platform = valueInSingleton(kinds::infrastructure, {"status", "platformStatus"}, cluster);
    const QByteArray &type = platform["type"].utf8();
    const Value managers =
        valueInSingleton(kinds::machineConfiguration, {"spec", "managedBootImages", "machineManagers"}, cluster);
    switch (condition) {
    case AckCondition::Always:
        break;
    case AckCondition::ArmNodes:
        return std::ranges::any_of(cluster.all(kinds::node), [](const ObjectPtr &node) {
            return node->value["status"]["nodeInfo"]["architecture"].utf8() == "arm64";
        });
    case AckCondition::BootImagesOnAwsOrGcp:
        return (type == "AWS" || type == "GCP") && !managers.isSet();
    case AckCondition::BootImagesOnAzureOrVSphere:
        return (type == "VSphere" || (type == "Azure" && platform["azure"]["cloudName"].utf8() != "AzureStackCloud"))
            && std::ranges::none_of(managers.items(),
                                    [](const Value &manager) { return manager["resource"].utf8() == "machinesets"; });
    case AckCondition::DigestMirrors:
        return cluster.last(kinds::imageDigestMirrorSet) || cluster.last(kinds::imageContentSourcePolicy);
    }
    return true;
}

ObjectPtr adminAcksOf(const Cluster &cluster)
{
    return cluster.find(kinds::configMap, u"admin-acks"_s, u"openshift-config"_s);
}

} // namespace

QStringList acksNeededFor(Version release, const Cluster &cluster)
{
    QStringList keys;
    for (const auto &[key, condition] : changeFacts(release).arrival.acks.asKeyValueRange()) {
        if (holds(condition, cluster))
            keys.append(key);
    }
    return keys;
}

QStringList missingAcks(QStringList keys, const Cluster &cluster)
{
    if (const ObjectPtr given = adminAcksOf(cluster))
        keys.removeIf([&](const QString &key) { return given->value["data"][key.toUtf8()].utf8() == "true"; });
    return keys;
}

QStringList acksToGive(QStringList keys, const Cluster &cluster)
{
    if (const ObjectPtr given = cluster.dumpIndex.find(kinds::configMap, u"admin-acks"_s, u"openshift-config"_s))
        keys.removeIf([&](const QString &key) { return given->value["data"][key.toUtf8()].utf8() == "true"; });
    return keys;
}

Result<FileEdit> addAcks(const QStringList &keys, const Cluster &cluster)
{
    const ObjectPtr given = adminAcksOf(cluster);
    QList<ValueChange> changes;
    for (const QString &key : keys)
        changes.append({{"data", key.toUtf8()}, "true"});
    if (given && given->origin != Object::Origin::Dump)
        return editObject(cluster, *given, changes);
    // The new object replaces the dump's, so it starts from that one's keys.
    Value configMap = Value::map({{"apiVersion", "v1"},
                                  {"kind", "ConfigMap"},
                                  {"metadata", Value::map({{"name", "admin-acks"}, {"namespace", "openshift-config"}})},
                                  {"data", given ? given->value["data"] : Value()}});
    for (const auto &[path, value] : std::as_const(changes))
        configMap = withValueAt(configMap, path, value);
    return addManifest(cluster, u"admin-acks"_s, {configMap});
}

Findings checkAcks(const QStringList &keys, const Cluster &cluster)
{
    const ObjectPtr given = adminAcksOf(cluster);
    Findings findings;
    for (const QString &key : keys) {
        if (!given) {
            findings.append(Finding(Rule::UpgradeAdminAck, {},
                                    phrase(u"The upgrade needs %1: \"true\" in the ConfigMap admin-acks of "
                                           u"openshift-config. Add that ConfigMap to have it checked.",
                                           key))
                                .as(Severity::Warning));
        } else if (const Field ack = given->field()["data"][key.toUtf8()]; ack->utf8() != "true") {
            findings.append({Rule::UpgradeAdminAck, ack.place(),
                             phrase(u"The upgrade waits for an administrator's word. Read what it changes, then set "
                                    u"%1: \"true\", with the quotes.",
                                    key)});
        }
    }
    return findings;
}

} // namespace slipway
