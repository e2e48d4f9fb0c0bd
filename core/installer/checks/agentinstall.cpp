// Follows installer: pkg/asset/agent/installconfig.go. What the agent-based installer asks of an install-config.
#include "installer/checks/checker.h"
#include "installer/defaults.h"

namespace slipway::installer {
namespace {

void checkAgentPlatform(ConfigChecker &checker)
{
    const Field platforms = checker.config["platform"];
    QByteArray taken = "baremetal vsphere none external";
    if (checker.behaviours.agentTakesNutanix)
        taken += " nutanix";
    if (!checker.platform->exists())
        return;
    if (!checker.isOn(taken))
        checker.refuse(platforms,
                       phrase(u"The agent-config.yaml beside this file makes the install agent-based, which "
                              u"does not work on %1. Use %2, or remove that file.",
                              checker.platform.key(), alternatives(toText(taken).split(u' '))));
    const QByteArray architecture = checker.config["controlPlane"]["architecture"]->utf8();
    if ((architecture == "ppc64le" || architecture == "s390x") && !checker.isOn("none"))
        checker.refuse(platforms, phrase(u"On %1, the agent-based installer has no platform. Use none.", architecture));
    const Field manager = platforms["external"]["cloudControllerManager"];
    if (platforms["external"]["platformName"]->utf8() == "oci" && manager->utf8() != "External")
        checker.refuse(manager,
                       u"Oracle's cloud brings its own controller manager. Set cloudControllerManager to External."_s,
                       setFix(manager, {"External"}));
}

void checkAgentControlPlane(ConfigChecker &checker)
{
    constexpr qint64 mostMasters = 5;
    const InstallerBehaviours &can = checker.behaviours;
    const Field controlPlane = checker.config["controlPlane"];
    const NodeCounts &nodes = checker.nodes;
    const bool takesTwo =
        (nodes.arbiters > 0 && can.agentTakesArbiter) || (controlPlane["fencing"]->exists() && can.agentTakesFencing);
    if (nodes.masters > mostMasters || (nodes.masters == 2 && !takesTwo))
        checker.refuse(controlPlane["replicas"],
                       phrase(u"The agent-based installer of this release makes no control plane of %1 nodes like "
                              u"this. Use 1, 3, 4 or 5.",
                              nodes.masters));
    if (nodes.arbiters > 1 && can.agentTakesOneArbiterOnly)
        checker.refuse(checker.config["arbiter"]["replicas"],
                       u"The agent-based installer takes one arbiter. Set this to 1."_s);
    if (nodes.masters != 1)
        return;
    if (nodes.workers > 0)
        checker.refuse(checker.config["compute"]["replicas"],
                       u"The agent-based installer gives a single node no workers. Set the replicas of compute, which "
                       "are 3 by default, to 0, and add workers later."_s);
    if (checker.platform->exists() && !checker.isOn("none external"))
        checker.refuse(checker.config["platform"],
                       u"The agent-based installer gives a single node no platform. Use none or external."_s);
    if (const Field type = checker.networking["networkType"]; type->utf8() != ovnKubernetes)
        checker.refuse(type, u"The agent-based installer gives a single node only OVNKubernetes. Use that."_s);
}

void warnOfIgnoredFields(ConfigChecker &checker)
{
    const Field &config = checker.config;
    QList<Field> ignored{config["credentialsMode"], config["bootstrapInPlace"]};
    if (config["publish"]->utf8() != "External")
        ignored.append(config["publish"]);
    for (const Field &pool : poolsOf(config)) {
        ignored.append(pool["platform"]);
        if (pool["hyperthreading"]->utf8() == "Disabled")
            ignored.append(pool["hyperthreading"]);
    }
    for (const Field &field : std::as_const(ignored)) {
        if (!field->isZero())
            checker.warn(Rule::InstallConfigIgnored, field,
                         phrase(u"The agent-based installer ignores %1. %2", pathToText(field.path()),
                                field.key() == "hyperthreading" ? "Add the kernel argument nosmt in a MachineConfig."
                                                                : "Remove it."));
    }
}

/// These stand in where agent-config.yaml lists no host.
void checkHostsOfInstallConfig(ConfigChecker &checker)
{
    const Field hosts = checker.config["platform"]["baremetal"]["hosts"];
    if (hosts->isZero())
        return;
    if (!checker.files.agentConfig.config["hosts"]->isZero()) {
        checker.warn(
            Rule::InstallConfigIgnored, hosts,
            u"The installer takes the hosts of agent-config.yaml, and ignores these. Keep one of the lists."_s);
        return;
    }
    QSet<QByteArray> macs;
    for (const Field &host : hosts.items()) {
        const Field mac = host["bootMACAddress"];
        checker.require(mac, u"the MAC address of the interface that the host boots from");
        checkMac(checker, mac);
        checker.checkUnique(mac, macs);
    }
    checkAgentHosts(checker, hosts);
}

} // namespace

void checkAgentInstall(ConfigChecker &checker)
{
    if (!checker.files.isAgentBased)
        return;
    checkAgentPlatform(checker);
    checkAgentControlPlane(checker);
    if (const Field set = checker.config["featureSet"]; !set->isZero() && !checker.behaviours.agentTakesFeatureSets)
        checker.refuse(set,
                       u"The agent-based installer of this release takes no feature set here. Put it into a "
                       "FeatureGate manifest."_s);
    warnOfIgnoredFields(checker);
    checkHostsOfInstallConfig(checker);
}

} // namespace slipway::installer
