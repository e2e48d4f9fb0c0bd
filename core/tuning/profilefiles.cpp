// Follows cluster-node-tuning-operator: pkg/performanceprofile/controller/performanceprofile/components/machineconfig.
#include "tuning/profilefiles.h"

#include "tuning/profileunits.h"

namespace slipway {
namespace {

using PartType = TuningPart::Type;

constexpr QLatin1StringView kubeletPinningPath("/etc/kubernetes/openshift-workload-pinning");

QByteArray crioPinningText(const QByteArray &cpus)
{
    return "\n[crio.runtime.workloads.management]\n"
           "activation_annotation = \"target.workload.openshift.io/management\"\n"
           "annotation_prefix = \"resources.workload.openshift.io\"\n"
           "resources = { \"cpushares\" = 0, \"cpuset\" = \""
        + cpus + "\" }\n";
}

QByteArray kubeletPinningText(const QByteArray &cpus)
{
    return "\n{\n  \"management\": {\n    \"cpuset\": \"" + cpus + "\"\n  }\n}\n";
}

QByteArray runtimesText(const PerformanceProfile &profile)
{
    const TuningFacts &facts = profile.facts();
    QByteArray text = "[crio.runtime]\ninfra_ctr_cpuset = \"" + profile.cpuField(CpuUse::Reserved)->utf8() + "\"\n";
    QByteArrayList features{"cpu-load-balancing", "cpu-quota", "irq-load-balancing", "cpu-c-states",
                            "cpu-freq-governor"};
    if (profile.sharesCpus()) {
        text += "shared_cpuset = \"" + profile.cpuField(CpuUse::Shared)->utf8() + "\"\n";
        features.append("cpu-shared");
    }
    if (facts.setsMinimumGoThreads)
        text += "min_injected_gomaxprocs = 4\n";
    text += "\n[crio.runtime.runtimes.high-performance]\ninherit_default_runtime = true\n";
    if (facts.setsExecAffinity && profile.annotation("exec-cpu-affinity")->utf8() != "disable")
        text += "exec_cpu_affinity = \"first\"\n";
    if (facts.setsExecAffinity)
        text += "default_annotations = {\"run.oci.systemd.subgroup\" = \"\"}\n";
    return text + "allowed_annotations = [\"" + features.join(".crio.io\", \"") + ".crio.io\"]\n";
}

QByteArray packetSteeringRules()
{
    const QByteArray start = R"(TAG+="systemd", PROGRAM="/bin/systemd-escape --path --template=update-rps@.service )"
                             R"($env{DEVPATH}", ENV{SYSTEMD_WANTS}="%c")";
    return R"(SUBSYSTEM=="queues", ACTION=="add", ENV{DEVPATH}=="/devices/pci*/queues/rx*", )" + start + '\n'
        + R"(SUBSYSTEM=="net", ACTION=="move", ENV{DEVPATH}!="/devices/virtual/net/*", )" + start + '\n';
}

/// The field that turns receive packet steering on, if one does.
std::optional<Field> packetSteeringOf(const PerformanceProfile &profile)
{
    const TuningFacts &facts = profile.facts();
    Field wish = profile.annotation("enable-rps");
    if (wish->utf8() == "true" || (wish->utf8() == "enable" && !facts.rpsFollowsRealTimeHint))
        return wish;
    const bool isTurnedOff = facts.rpsAnnotationTurnsOff && wish->utf8() == "false";
    if (facts.rpsFollowsRealTimeHint && !isTurnedOff && profile.hasRealTimeHint())
        return profile.hint("realTime");
    return std::nullopt;
}

class PartList
{
public:
    explicit PartList(const PerformanceProfile &profile)
        : m_profile(profile)
        , m_spec(profile.spec())
        , m_reserved(profile.cpuField(CpuUse::Reserved))
        , m_ovsDpdk(profile.cpuField(CpuUse::OvsDpdk))
    {
    }

    QList<TuningPart> make()
    {
        const std::optional<Field> steering = packetSteeringOf(m_profile);
        addScript("hugepages-allocation", m_spec["hugepages"]);
        if (steering)
            addScript("set-rps-mask", *steering);
        addScript("set-cpus-offline", m_profile.cpuField(CpuUse::Offlined));
        addScript("clear-irqbalance-banned-cpus", m_spec);
        add(PartType::File, u"/etc/crio/crio.conf.d/99-runtimes.conf"_s, runtimesText(m_profile), m_reserved);
        if (steering)
            addPacketSteering(*steering);
        addHugePages();
        addCpuSets();
        addFixed(PartType::Unit, u"ocp-tuned-one-shot.service"_s, tunedOneShotUnit(), m_spec);
        addOpenVSwitch();
        if (m_profile.facts().setsStalldBackend) {
            addFixed(PartType::File, u"/etc/sysconfig/stalld-backend"_s, "BE=\"-b sched_debug\"\n", m_spec);
            addFixed(PartType::File, u"/etc/systemd/system/stalld.service.d/stalld-backend.conf"_s,
                     "[Service]\nEnvironmentFile=/etc/sysconfig/stalld-backend\n", m_spec);
        }
        if (m_profile.sharesCpus())
            addFixed(PartType::File, u"/etc/kubernetes/openshift-workload-mixed-cpus"_s,
                     "\n{\n  \"shared_cpus\": {\n     \"containers_limit\": 256\n  }\n}",
                     m_profile.cpuField(CpuUse::Shared));
        if (!m_ovsDpdk->isZero())
            addOvsDpdk();
        return m_parts;
    }

private:
    void add(PartType type, const QString &name, const QByteArray &text, const Field &cause)
    {
        m_parts.append({type, name, text, cause.place()});
    }

    void addFixed(PartType type, const QString &name, const QByteArray &text, const Field &cause)
    {
        m_parts.append({type, name, text, cause.place(), true});
    }

    void addScript(const char *name, const Field &cause) { addFixed(PartType::Script, scriptPath(name), {}, cause); }

    void addPacketSteering(const Field &cause)
    {
        add(PartType::File, u"/etc/sysctl.d/99-default-rps-mask.conf"_s,
            "net.core.rps_default_mask = " + m_profile.cpus(CpuUse::Reserved).toMask().toUtf8() + '\n', m_reserved);
        if (m_profile.annotation("enable-physical-dev-rps")->utf8() == "true")
            return;
        addFixed(PartType::File, u"/etc/udev/rules.d/99-netdev-physical-rps.rules"_s, packetSteeringRules(), cause);
        addFixed(PartType::TemplateUnit, u"update-rps@.service"_s, packetSteeringUnit(), cause);
    }

    /// Pages without a node are kernel arguments instead.
    void addHugePages()
    {
        for (const Field &page : m_spec["hugepages"]["pages"].items()) {
            if (!page["node"]->isSet())
                continue;
            const qint64 size = kilobytesOfPage(page["size"]->utf8());
            const qint64 node = page["node"]->toInteger();
            add(PartType::Unit, phrase(u"hugepages-allocation-%1kB-NUMA%2.service", size, node),
                hugePagesUnit(page["count"]->toInteger(), size, node), page);
        }
    }

    void addCpuSets()
    {
        if (m_profile.context.isPartitioned) {
            add(PartType::File, u"/etc/crio/crio.conf.d/99-workload-pinning.conf"_s,
                crioPinningText(m_reserved->utf8()), m_reserved);
            add(PartType::File, kubeletPinningPath, kubeletPinningText(m_reserved->utf8()), m_reserved);
        }
        addFixed(PartType::Unit, u"cpuset-configure.service"_s, cpusetUnit(), m_reserved);
        addScript("cpuset-configure", m_reserved);
        if (const Field offlined = m_profile.cpuField(CpuUse::Offlined); offlined->isSet())
            add(PartType::Unit, u"set-cpus-offline.service"_s, offlineUnit(m_profile.cpus(CpuUse::Offlined)), offlined);
        add(PartType::Unit, u"clear-irqbalance-banned-cpus.service"_s, irqBalanceUnit(m_profile.cpus(CpuUse::OvsDpdk)),
            m_ovsDpdk->isZero() ? m_spec : m_ovsDpdk);
    }

    void addOpenVSwitch()
    {
        addFixed(PartType::File, u"/etc/systemd/system/ovs.slice"_s, "[Unit]\n\n[Slice]\n", m_spec);
        for (const QByteArrayView service : {"openvswitch", "ovs-vswitchd", "ovsdb-server"}) {
            const QString path = phrase(u"/etc/systemd/system/%1.service.d/01-use-ovs-slice.conf", service);
            const QByteArray text = "[Service]\nSlice=ovs.slice\n";
            if (service == "ovs-vswitchd" && !m_ovsDpdk->isZero())
                add(PartType::File, path,
                    text + "Delegate=cpuset cpu pids\nEnvironment=OVS_DPDK_CPUS=" + m_ovsDpdk->utf8() + '\n',
                    m_ovsDpdk);
            else
                add(PartType::File, path, text, m_spec);
        }
        addFixed(PartType::File, u"/var/lib/ovn-ic/etc/enable_dynamic_cpu_affinity"_s,
                 "# OVN-Kubernetes looks only for a file that is not empty.\n", m_spec);
    }

    void addOvsDpdk()
    {
        const bool isIsolated = m_profile.annotation("cpu-load-balancing-ovs-dpdk")->utf8().toLower() == "disable";
        add(PartType::Script, scriptPath("ovs-dpdk-cpus-configure"),
            m_ovsDpdk->utf8() + (isIsolated ? " isolated" : " member"), m_ovsDpdk);
        addFixed(PartType::Unit, u"ovs-dpdk-cpus-configure.service"_s, ovsDpdkUnit(), m_ovsDpdk);
    }

    const PerformanceProfile &m_profile;
    Field m_spec;
    Field m_reserved;
    Field m_ovsDpdk;
    QList<TuningPart> m_parts;
};

} // namespace

QList<TuningPart> partsOf(const PerformanceProfile &profile)
{
    return PartList(profile).make();
}

QList<TuningPart> emptyPinningParts(const Place &cause)
{
    return {{PartType::File, kubeletPinningPath, kubeletPinningText({}), cause},
            {PartType::File, u"/etc/crio/crio.conf.d/01-workload-pinning-default.conf"_s, crioPinningText({}), cause}};
}

Field kernelTypeOf(const Object &profile)
{
    const Field spec = profile.spec();
    if (const Field realTime = spec["realTimeKernel"]["enabled"]; realTime->toBool())
        return realTime.holding("realtime");
    if (const Field pageSize = spec["kernelPageSize"]; pageSize->utf8() == "64k")
        return pageSize.holding("64k-pages");
    return spec.holding("default");
}

qint64 kilobytesOfPage(const QByteArray &size)
{
    constexpr int bitsPerSuffix = 10;
    const qsizetype suffix = size.isEmpty() ? -1 : QByteArrayView("kMG").indexOf(size.back());
    return suffix < 0 ? 0 : qint64{size.chopped(1).toUShort()} << (bitsPerSuffix * suffix);
}

} // namespace slipway
