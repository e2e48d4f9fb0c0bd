#pragma once

#include "sources/object.h"
#include "tuning/cpuset.h"

#include <array>
#include <optional>

// Kernel arguments depend on the machine. This is what Slipway takes a pool's machines to be, and why.
namespace slipway {

/// The key of `slipway.yaml` that chooses the processor: one name, or a name for each pool.
inline constexpr const char *processorKey = "processor";

enum class Processor { Intel, IntelSkylake, Amd, Arm };

inline constexpr std::array allProcessors{Processor::Intel, Processor::IntelSkylake, Processor::Amd, Processor::Arm};

/// As settings and JSON spell it, such as "intel-skylake".
QString processorName(Processor processor);
QStringList processorNames();
std::optional<Processor> parseProcessor(QStringView name);
/// Such as "Intel from Ice Lake on".
QString describeProcessor(Processor processor);

/// What a fact about the hardware rests on.
enum class Evidence { Assumed, Chosen, Manifests, Dump };

/// "assumed", "chosen", "manifests" or "dump".
QString evidenceName(Evidence evidence);

struct Hardware {
    Processor processor = Processor::Intel;
    Evidence processorFrom = Evidence::Assumed;
    bool isArchitectureKnown = false;
    std::optional<CpuSet> online; ///< Absent if nothing tells.
    Evidence onlineFrom = Evidence::Assumed;

    /// Such as "AMD (chosen)".
    QString describeChip() const;
    /// Such as "Intel from Ice Lake on (assumed) with CPUs 0-31 (from the manifests)".
    QString describe() const;
};

/// All that a workspace can tell about a pool's machines.
struct HardwareClues {
    Objects nodes;
    QByteArray plannedArchitecture; ///< From install-config or the NodePool.
    std::optional<Processor> chosen;
    QStringList dumpedArguments; ///< What TuneD worked out on the real nodes.
    CpuSet namedCpus; ///< By the pool's PerformanceProfile.
};

/// A known architecture limits the choice, so that one setting can serve a cluster with Arm and x86 pools.
Hardware hardwareFrom(const HardwareClues &clues);

/// Such as "amd64". It is empty if the Node does not say.
QByteArray architectureOf(const Object &node);
/// It is 0 if the Node does not say.
qint64 cpuCountOf(const Object &node);

} // namespace slipway
