// Follows cluster-node-tuning-operator: pkg/performanceprofile/controller/performanceprofile/components/machineconfig.
#include "tuning/profileunits.h"

#include <QRegularExpression>

namespace slipway {
namespace {

constexpr const char *beforeKubelet = "Before=kubelet.service";
constexpr const char *runsOnce = "Type=oneshot";
constexpr const char *remains = "RemainAfterExit=true";
constexpr const char *atBoot = "WantedBy=multi-user.target";

QByteArray unitText(const QByteArrayList &unit, const QByteArrayList &service, const QByteArrayList &install)
{
    const auto section = [](const QByteArray &name, const QByteArrayList &lines) -> QByteArray {
        return '[' + name + "]\n" + (lines + QByteArrayList{""}).join('\n');
    };
    const QByteArray text = section("Unit", unit) + '\n' + section("Service", service);
    return install.isEmpty() ? text : text + '\n' + section("Install", install);
}

QByteArray startsScript(const char *name)
{
    return "ExecStart=" + scriptPath(name).toUtf8();
}

QByteArray environment(const char *name, const QString &value)
{
    return phrase(u"Environment=%1=%2", name, value).toUtf8();
}

QByteArray tunedContainerCommand()
{
    QByteArrayList words{"ExecStart=-/usr/bin/podman run --rm --name openshift-tuned --privileged",
                         "--authfile /var/lib/kubelet/config.json --net=host --pid=host",
                         "--security-opt label=disable --log-driver=none"};
    const auto mount = [&](const char *path, const char *below, const char *access) {
        words.append(phrase(u"--volume %1:%2%1:rslave%3", path, below, access).toUtf8());
    };
    mount("/var/lib/kubelet", "", ",ro");
    for (const char *path : {"/var/lib/ocp-tuned", "/var/lib/tuned"})
        mount(path, "/host", "");
    for (const char *path : {"/etc/modprobe.d", "/etc/sysconfig"})
        mount(path, "", "");
    for (const char *path : {"/etc/sysctl.d", "/etc/sysctl.conf"})
        mount(path, "", ",ro");
    for (const char *path : {"/etc/systemd", "/run/tuned", "/run/systemd", "/sys"})
        mount(path, "", "");
    words.append(R"(--entrypoint '["/usr/bin/cluster-node-tuning-operator","ocp-tuned","--in-cluster=false",)"
                 R"("--one-shot=true","-v=1"]' $NTO_IMAGE)");
    return words.join(" \\\n    ");
}

} // namespace

QString scriptPath(const char *name)
{
    return phrase(u"/usr/local/bin/%1.sh", name);
}

QByteArray cpusetUnit()
{
    return unitText({beforeKubelet, "After=crio.service"}, {runsOnce, startsScript("cpuset-configure")},
                    {"WantedBy=multi-user.target crio.service"});
}

QByteArray hugePagesUnit(qint64 count, qint64 kilobytes, qint64 numaNode)
{
    return unitText({beforeKubelet},
                    {environment("HUGEPAGES_COUNT", toText(count)), environment("HUGEPAGES_SIZE", toText(kilobytes)),
                     environment("NUMA_NODE", toText(numaNode)), runsOnce, remains,
                     startsScript("hugepages-allocation")},
                    {atBoot});
}

QByteArray irqBalanceUnit(const CpuSet &ovsDpdk)
{
    static const QRegularExpression padding(u"\\A0+|,"_s);
    QByteArrayList service{runsOnce, remains, startsScript("clear-irqbalance-banned-cpus")};
    if (!ovsDpdk.isEmpty())
        service.append(environment("OVS_DPDK_CPUS", ovsDpdk.toMask().remove(padding)));
    return unitText({beforeKubelet, "Before=irqbalance.service"}, service, {atBoot});
}

QByteArray offlineUnit(const CpuSet &offlined)
{
    return unitText({beforeKubelet},
                    {environment("OFFLINE_CPUS", joinedByCommas(offlined.toList())), runsOnce, remains,
                     startsScript("set-cpus-offline")},
                    {atBoot});
}

QByteArray ovsDpdkUnit()
{
    return unitText({"Requires=ovs-vswitchd.service", beforeKubelet, "After=ovs-vswitchd.service"},
                    {runsOnce, remains, startsScript("ovs-dpdk-cpus-configure")}, {atBoot});
}

QByteArray packetSteeringUnit()
{
    return unitText({}, {runsOnce, startsScript("set-rps-mask") + " %I 0"}, {});
}

QByteArray tunedOneShotUnit()
{
    return unitText({"After=firstboot-osupdate.target systemd-sysctl.service network.target polkit.service",
                     "Requires=kubelet-dependencies.target", "Before=kubelet-dependencies.target",
                     "ConditionPathExists=/var/lib/ocp-tuned/image.env"},
                    {runsOnce, "Restart=on-failure", "RestartSec=5s",
                     "ExecReload=/bin/pkill --signal HUP --pidfile /run/tuned/tuned.pid",
                     R"(ExecStartPre=/bin/bash -c "mkdir -p /run/tuned")", tunedContainerCommand(),
                     "ExecStart=/usr/bin/true", "Environment=PODMAN_SYSTEMD_UNIT=%n",
                     "EnvironmentFile=/etc/mco/proxy.env", "EnvironmentFile=-/var/lib/ocp-tuned/image.env",
                     "ExecStop=/usr/bin/podman stop -t 20 --ignore openshift-tuned",
                     "ExecStopPost=/usr/bin/podman rm -f --ignore openshift-tuned"},
                    {"RequiredBy=kubelet-dependencies.target"});
}

} // namespace slipway
