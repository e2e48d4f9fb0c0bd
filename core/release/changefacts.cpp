#include "release/changefacts.h"

#include "document/datafile.h"
#include "finding/phrase.h"

#include <map>

namespace slipway {
namespace {

void overlayPolicies(const Value &entries, QMap<QString, QStringList> &policies)
{
    for (const auto &[key, actions] : entries.members()) {
        if (actions.isSet())
            policies.insert(toText(key), actions.toStrings());
        else
            policies.remove(toText(key));
    }
}

HopFacts readHop(const Value &hop)
{
    static const std::map<QByteArray, AckCondition> conditions{
        {"always", AckCondition::Always},
        {"armNodes", AckCondition::ArmNodes},
        {"bootImagesOnAwsOrGcp", AckCondition::BootImagesOnAwsOrGcp},
        {"bootImagesOnAzureOrVSphere", AckCondition::BootImagesOnAzureOrVSphere},
        {"digestMirrors", AckCondition::DigestMirrors},
    };
    HopFacts facts{
        .lowestPatch = static_cast<int>(hop["lowestPatch"].toInteger()),
        .deletedConfigs = hop["deletedConfigs"].toStrings(),
        .oldestBootImage = parseVersion(hop["oldestBootImage"]["openshift"].toString()).value_or(Version()),
        .oldestBootRhel = parseVersion(hop["oldestBootImage"]["rhel"].toString()).value_or(Version()),
        .notes = hop["notes"].toStrings(),
    };
    for (const QString &id : hop["checks"].toStrings())
        facts.checks.append(ruleNamed(id).value());
    for (const auto &[key, condition] : hop["acks"].members())
        facts.acks.insert(toText(key), conditions.at(condition.utf8()));
    return facts;
}

} // namespace

ChangeFacts readChangeFacts(const QByteArrayList &layers)
{
    ChangeFacts facts;
    for (const QByteArray &layer : layers) {
        const Value file = readDataFile(layer);
        const Value &changes = file["changes"];
        overlayPolicies(changes["files"], facts.filePolicies);
        overlayPolicies(changes["units"], facts.unitPolicies);
        for (const auto &[key, flag] : {std::pair("honoursDrainOverride", &facts.honoursDrainOverride),
                                        std::pair("updatesOneArbiterAtATime", &facts.updatesOneArbiterAtATime)}) {
            if (changes[key].exists())
                *flag = changes[key].toBool();
        }
        facts.arrival = readHop(file["upgrade"]);
    }
    return facts;
}

} // namespace slipway
