#include "tuning/hardware.h"

#include "kube/quantity.h"

#include <algorithm>

namespace slipway {
namespace {

/// Node Feature Discovery labels a Node with its processor's maker, but not with the generation.
bool isLabelledAmd(const ObjectPtr &node)
{
    return node->labels()["feature.node.kubernetes.io/cpu-model.vendor_id"].utf8() == "AMD";
}

QByteArray valueOfArgument(const QStringList &arguments, const QString &name)
{
    const auto found = std::ranges::find_if(arguments, [&](const QString &each) { return each.startsWith(name); });
    return found == arguments.end() ? QByteArray() : found->sliced(name.size()).toUtf8();
}

std::optional<Processor> processorBehind(const QStringList &arguments)
{
    if (!valueOfArgument(arguments, u"amd_pstate="_s).isEmpty())
        return Processor::Amd;
    const QByteArray state = valueOfArgument(arguments, u"intel_pstate="_s);
    if (state.isEmpty())
        return std::nullopt;
    return state == "disable" ? Processor::IntelSkylake : Processor::Intel;
}

/// A PerformanceProfile's arguments name the isolated CPUs, and all the others that are online.
std::optional<CpuSet> onlineCpusBehind(const QStringList &arguments)
{
    const CpuSet isolated = CpuSet::parse(valueOfArgument(arguments, u"rcu_nocbs="_s)).value_or(CpuSet());
    const CpuSet rest = CpuSet::parse(valueOfArgument(arguments, u"systemd.cpu_affinity="_s)).value_or(CpuSet());
    return isolated.isEmpty() || rest.isEmpty() ? std::nullopt : std::optional(isolated | rest);
}

std::pair<Processor, Evidence> processorFrom(const HardwareClues &clues, const QByteArray &architecture)
{
    if (architecture == "arm64")
        return {Processor::Arm, Evidence::Manifests};
    if (clues.chosen && (clues.chosen != Processor::Arm || architecture.isEmpty()))
        return {*clues.chosen, Evidence::Chosen};
    if (std::ranges::any_of(clues.nodes, isLabelledAmd))
        return {Processor::Amd, Evidence::Manifests};
    if (const auto dumped = processorBehind(clues.dumpedArguments))
        return {*dumped, Evidence::Dump};
    return {Processor::Intel, Evidence::Assumed};
}

QString describeEvidence(Evidence evidence)
{
    const bool isRead = evidence == Evidence::Manifests || evidence == Evidence::Dump;
    return isRead ? u"from the "_s + evidenceName(evidence) : evidenceName(evidence);
}

} // namespace

QString processorName(Processor processor)
{
    switch (processor) {
    case Processor::Intel:
        return u"intel"_s;
    case Processor::IntelSkylake:
        return u"intel-skylake"_s;
    case Processor::Amd:
        return u"amd"_s;
    case Processor::Arm:
        break;
    }
    return u"arm"_s;
}

QStringList processorNames()
{
    QStringList names;
    std::ranges::transform(allProcessors, std::back_inserter(names), processorName);
    return names;
}

std::optional<Processor> parseProcessor(QStringView name)
{
    for (const Processor processor : allProcessors) {
        if (name == processorName(processor))
            return processor;
    }
    return std::nullopt;
}

QString describeProcessor(Processor processor)
{
    switch (processor) {
    case Processor::Intel:
        return u"Intel from Ice Lake on"_s;
    case Processor::IntelSkylake:
        return u"Intel up to Skylake"_s;
    case Processor::Amd:
        return u"AMD"_s;
    case Processor::Arm:
        break;
    }
    return u"Arm"_s;
}

QString evidenceName(Evidence evidence)
{
    switch (evidence) {
    case Evidence::Assumed:
        return u"assumed"_s;
    case Evidence::Chosen:
        return u"chosen"_s;
    case Evidence::Manifests:
        return u"manifests"_s;
    case Evidence::Dump:
        break;
    }
    return u"dump"_s;
}

QString Hardware::describeChip() const
{
    return phrase(u"%1 (%2)", describeProcessor(processor), describeEvidence(processorFrom));
}

QString Hardware::describe() const
{
    const QString chip = describeChip();
    return online ? phrase(u"%1 with %2 (%3)", chip, describeCpus(*online), describeEvidence(onlineFrom)) : chip;
}

Hardware hardwareFrom(const HardwareClues &clues)
{
    QByteArray architecture;
    qint64 count = 0;
    for (const ObjectPtr &node : clues.nodes) {
        architecture = architecture.isEmpty() ? architectureOf(*node) : architecture;
        count = count > 0 ? count : cpuCountOf(*node);
    }
    if (architecture.isEmpty())
        architecture = clues.plannedArchitecture;

    const auto [processor, evidence] = processorFrom(clues, architecture);
    Hardware hardware{processor, evidence, !architecture.isEmpty() || evidence != Evidence::Assumed};
    // A Node's count does not tell which CPUs are offline, so the dump's arguments are better while they still fit.
    if (const auto dumped = onlineCpusBehind(clues.dumpedArguments);
        dumped && (count == 0 || dumped->size() == count)) {
        hardware.online = dumped;
        hardware.onlineFrom = Evidence::Dump;
    } else if (count > 0) {
        hardware.online = CpuSet::range(0, count - 1);
        hardware.onlineFrom = Evidence::Manifests;
    } else if (!clues.namedCpus.isEmpty()) {
        hardware.online = clues.namedCpus;
    }
    return hardware;
}

QByteArray architectureOf(const Object &node)
{
    const Value &reported = node.value["status"]["nodeInfo"]["architecture"];
    return (reported.isZero() ? node.labels()["kubernetes.io/arch"] : reported).utf8();
}

qint64 cpuCountOf(const Object &node)
{
    const auto count = Quantity::of(node.value["status"]["capacity"]["cpu"]);
    return count ? std::max<qint64>(count->toInteger(), 0) : 0;
}

} // namespace slipway
