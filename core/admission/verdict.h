#pragma once

#include "admission/project.h"
#include "document/patch.h"

// What the chain makes of one pod.
namespace slipway {

struct Plugin;

enum class AdmissionPhase { Mutate, Validate };

enum class StepWeight {
    Routine, ///< The step does the same to nearly every pod, if it does anything.
    Notable, ///< The step is worth showing, even where it changes nothing.
    Warning, ///< A policy lets the pod pass, with a warning.
    Undecided, ///< Only a cluster can tell what the policy does.
};

/// One plugin's turn in one phase.
struct AdmissionStep {
    const Plugin *plugin = nullptr;
    AdmissionPhase phase = AdmissionPhase::Mutate;
    Value before;
    Value after;
    QString reason; ///< What it did, or why nothing, as a sentence.
    /// This is a pointer to save memory: few steps have a cause, and a fleet has a hundred thousand steps.
    std::shared_ptr<const Place> cause;
    StepWeight weight = StepWeight::Routine;
    const Object *policy = nullptr; ///< The admission policy whose turn this is. The verdict's project owns it.

    /// The text outside the pod that made it act, if the workspace has it.
    Place origin() const { return cause ? *cause : Place(); }

    QString name() const;
    /// The step's name without its API group.
    QString shortName() const;
    /// The short name, followed by the policy's if there is one.
    QString title() const;
    bool hasChanged() const { return before != after; }
    bool hasNews() const { return weight != StepWeight::Routine || hasChanged(); }
    Patch patch() const { return patchBetween(before, after); }
};

enum class SccOutcome { NotUsable, Rejected, Chosen, NotTried };

/// "not-usable", "rejected", "chosen" or "not-tried".
QString outcomeName(SccOutcome outcome);

struct SccTrial {
    const Scc *scc = nullptr; ///< The verdict's project owns it.
    SccOutcome outcome = SccOutcome::NotTried;
    QList<Violation> violations; ///< Why the SCC was rejected, if it was.
};

struct PodVerdict {
    ObjectPtr source; ///< The Pod or workload.
    ProjectPtr project;
    Requester creator;
    Value submitted;
    QList<AdmissionStep> steps; ///< Ends with the step that refuses, if any does.
    QList<Refusal> refusals; ///< The reasons of the step that refuses.
    QString scc; ///< The chosen SCC, even if a later step refuses.
    QList<SccTrial> sccs; ///< Every candidate, in the order tried.
    QList<Violation> securityViolations; ///< The violations of Pod Security's `enforce` level.
    QList<Violation> securityWarnings;
    NodeFitPtr nodes; ///< Null for a refused pod.
    bool hasAskedAboutNodes = false; ///< A step depended on the nodes, so the steps hold only for these nodes.
    Findings findings;

    bool isAllowed() const { return refusals.isEmpty(); }
    /// Whether the pod is admitted and the cluster has Nodes, but none of them fits.
    bool staysPending() const { return nodes && !nodes->allNodes.isEmpty() && nodes->count() == 0; }
    /// The name of the step that refuses; empty if none does.
    QString deniedBy() const { return isAllowed() ? QString() : steps.last().name(); }
    bool isRefusedBy(const AdmissionStep &step) const { return !isAllowed() && &step == &steps.last(); }
    /// The plugin's first step, or null if the pod was refused before it.
    const AdmissionStep *firstStepOf(const Plugin &plugin) const;
    /// The pod as admitted, or as it was when refused.
    const Value &pod() const { return steps.last().after; }
    const QString &nameSpace() const { return project->name(); }
    /// "NAMESPACE/Kind/name": the same in every review that has this workload.
    QString key() const;
    /// Where a field of the pod is written in the source, or its nearest ancestor that is.
    Place placeOf(const FieldPath &field) const;
    /// Like `placeOf()`, but for a field that a step added it gives the text that made the step do so.
    Place causeOf(const FieldPath &field) const;
};

using PodVerdictPtr = std::shared_ptr<const PodVerdict>;

} // namespace slipway
