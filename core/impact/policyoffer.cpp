#include "impact/policyoffer.h"

#include "editing/cleaning.h"
#include "host/disk.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

struct KnownReader {
    QLatin1StringView path; ///< A file, or a folder with all below it.
    QLatin1StringView action;
};

/// The actions that make RHCOS services read their files again.
constexpr std::array knownReaders{
    KnownReader{"/etc/chrony.conf"_L1, "Restart:chronyd.service"_L1},
    KnownReader{"/etc/chrony.d"_L1, "Restart:chronyd.service"_L1},
    KnownReader{"/etc/chrony.keys"_L1, "Restart:chronyd.service"_L1},
    KnownReader{"/etc/containers/registries.conf.d"_L1, "Reload:crio.service"_L1},
    KnownReader{"/etc/issue.d"_L1, "None"_L1},
    KnownReader{"/etc/motd"_L1, "None"_L1},
    KnownReader{"/etc/motd.d"_L1, "None"_L1},
    KnownReader{"/etc/multipath.conf"_L1, "Reload:multipathd.service"_L1},
    KnownReader{"/etc/NetworkManager/conf.d"_L1, "Reload:NetworkManager.service"_L1},
    KnownReader{"/etc/profile.d"_L1, "None"_L1},
    KnownReader{"/etc/ssh/sshd_config"_L1, "Reload:sshd.service"_L1},
    KnownReader{"/etc/ssh/sshd_config.d"_L1, "Reload:sshd.service"_L1},
    KnownReader{"/etc/sysctl.d"_L1, "Restart:systemd-sysctl.service"_L1},
    KnownReader{"/etc/systemd/journald.conf"_L1, "Restart:systemd-journald.service"_L1},
    KnownReader{"/etc/systemd/journald.conf.d"_L1, "Restart:systemd-journald.service"_L1},
};

NodeActions suggestedActions(const NodeChange &change)
{
    if (change.subject == NodeChange::Subject::Unit) {
        const bool canRestart =
            change.after.exists() && !change.after["mask"].toBool() && change.after["enabled"] != Value(false);
        return NodeActions{{NodeAction::Type::DaemonReload}}
        + (canRestart ? NodeActions{{NodeAction::Type::Restart, change.name}} : NodeActions());
    }
    const auto reader =
        std::ranges::find_if(knownReaders, [&](const KnownReader &each) { return isWithin(change.name, each.path); });
    return reader == knownReaders.end() ? NodeActions() : actionsNamed({reader->action});
}

/// The operator's generated files are made to be applied by a reboot, so no policy is offered for them.
bool canBeSpared(const NodeChange &change)
{
    if (change.policy)
        return !hasAction(change.policy->actions, NodeAction::Type::Reboot);
    return change.subject != NodeChange::Subject::Field && change.name != nodePaths::kubeletConf
        && change.source.place.object.is(kinds::machineConfig);
}

Value newMachineConfiguration()
{
    return Value::map({{"apiVersion", "operator.openshift.io/v1"},
                       {"kind", "MachineConfiguration"},
                       {"metadata", Value::map({{"name", "cluster"}})},
                       {"spec", Value::map({{"managementState", "Managed"}})}});
}

} // namespace

QList<ProposedPolicy> missingPolicies(const Impact &impact)
{
    constexpr qsizetype mostEntriesTheApiTakes = 50;
    QList<ProposedPolicy> proposals;
    if (impact.after.cluster->topology == Topology::Hosted || impact.daemon.policy.isFixed
        || !impact.daemon.policy.findings.isEmpty())
        return proposals;
    for (const PoolImpact &pool : impact.pools) {
        const Transition &transition = pool.transition;
        if (!transition.reboots() || !std::ranges::all_of(transition.changes, canBeSpared))
            continue;
        for (const NodeChange &change : transition.changes) {
            if (!change.policy && !std::ranges::contains(proposals, change.name, &ProposedPolicy::name))
                proposals.append({change.subject, change.name, suggestedActions(change)});
            if (proposals.size() > mostEntriesTheApiTakes)
                return {};
        }
    }
    return proposals;
}

QString policyHintFor(const Impact &impact)
{
    QStringList names;
    for (const ProposedPolicy &proposal : missingPolicies(impact))
        names.append(proposal.name);
    return names.isEmpty() ? QString()
                           : phrase(u"Nodes reboot only because no disruption policy covers %1.", listed(names, 2));
}

Result<FileEdit> addPolicies(const Cluster &cluster, const QList<ProposedPolicy> &proposals)
{
    const ObjectPtr existing = cluster.singleton(kinds::machineConfiguration);
    Value manifest = existing ? withoutClusterFields(*existing) : newMachineConfiguration();
    QList<ValueChange> changes;
    for (const auto &[subject, name, actions] : proposals) {
        const bool isUnit = subject == NodeChange::Subject::Unit;
        Value::Items listedActions;
        for (const NodeAction &action : actions)
            listedActions.append(action.toValue());
        const Value entry = Value::map({{isUnit ? "name" : "path", name}, {"actions", Value::list(listedActions)}});
        const FieldPath list{"spec", "nodeDisruptionPolicy", isUnit ? "units" : "files"};
        const qsizetype count = valueAt(manifest, list).items().size();
        changes.append(count > 0 ? ValueChange{list + FieldPath{count}, entry}
                                 : ValueChange{list, Value::list({entry})});
        manifest = withValueAt(manifest, changes.last().path, changes.last().value);
    }
    if (existing && existing->origin != Object::Origin::Dump)
        return editObject(cluster, *existing, changes);
    return addManifest(cluster, u"disruption-policy"_s, {manifest});
}

} // namespace slipway
