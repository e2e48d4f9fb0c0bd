// Follows cluster-node-tuning-operator: pkg/performanceprofile/controller/performanceprofile/components/tuned, and
// assets/performanceprofile/tuned. A user's Tuned can replace any key, so the names of the keys matter too.
#include "tuning/profiletuned.h"

namespace slipway {
namespace {

/// Writes the `[bootloader]` sections of one PerformanceProfile.
class ArgumentWriter
{
public:
    explicit ArgumentWriter(const PerformanceProfile &profile)
        : m_profile(profile)
        , m_spec(profile.spec())
        , m_isolated(profile.cpuField(CpuUse::Isolated))
        , m_realTime(profile.hint("realTime"))
        , m_highPower(profile.hint("highPowerConsumption"))
        , m_isRealTime(profile.hasRealTimeHint())
        , m_isHighPower(m_highPower->toBool())
    {
    }

    TunedOptions forAll();
    TunedOptions forIntel();
    TunedOptions forAmd();
    TunedOptions forArm();

private:
    void add(const QByteArray &name, const QByteArray &text, const Field &cause)
    {
        m_lastKey = "cmdline_" + name;
        m_options.set(m_lastKey, text, cause.place());
    }

    void addPowerState(const QByteArray &driver, const QByteArray &usual);
    void addHugePages();
    void addAdditional();

    const PerformanceProfile &m_profile;
    Field m_spec;
    Field m_isolated;
    Field m_realTime;
    Field m_highPower;
    bool m_isRealTime;
    bool m_isHighPower;
    TunedOptions m_options;
    QByteArray m_lastKey;
};

TunedOptions ArgumentWriter::forAll()
{
    const bool alwaysStopsTicks = m_profile.facts().alwaysStopsTicks;
    add("cpu_part",
        "+nohz=on rcu_nocbs=${isolated_cores} tuned.non_isolcpus=${not_isolated_cpumask} "
        "systemd.cpu_affinity=${not_isolated_cores_expanded}",
        m_isolated);
    if (alwaysStopsTicks) {
        add("cpu_part_nohzfull", "+nohz_full=${isolated_cores}", m_isolated);
        add("cpu_tuning", "+skew_tick=1", m_spec);
    }
    add("iommu", {}, m_spec);
    if (const Field balances = m_spec["cpu"]["balanceIsolated"]; balances.value() == Value(false))
        add("isolation", "+isolcpus=domain,managed_irq,${isolated_cores}", balances);
    else
        add("isolation", "+isolcpus=managed_irq,${isolated_cores}", m_isolated);
    if (m_isRealTime) {
        if (!alwaysStopsTicks)
            add("realtime_nohzfull", "+nohz_full=${isolated_cores}", m_isolated);
        add("realtime_nosoftlookup", "+nosoftlockup", m_realTime);
        add("realtime_common", alwaysStopsTicks ? "+rcutree.kthread_prio=11" : "+skew_tick=1 rcutree.kthread_prio=11",
            m_realTime);
    }
    if (m_isHighPower)
        add("power_performance", {}, m_highPower);
    if (m_isHighPower && m_isRealTime)
        add("idle_poll", {}, m_highPower);
    addHugePages();
    if (const CpuSet ovsDpdk = m_profile.cpus(CpuUse::OvsDpdk); !ovsDpdk.isEmpty()) {
        const CpuSet others = m_profile.namedCpus() - m_profile.cpus(CpuUse::Offlined) - ovsDpdk;
        add("irqaffinity", "+irqaffinity=" + others.toString().toUtf8(), m_profile.cpuField(CpuUse::OvsDpdk));
    }
    addAdditional();
    return m_options;
}

void ArgumentWriter::addHugePages()
{
    const Field defaultSize = m_spec["hugepages"]["defaultHugepagesSize"];
    if (!defaultSize->isZero())
        add("hugepages", "+ default_hugepagesz=" + defaultSize->utf8(), defaultSize);
    // Without a default size the operator writes no key, and the pages continue the value of the key before.
    TunedOption option = m_options.find(m_lastKey);
    std::optional<Place> smallOnNode;
    bool hasSmallWithoutNode = false;
    for (const Field &page : m_spec["hugepages"]["pages"].items()) {
        const QByteArray size = page["size"]->utf8();
        if (page["node"]->isSet()) {
            smallOnNode = size == "2M" ? smallOnNode.value_or(page["size"].place()) : smallOnNode;
            continue;
        }
        hasSmallWithoutNode |= size == "2M";
        option.value.append({"hugepagesz=" + size, page["size"].place()});
        option.value.append({"hugepages=" + QByteArray::number(page["count"]->toInteger()), page["count"].place()});
    }
    // The kernel must hear of a size at boot for a unit to allocate it later.
    if (smallOnNode && !hasSmallWithoutNode && defaultSize->utf8() == "1G")
        option.value.append({"hugepagesz=2M hugepages=0", *smallOnNode});
    m_options.set(option);
}

void ArgumentWriter::addAdditional()
{
    const Field additional = m_spec["additionalKernelArgs"];
    TunedOption option{"cmdline_additionalArg", {{"+", additional.place()}}};
    for (const Field &argument : additional.items())
        option.value.append({argument->utf8(), argument.place()});
    if (option.value.size() > 1)
        m_options.set(option);
}

void ArgumentWriter::addPowerState(const QByteArray &driver, const QByteArray &usual)
{
    if (const Field perPod = m_profile.hint("perPodPowerManagement"); perPod->toBool())
        add("pstate", driver + "=passive", perPod);
    else if (const Field frequencies = m_spec["hardwareTuning"]; frequencies->isSet())
        add("pstate", driver + "=active", frequencies);
    else
        add("pstate", driver + '=' + usual, perPod);
}

TunedOptions ArgumentWriter::forIntel()
{
    static const QByteArrayList order =
        "cpu_part iommu_intel isolation realtime_nohzfull realtime_intel realtime_nosoftlookup realtime_intel_nmi "
        "realtime_common power_performance power_performance_intel idle_poll idle_poll_intel hugepages pstate"_ba.split(
            ' ');
    for (const QByteArray &name : m_profile.facts().fixesIntelOrder ? order : QByteArrayList())
        add(name, {}, m_spec);
    add("iommu_intel", "intel_iommu=on iommu=pt", m_spec);
    if (m_isRealTime) {
        add("realtime_intel", "tsc=reliable", m_realTime);
        add("realtime_intel_nmi", "nmi_watchdog=0 mce=off", m_realTime);
    }
    if (m_isHighPower)
        add("power_performance_intel", "processor.max_cstate=1 intel_idle.max_cstate=0", m_highPower);
    if (m_isHighPower && m_isRealTime)
        add("idle_poll_intel", "idle=poll", m_highPower);
    addPowerState("intel_pstate", "${f:intel_recommended_pstate}");
    return m_options;
}

TunedOptions ArgumentWriter::forAmd()
{
    add("iommu_amd", "iommu=pt", m_spec);
    addPowerState("amd_pstate", "guided");
    if (m_isRealTime)
        add("realtime_amd", "tsc=reliable nmi_watchdog=0 mce=off", m_realTime);
    if (m_isHighPower)
        add("power_performance_amd", "processor.max_cstate=1", m_highPower);
    if (m_isHighPower && m_isRealTime)
        add("idle_poll_amd", "idle=poll", m_highPower);
    return m_options;
}

TunedOptions ArgumentWriter::forArm()
{
    if (m_profile.facts().armBypassesIommu)
        add("iommu_arm", "iommu.passthrough=1", m_spec);
    return m_options;
}

} // namespace

QList<TunedProfile> tunedProfilesOf(const PerformanceProfile &profile)
{
    const Place whole = profile.spec().place();
    const auto named = [&](const QString &prefix, const TunedOptions &bootloader) {
        return TunedProfile{tunedNameOf(prefix + profile.object->name), whole, {{"bootloader", bootloader}}};
    };
    const TunedProfile intel = named(u"intel-x86-"_s, ArgumentWriter(profile).forIntel());
    const TunedProfile amd = named(u"amd-x86-"_s, ArgumentWriter(profile).forAmd());
    const TunedProfile arm = named(u"arm-aarch64-"_s, ArgumentWriter(profile).forArm());

    TunedProfile main = named({}, ArgumentWriter(profile).forAll());
    main.sections["main"].set("include", "openshift-node,cpu-partitioning", whole);
    const CpuSet isolated = profile.cpus(CpuUse::Isolated) | profile.cpus(CpuUse::OvsDpdk);
    main.sections["variables"].set("isolated_cores", isolated.toString().toUtf8(), whole);
    main.includeByProcessor = {{Processor::Intel, intel.name},
                               {Processor::IntelSkylake, intel.name},
                               {Processor::Amd, amd.name},
                               {Processor::Arm, arm.name}};
    return {main, named(u"rt-"_s, {}), intel, amd, arm};
}

} // namespace slipway
