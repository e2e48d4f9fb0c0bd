#pragma once

#include "document/field.h"

namespace slipway {

/// The change to a pod that ends a violation.
struct ViolationFix {
    enum class Action { Remove, RemoveItem, Set };

    Action action = Action::Remove;
    FieldPath field; ///< If it is empty, the violation's own field changes.
    Value value; ///< The item to remove from the list, or the value to set.
};

/// One thing in a pod that a check of SCC or Pod Security does not allow.
struct Violation {
    QLatin1StringView check;
    FieldPath field; ///< Where the value is written, or would have to be.
    QString message;
    ViolationFix fix;

    const FieldPath &fieldToChange() const { return fix.field.isEmpty() ? field : fix.field; }
};

/// The ids of the checks, each once, sorted by byte.
QStringList failedChecks(const QList<Violation> &violations);
/// The first few messages, with semicolons between.
QString describeViolations(const QList<Violation> &violations);
/// The changes that fix all violations, as the start of a sentence: "Remove spec.hostPID; set spec.hostUsers to false".
/// The paths start with `podPath`, which is where the workload has its pod.
QString describeFixes(const QList<Violation> &violations, const FieldPath &podPath);

/// The text with its first letter in upper case.
QString asSentenceStart(const QString &words);

} // namespace slipway
