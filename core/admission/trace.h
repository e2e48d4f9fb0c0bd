#pragma once

#include "admission/verdict.h"
#include "document/patch.h"

// One pod's way through the chain, step by step.
namespace slipway {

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
    Place origin; ///< The text outside the pod that made it act, if the workspace has it.
    StepWeight weight = StepWeight::Routine;
    const Object *policy = nullptr; ///< The admission policy whose turn this is. The trace's project owns it.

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
    const Scc *scc = nullptr; ///< The trace's project owns it.
    SccOutcome outcome = SccOutcome::NotTried;
    QList<Violation> violations; ///< Why the SCC was rejected, if it was.
};

struct PodTrace : PodVerdict {
    Requester creator;
    Value submitted;
    QList<AdmissionStep> steps; ///< Ends with the step that refuses, if any does.
    QList<Refusal> refusals; ///< The reasons of the step that refuses.
    QList<SccTrial> sccs; ///< Every candidate, in the order tried.
    QList<Violation> securityViolations; ///< The violations of Pod Security's `enforce` level.
    QList<Violation> securityWarnings;

    bool isRefusedBy(const AdmissionStep &step) const { return !isAllowed() && &step == &steps.last(); }
    /// The plugin's first step, or null if the pod was refused before it.
    const AdmissionStep *firstStepOf(const Plugin &plugin) const;
    /// The pod as admitted, or as it was when refused.
    const Value &pod() const { return steps.last().after; }
    /// Like `placeOf()`, but for a field that a step added it gives the text that made the step do so.
    Place causeOf(const FieldPath &field) const;
};

using PodTracePtr = std::shared_ptr<const PodTrace>;

/// Sends the pod through the chain once more, and this time keeps each step.
PodTrace traceOf(const PodVerdict &verdict);

} // namespace slipway
