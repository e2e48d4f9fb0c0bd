#pragma once

#include "document/field.h"

namespace slipway {

/// One thing in a pod that a check of SCC or Pod Security does not allow.
struct Violation {
    QLatin1StringView check;
    FieldPath field; ///< Where the value is written, or would have to be.
    QString message;
    QString fix; ///< Such as "set spec.hostUsers to false". If it is empty, the fix is to remove the field.
};

/// The ids of the checks, each once, sorted by byte.
QStringList failedChecks(const QList<Violation> &violations);
/// The first few messages, with semicolons between.
QString describeViolations(const QList<Violation> &violations);
/// The changes that fix all violations, as the start of a sentence: "Remove spec.hostPID; set spec.hostUsers to false".
QString describeFixes(const QList<Violation> &violations);

/// The text with its first letter in upper case.
QString asSentenceStart(const QString &words);

} // namespace slipway
