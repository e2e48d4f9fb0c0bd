#include "impact/policy.h"

#include "host/disk.h"
#include "machineconfig/machineconfig.h"
#include "release/changefacts.h"

#include <QDir>

#include <algorithm>
#include <array>

namespace slipway {
namespace {

using ActionType = NodeAction::Type;
using Reach = PolicyEntry::Reach;

struct FixedEntry {
    QLatin1StringView path;
    QLatin1StringView action;
    Reach reach = Reach::Itself;
};

constexpr QLatin1StringView reloadCrio("Reload:crio.service");

constexpr std::array fixedTable{
    FixedEntry{"/etc/pki/ca-trust/source/anchors/openshift-config-user-ca-bundle.crt"_L1, "Restart:crio.service"_L1},
    FixedEntry{nodePaths::registries, reloadCrio},
    FixedEntry{nodePaths::policy, reloadCrio},
    FixedEntry{"/etc/machine-config-daemon/no-reboot/containers-gpg.pub"_L1, reloadCrio},
    FixedEntry{"/etc/containers/registries.d"_L1, reloadCrio, Reach::Children},
    FixedEntry{nodePaths::pullSecret, "None"_L1},
    FixedEntry{"/etc/kubernetes/kubelet-ca.crt"_L1, "None"_L1},
    FixedEntry{"/etc/nmstate/openshift"_L1, "None"_L1, Reach::Children},
};

Field writtenPolicy(const ClusterReader &cluster)
{
    const ObjectPtr configuration = cluster.singleton(kinds::machineConfiguration);
    return configuration ? configuration->spec()["nodeDisruptionPolicy"] : Field();
}

bool ignoresPolicies(const ClusterReader &cluster, const Release &release, const Gates &gates)
{
    const QString gate = u"NodeDisruptionPolicy"_s;
    return (release.gates.gates.contains(gate) && !gates.isOn(gate))
        || (cluster.nodePool() && cluster.nodePool()->value["spec"]["management"]["upgradeType"].utf8() == "InPlace");
}

PolicyEntry builtInEntry(const QString &subject, const QStringList &actions, Reach reach = Reach::AllBelow)
{
    return {subject, actionsNamed(actions), {}, reach, subject == nodePaths::registries};
}

/// What is wrong with one action of a list, and how to mend it.
std::optional<std::pair<QString, QString>> faultOfAction(const Value &action, qsizetype actionCount)
{
    const QString name = action["type"].toString();
    const auto type = actionTypeNamed(name);
    if (!type)
        return {{phrase(u"There is no action %1", quoted(name)), phrase(u"Use %1.", alternatives(actionTypeNames()))}};
    if ((type == ActionType::Reboot || type == ActionType::None) && actionCount > 1)
        return {{phrase(u"%1 does not stand alone in its list", name), u"Remove it, or the other actions."_s}};
    for (const ActionType owner : {ActionType::Reload, ActionType::Restart}) {
        const QByteArray block = serviceBlockOf(owner);
        if (type == owner && action[block]["serviceName"].toString().isEmpty())
            return {{phrase(u"%1 names no service", name), phrase(u"Add %1.serviceName.", block)}};
        if (type != owner && action[block].isSet())
            return {{phrase(u"%1 may have no %2 block", name, block), u"Remove the block."_s}};
    }
    return std::nullopt;
}

/// The entry's actions must have been checked.
PolicyEntry writtenEntry(const Field &entry, const QString &subject)
{
    PolicyEntry result{.subject = subject, .place = entry.place()};
    for (const Value &action : entry["actions"]->items()) {
        const ActionType type = actionTypeNamed(action["type"].toString()).value();
        result.actions.append({type, action[serviceBlockOf(type)]["serviceName"].toString()});
    }
    return result;
}

void layOver(const Field &written, const char *key, QList<PolicyEntry> &entries)
{
    const qsizetype defaults = entries.size();
    for (const Field &item : written.items()) {
        const PolicyEntry entry = writtenEntry(item, item[key]->toString());
        if (const auto same = std::ranges::find(entries, entry.subject, &PolicyEntry::subject);
            same - entries.begin() < defaults)
            *same = entry;
        else
            entries.append(entry);
    }
}

bool covers(const PolicyEntry &entry, const QString &path)
{
    if (entry.reach == Reach::Children)
        return folderOf(path) == entry.subject;
    return path == entry.subject
        || (entry.reach == Reach::AllBelow && QDir::cleanPath(path).startsWith(QDir::cleanPath(entry.subject) + u'/'));
}

} // namespace

const PolicyEntry *DisruptionPolicy::forFile(const QString &path) const
{
    const PolicyEntry *closest = nullptr;
    for (const PolicyEntry &entry : files) {
        if (entry.subject.size() > (closest ? closest->subject.size() : 0) && covers(entry, path))
            closest = &entry;
    }
    return closest;
}

const PolicyEntry *DisruptionPolicy::forUnit(const QString &name) const
{
    const auto found = std::ranges::find(units, name, &PolicyEntry::subject);
    return found == units.end() ? nullptr : &*found;
}

NodeActions DisruptionPolicy::combined(NodeActions actions) const
{
    if (hasAction(actions, ActionType::Reboot))
        return {{ActionType::Reboot}};
    actions.removeAll(NodeAction());
    if (actions.isEmpty())
        return {{ActionType::None}};
    // The fixed table knows only a reload and a restart of CRI-O, and the restart comes later in the enum.
    return isFixed ? NodeActions{std::ranges::max(actions, {}, &NodeAction::type)} : actions;
}

DisruptionPolicy disruptionPolicyOf(const ClusterReader &cluster, const Release &release, const Gates &gates)
{
    DisruptionPolicy policy{.sshKeys = {.actions = {{ActionType::None}}},
                            .isFixed = ignoresPolicies(cluster, release, gates),
                            .findings = checkDisruptionPolicy(cluster)};
    if (policy.isFixed) {
        for (const auto &[path, action, reach] : fixedTable)
            policy.files.append(builtInEntry(path, {action}, reach));
        return policy;
    }
    const ChangeFacts &facts = changeFacts(release.version);
    for (const auto &[path, actions] : facts.filePolicies.asKeyValueRange())
        policy.files.append(builtInEntry(path, actions));
    for (const auto &[name, actions] : facts.unitPolicies.asKeyValueRange())
        policy.units.append(builtInEntry(name, actions));
    if (!policy.findings.isEmpty())
        return policy;

    const Field written = writtenPolicy(cluster);
    layOver(written["files"], "path", policy.files);
    layOver(written["units"], "name", policy.units);
    if (const PolicyEntry sshKeys = writtenEntry(written["sshkey"], {}); !sshKeys.actions.isEmpty())
        policy.sshKeys = sshKeys;
    return policy;
}

Findings checkDisruptionPolicy(const ClusterReader &cluster)
{
    const Field policy = writtenPolicy(cluster);
    Findings findings;
    for (const Field &entry : policy["files"].items() + policy["units"].items() + QList{policy["sshkey"]}) {
        if (const Field list = entry["actions"]; list->isSet() && !list->isList())
            findings.append({Rule::PolicyInvalid, list.place(), wrongTypeMessage(list, Value::Type::List)});
        const QList<Field> actions = entry["actions"].items();
        for (const Field &action : actions) {
            if (const auto fault = faultOfAction(action.value(), actions.size())) {
                findings.append({Rule::PolicyInvalid, action.place(),
                                 phrase(u"%1, so none of this policy takes effect and nodes reboot as before. %2",
                                        fault->first, fault->second)});
            }
        }
    }
    return findings;
}

} // namespace slipway
