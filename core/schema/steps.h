#pragma once

#include "finding/finding.h"
#include "schema/subject.h"

#include <functional>

// The steps in which the API server validates one object, in the order in which it runs them.
namespace slipway {

/// Returns a sentence that names the feature sets or releases whose root schema passes the test. It may be empty.
using Availability = std::function<QString(const std::function<bool(const Schema &root)> &)>;

struct UnknownField {
    Field field;
    QStringList knownNames;
};

/// Removes unknown fields and nulls, and fills in defaults.
Value normalized(const Schema &schema, const Field &field, QList<UnknownField> &unknown);

/// The keys that `metadata` takes.
const QByteArrayList &metadataKeys();

struct Faults {
    Findings findings;
    bool blocksRules = false; ///< The server would not go on to the CEL rules.
};

/// Checks the metadata of the object and of the resources embedded in it.
Faults checkMetadata(const Subject &root, bool isNamespaced);
Faults checkKeywords(const Subject &root, const Availability &availability);
Findings findDuplicates(const Subject &subject);
/// All rules share `stepsLeft`, which ends below zero if they needed more.
Findings checkRules(const Subject &root, qint64 &stepsLeft);

} // namespace slipway
