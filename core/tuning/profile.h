#pragma once

#include "release/tuningfacts.h"
#include "sources/object.h"
#include "tuning/cpuset.h"

#include <array>

// Reading a PerformanceProfile as the Node Tuning Operator does. The other `profile*` files make its objects.
namespace slipway {

enum class CpuUse { Reserved, Isolated, Shared, Offlined, OvsDpdk };

inline constexpr std::array allCpuUses{CpuUse::Reserved, CpuUse::Isolated, CpuUse::Shared, CpuUse::Offlined,
                                       CpuUse::OvsDpdk};

/// The key below `spec.cpu`.
const char *keyOf(CpuUse use);

/// What the cluster around a profile allows.
struct ProfileContext {
    Version release;
    bool isPartitioned = false; ///< The cluster pins its own workloads to the reserved CPUs.
    bool allowsSharedCpus = false;
    bool allowsDraMode = false;
};

struct PerformanceProfile {
    ObjectPtr object;
    ProfileContext context;

    const TuningFacts &facts() const { return tuningFacts(context.release); }
    Field spec() const { return object->spec(); }
    /// `name` is without the operator's prefix.
    Field annotation(const char *name) const;

    /// Its value is absent if the release has no such field.
    Field cpuField(CpuUse use) const;
    /// Empty if the field is absent or cannot be read.
    CpuSet cpus(CpuUse use) const;
    CpuSet namedCpus() const;

    Field hint(const char *name) const { return spec()["workloadHints"][name]; }
    /// The hint holds unless it is written as false.
    bool hasRealTimeHint() const { return hint("realTime").value() != Value(false); }
    bool asksForSharedCpus() const;
    bool sharesCpus() const { return context.allowsSharedCpus && asksForSharedCpus(); }
    bool isInDraMode() const;
    bool isPaused() const { return annotation("pause-reconcile")->utf8() == "true"; }
};

/// The names of what a profile of this name gives.
QString kubeletConfigNameOf(const QString &profile);
QString machineConfigNameOf(const QString &profile);
QString tunedNameOf(const QString &profile);

/// The name of the profile that would give a KubeletConfig of this name. It is empty if none would.
QString profileNameBehind(const QString &kubeletConfig);

/// The labels of the profile's two MachineConfigs, at the field that decides them.
Field machineConfigLabelsOf(const Object &profile);

/// An object that the operator makes. It has the profile's positions, and names the profile as its parent.
ObjectPtr objectMadeFrom(const Object &profile, const char *apiVersion, const char *kind, const QString &name,
                         const Value::Members &body);

/// The RuntimeClass through which a pod asks for the profile's CPU features.
ObjectPtr runtimeClassOf(const Object &profile);

} // namespace slipway
