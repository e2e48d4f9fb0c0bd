#pragma once

#include "admission/trace.h"
#include "policy/mutating.h"

namespace slipway {

/// A pod on its way through the chain. A plugin reads the cluster and the project, changes `pod`, and says what it did.
class Attempt
{
public:
    explicit Attempt(PodTrace &trace);

    const Value &spec() const { return pod["spec"]; }
    bool isRefused() const { return !trace.isAllowed(); }
    /// Call this only if the answer matters: the pod is then admitted again whenever a Node changes.
    const NodeIndex &askAboutNodes();

    /// Records the reason for the current step, and the place in the manifests that caused it.
    void explain(const QString &reason, const Place &origin = {});
    /// Like `explain`, for a change that nearly every pod gets.
    void explainAsRoutine(const QString &reason, const Place &origin = {});
    /// Refuses the pod, which ends the chain after the current step.
    void refuse(const Refusal &refusal, const Place &origin = {});
    /// Refuses the pod because of a fault in another object. The fault is also reported at that object.
    void refuseBecauseOf(const InputFault &fault);
    /// Reports a finding on a field of the pod.
    void report(Rule rule, const FieldPath &field, const QString &message);

    PodTrace &trace;
    const Project &project;
    const AdmissionContext &context;
    Value pod;
    MutationHistory mutations;
};

struct Plugin {
    using Pass = void (*)(Attempt &);

    QLatin1StringView name;
    QStringView purpose; ///< One sentence that is shown to the user.
    Pass mutate = nullptr;
    Pass validate = nullptr;
    bool (*isOn)(const AdmissionContext &) = nullptr; ///< If this is null, the plugin is always on.

    /// The name without its API group.
    QString shortName() const { return name.sliced(name.indexOf(u'/') + 1); }
};

// Each plugin is defined in the file of the same name. `chain.cpp` gives their order.
namespace plugins {
extern const Plugin csiInlineVolumeSecurity;
extern const Plugin defaulting;
extern const Plugin defaultTolerationSeconds;
extern const Plugin limitRanger;
extern const Plugin managementCpusOverride;
extern const Plugin mixedCpus;
extern const Plugin mutatingAdmissionPolicy;
extern const Plugin namespaceLifecycle;
extern const Plugin nodeSelectorAdjuster;
extern const Plugin originPodNodeEnvironment;
extern const Plugin performantSecurityPolicy;
extern const Plugin podNodeSelector;
extern const Plugin podSecurity;
extern const Plugin podTolerationRestriction;
extern const Plugin priority;
extern const Plugin runtimeClass;
extern const Plugin securityContextConstraint;
extern const Plugin serviceAccount;
extern const Plugin templateMutation; ///< In mutatingadmissionpolicy.cpp.
extern const Plugin validatingAdmissionPolicy;
extern const Plugin validation;
} // namespace plugins

} // namespace slipway
