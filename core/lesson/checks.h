#pragma once

#include "review/review.h"

// A check asks an engine one question, such as `{gate: NewOLM, is: enabled}`, and compares the answer with `is`.
namespace slipway {

/// Fails, with a remedy, for a check that no workspace could ever meet.
Result<void> validateCheck(const Value &check);

struct CheckOutcome {
    QString subject; ///< Such as "The gate NewOLM".
    QString wanted;
    QString found;
    QString sentence; ///< What `found` means, if the answer is one of a few.

    bool isMet() const { return wanted == found; }
    /// For a student, such as "NewOLM is on."
    QString describe() const;
};

/// Runs valid checks. `start` is the review from when the lesson began. Both reviews must include drift.
QList<CheckOutcome> runChecks(const QList<Value> &checks, const Review &now, const Review &start);

} // namespace slipway
