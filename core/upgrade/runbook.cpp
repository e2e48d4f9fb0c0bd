#include "upgrade/runbook.h"

#include "upgrade/acks.h"

#include <QRegularExpression>

#include <algorithm>

namespace slipway {
namespace {

using StepType = RunbookStep::Type;

/// One word for a shell, whatever a manifest has in it.
QString shellWord(QString text)
{
    static const QRegularExpression plain(uR"(\A\w[\w.-]*\z)"_s);
    return plain.match(text).hasMatch() ? text : phrase(u"'%1'", text.replace(u'\'', u"'\\''"_s));
}

bool isEus(Version release)
{
    return release.major == 4 && release.minor % 2 == 0;
}

/// A paused pool falls two minors behind, which is the most that is supported. Nodes that lag already cannot.
bool haveNodesCaughtUp(const Upgrade &upgrade)
{
    return std::ranges::none_of(upgrade.origin.cluster->all(kinds::node), [&](const ObjectPtr &node) {
        const QString reported = node->value["status"]["nodeInfo"]["kubeletVersion"].toString();
        const std::optional<Version> version = leadingVersion(reported.mid(reported.startsWith(u'v') ? 1 : 0));
        return version && version < upgrade.origin.release.kubernetes;
    });
}

class RunbookWriter
{
public:
    explicit RunbookWriter(const Upgrade &upgrade)
        : m_upgrade(upgrade)
        , m_isHosted(upgrade.origin.cluster->topology == Topology::Hosted)
    {
        for (const PoolImpact &pool : upgrade.impact.pools) {
            const bool isControlPlane = pool.name == u"master" || pool.name == u"arbiter";
            if (m_isHosted || isControlPlane || pool.nodeCount == 0)
                continue;
            m_pausable.append(pool.name);
            m_pausableNodes += pool.nodeCount.value_or(0);
            if (pool.rollout && pool.rollout->isPaused)
                m_paused.append(pool.name);
        }
    }

    Runbook write()
    {
        addBlockers();
        addPins();
        const QList<Hop> &hops = m_upgrade.hops;
        qsizetype pairs = 0;
        for (qsizetype index = 0; index < hops.size(); ++index) {
            const bool startsPair = !m_pausable.isEmpty() && index + 1 < hops.size() && isEus(hops[index].from)
                && isEus(hops[index + 1].to) && (index > 0 || haveNodesCaughtUp(m_upgrade));
            if (startsPair) {
                addControlPlaneOnly(hops[index], hops[index + 1]);
                ++index;
                ++pairs;
            } else {
                addHop(hops[index], u"stable-"_s + hops[index].to.toString());
            }
        }
        if (!m_paused.isEmpty())
            addUnpause(m_paused);
        return {m_steps, describeSaving(pairs)};
    }

private:
    void addBlockers()
    {
        for (const Finding &finding : errorsOf(m_upgrade.findings)) {
            if (finding.rule != Rule::UpgradeAdminAck)
                m_steps.append({StepType::Blocker, u"Remove a blocker"_s, finding.message, {}, finding.place});
        }
    }

    void addPins()
    {
        QStringList adopting;
        QStringList holding;
        for (const PoolUpgrade &pool : m_upgrade.pools) {
            if (!pool.adopted().isEmpty())
                adopting.append(pool.name);
            for (const Pin &pin : pool.pins | std::views::filter(&Pin::holds))
                holding.append(pin.object->title());
            // A pin may also be a key in a KubeletConfig that the pool has anyway.
            for (const DefaultChange &change : pool.defaults) {
                if (isKeptByKubeletConfig(change))
                    holding.append(change.place.object.title());
            }
        }
        holding.removeDuplicates();
        if (!adopting.isEmpty()) {
            m_steps.append({StepType::Pin, phrase(u"Decide on the new kubelet defaults of %1", listed(adopting, 3)),
                            u"Test your workloads with them, or write pins and apply those first."_s});
        }
        if (!holding.isEmpty()) {
            m_steps.append({StepType::Pin,
                            u"Apply the pins"_s,
                            phrase(u"Apply %1, and wait until the pools have updated.", listed(holding)),
                            {u"oc get machineconfigpools"_s}});
        }
    }

    bool isKeptByKubeletConfig(const DefaultChange &change) const
    {
        const ObjectId &id = change.place.object;
        const ObjectPtr object = id.isNull() ? nullptr : m_upgrade.origin.cluster->find(id);
        if (change.state() != DefaultChange::State::Kept || !object || !object->isUsers()
            || !object->is(kinds::kubeletConfig))
            return false;
        const Value &spec = object->value["spec"];
        const QByteArray key = change.field.section(u'.', 0, 0).toUtf8();
        return spec["kubeletConfig"][key].exists() || spec[key].exists();
    }

    void addControlPlaneOnly(const Hop &first, const Hop &second)
    {
        QStringList unpaused = m_pausable;
        unpaused.removeIf([this](const QString &name) { return m_paused.contains(name); });
        if (!unpaused.isEmpty()) {
            m_steps.append({StepType::Pause, phrase(u"Pause %1", listed(unpaused, 3)),
                            phrase(u"Only the control plane goes through %1, so these nodes reboot once for two hops.",
                                   first.to.toString()),
                            pauseCommands(unpaused, true)});
        }
        for (const Hop *hop : {&first, &second})
            addHop(*hop, u"eus-"_s + second.to.toString());
        addUnpause(m_pausable);
    }

    void addUnpause(const QStringList &pools)
    {
        m_steps.append({StepType::Unpause, phrase(u"Unpause %1", listed(pools, 3)),
                        u"Their nodes now take the new release, and reboot. Wait until every pool has updated."_s,
                        pauseCommands(pools, false) << u"oc get machineconfigpools"_s});
        m_paused.clear();
    }

    void addHop(const Hop &hop, const QString &channel)
    {
        const QString to = hop.to.toString();
        for (const QString &key : acksToGive(hop.acks, *m_upgrade.origin.cluster)) {
            m_steps.append({StepType::Acknowledgement,
                            u"Acknowledge "_s + key,
                            phrase(u"Read what %1 changes. The cluster waits for an administrator's word.", to),
                            {phrase(uR"(oc -n openshift-config patch configmap admin-acks --type merge )"
                                    uR"(--patch '{"data":{"%1":"true"}}')",
                                    key)}});
        }
        if (m_isHosted) {
            m_steps.append(
                {StepType::Hop, u"Upgrade to "_s + to,
                 u"Set spec.release.image of the HostedCluster, wait for it, then set that of each NodePool."_s});
            return;
        }
        m_steps.append(
            {StepType::Hop,
             u"Upgrade to "_s + to,
             u"Check the update's known risks, start it, and wait until the cluster reports the new version."_s,
             {u"oc adm upgrade channel "_s + channel, u"oc adm upgrade"_s, u"oc adm upgrade --to-latest"_s,
              u"oc get clusterversion"_s}});
    }

    static QStringList pauseCommands(const QStringList &pools, bool isPaused)
    {
        QStringList commands;
        for (const QString &pool : pools) {
            commands.append(phrase(uR"(oc patch machineconfigpool %1 --type merge --patch '{"spec":{"paused":%2}}')",
                                   shellWord(pool), isPaused ? "true" : "false"));
        }
        return commands;
    }

    QString describeSaving(qsizetype pairs) const
    {
        if (pairs == 0)
            return {};
        return phrase(u"Pausing %1 saves %2.", listed(m_pausable, 3),
                      m_pausableNodes > 0 ? counted(pairs * m_pausableNodes, u"node reboot")
                                          : counted(pairs, u"reboot") + u" of each node"_s);
    }

    const Upgrade &m_upgrade;
    const bool m_isHosted;
    QStringList m_pausable;
    QStringList m_paused; ///< At the step that is being written.
    qsizetype m_pausableNodes = 0;
    QList<RunbookStep> m_steps;
};

} // namespace

Runbook runbookOf(const Upgrade &upgrade)
{
    return RunbookWriter(upgrade).write();
}

} // namespace slipway
