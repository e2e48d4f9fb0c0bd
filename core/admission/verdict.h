#pragma once

#include "admission/project.h"
#include "document/patch.h"

// What the chain makes of one pod.
namespace slipway {

struct Plugin;

enum class AdmissionPhase { Mutate, Validate };

enum class StepWeight {
    Routine, ///< It does the same to nearly every pod, if anything.
    Notable, ///< Worth telling, even where it changes nothing.
};

/// One plugin's turn in one phase.
struct AdmissionStep {
    const Plugin *plugin = nullptr;
    AdmissionPhase phase = AdmissionPhase::Mutate;
    Value before;
    Value after;
    QString reason; ///< What it did, or why nothing, as a sentence.
    std::shared_ptr<const Place> cause; ///< Few steps have one, and a fleet has a hundred thousand steps.
    StepWeight weight = StepWeight::Routine;

    /// The text outside the pod that made it act, if the workspace has it.
    Place origin() const { return cause ? *cause : Place(); }

    QString name() const;
    /// Without the API group before it.
    QString shortName() const;
    bool hasChanged() const { return before != after; }
    bool hasNews() const { return weight == StepWeight::Notable || hasChanged(); }
    Patch patch() const { return patchBetween(before, after); }
};

enum class SccOutcome { NotUsable, Rejected, Chosen, NotTried };

/// "not-usable", "rejected", "chosen" or "not-tried".
QString outcomeName(SccOutcome outcome);

struct SccTrial {
    const Scc *scc = nullptr; ///< The verdict's project owns it.
    SccOutcome outcome = SccOutcome::NotTried;
    QList<Violation> violations; ///< If it was rejected.
};

struct PodVerdict {
    ObjectPtr source; ///< The Pod or workload.
    ProjectPtr project;
    Requester creator;
    Value submitted;
    QList<AdmissionStep> steps; ///< Ends with the one that refuses, if any does.
    QList<Refusal> refusals; ///< That step's.
    QString scc; ///< The chosen one, even if a later step refuses.
    QList<SccTrial> sccs; ///< Every candidate, in the order tried.
    QList<Violation> securityViolations; ///< Of Pod Security's `enforce` level.
    QList<Violation> securityWarnings;
    NodeFitPtr nodes; ///< Null for a refused pod.
    bool hasAskedAboutNodes = false; ///< A step has, so the steps hold only for these nodes.
    Findings findings;

    bool isAllowed() const { return refusals.isEmpty(); }
    /// It is admitted, and the workspace has Nodes, yet none of them fits.
    bool staysPending() const { return nodes && !nodes->allNodes.isEmpty() && nodes->count() == 0; }
    /// The name of the step that refuses; empty if none does.
    QString deniedBy() const { return isAllowed() ? QString() : steps.last().name(); }
    bool isRefusedBy(const AdmissionStep &step) const { return !isAllowed() && &step == &steps.last(); }
    /// Null if the pod did not get that far.
    const AdmissionStep *firstStepOf(const Plugin &plugin) const;
    /// As admitted, or as far as it got.
    const Value &pod() const { return steps.last().after; }
    const QString &nameSpace() const { return project->name(); }
    /// "NAMESPACE/Kind/name": the same in every review that has this workload.
    QString key() const;
    /// Where a field of the pod is written in the source, or its nearest ancestor that is.
    Place placeOf(const FieldPath &field) const;
    /// The same, but for a field that a step added, the text that made it do so.
    Place causeOf(const FieldPath &field) const;
};

using PodVerdictPtr = std::shared_ptr<const PodVerdict>;

} // namespace slipway
