#include "gates/about.h"

#include "document/datafile.h"
#include "gates/history.h"
#include "host/disk.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

/// As gates' names spell them. The APIs differ from that only in case.
constexpr std::array platformNames{"AWS"_L1,      "Alibaba"_L1, "Azure"_L1,     "BareMetal"_L1, "GCP"_L1,
                                   "IBMCloud"_L1, "Nutanix"_L1, "OpenStack"_L1, "PowerVS"_L1,   "VSphere"_L1};

QString statedPlatformOf(const Cluster &cluster)
{
    if (const ObjectPtr hosted = cluster.last(kinds::hostedCluster))
        return hosted->value["spec"]["platform"]["type"].toString();
    if (const ObjectPtr infrastructure = cluster.singleton(kinds::infrastructure))
        return infrastructure->value["status"]["platformStatus"]["type"].toString();
    const Value::Members platforms = cluster.installConfig.value()["platform"].members();
    return platforms.isEmpty() ? QString() : toText(platforms.first().key);
}

} // namespace

QString aboutGate(const QString &gate)
{
    static const Value sentences = readDataFile(readFile(u":/releases/common/gatesabout.yaml"_s).value());
    return sentences[gate.toUtf8()].toString();
}

QString describeGate(const QString &name, const Gate &gate, const Release &release)
{
    QStringList sets = release.gates.featureSets;
    sets.removeIf([&](const QString &set) { return !release.isOn(gate, set); });
    QString text = phrase(u"%1 On in %2 of OpenShift %3.", aboutGate(name),
                          sets.isEmpty() ? u"no feature set"_s : listed(sets), release.version.toString());
    if (const QStringList unlocked = fieldsBehind(name); !unlocked.isEmpty())
        text += phrase(u" Unlocks %1.", listed(unlocked));
    if (!gate.team.isEmpty())
        text += phrase(u" Component: %1.", gate.team);
    return text.trimmed();
}

bool isForAnotherPlatform(const QString &gate, const Cluster &cluster)
{
    const auto *named = std::ranges::find_if(
        platformNames, [&](QLatin1StringView platform) { return gate.contains(platform, Qt::CaseInsensitive); });
    if (named == platformNames.end())
        return false;
    const QString stated = statedPlatformOf(cluster);
    return !stated.isEmpty() && !stated.startsWith(*named, Qt::CaseInsensitive);
}

} // namespace slipway
