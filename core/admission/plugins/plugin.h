#pragma once

#include "admission/verdict.h"

namespace slipway {

/// A pod on its way through the chain. A plugin reads the surroundings, changes `pod`, and says what it did.
class Attempt
{
public:
    Attempt(PodVerdict &verdict, const NodeIndex &nodes);

    const Value &spec() const { return pod["spec"]; }
    bool isRefused() const { return !verdict.isAllowed(); }
    /// Ask only where the answer matters: the pod then goes through the chain again whenever a Node changes.
    const NodeIndex &askAboutNodes();

    /// Gives the present step its reason, and the text that caused it.
    void explain(const QString &reason, const Place &origin = {});
    /// The same for what nearly every pod gets.
    void explainAsRoutine(const QString &reason, const Place &origin = {});
    /// Ends the chain after the present step.
    void refuse(const Refusal &refusal, const Place &origin = {});
    /// The same over a fault outside the pod, which is reported where it is written too.
    void refuseOver(const InputFault &fault);
    /// A finding on a field of the pod.
    void report(Rule rule, const FieldPath &field, const QString &message);

    PodVerdict &verdict;
    const Project &project;
    const AdmittingCluster &cluster;
    Value pod;

private:
    const NodeIndex &m_nodes;
};

struct Plugin {
    using Pass = void (*)(Attempt &);

    QLatin1StringView name;
    QStringView purpose; ///< One sentence for people.
    Pass mutate = nullptr;
    Pass validate = nullptr;
    bool (*isOn)(const AdmittingCluster &) = nullptr; ///< Null: always.
};

// Each is in the file of its name. `chain.cpp` has their order.
namespace plugins {
extern const Plugin csiInlineVolumeSecurity;
extern const Plugin defaulting;
extern const Plugin defaultTolerationSeconds;
extern const Plugin limitRanger;
extern const Plugin managementCpusOverride;
extern const Plugin mixedCpus;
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
extern const Plugin validation;
} // namespace plugins

} // namespace slipway
