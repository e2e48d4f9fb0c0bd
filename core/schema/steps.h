#pragma once

#include "finding/finding.h"
#include "schema/subject.h"

#include <functional>

// The steps in which the API server validates one object, in the order in which it runs them.
namespace slipway {

/// Returns a sentence that names the feature sets or releases that have a field, or that let it have a value if one is
/// given. It may be empty.
using Availability = std::function<QString(const FieldPath &path, const Value &value)>;

struct UnknownField {
    Field field;
    QStringList knownNames;
};

/// Removes unknown fields and nulls, and fills in defaults.
Value normalized(const Schema &schema, const Field &field, QList<UnknownField> &unknown);

struct GoDecoding {
    Value value; ///< Without unknown fields and null properties.
    Findings findings; ///< The values that cannot be decoded.
    QList<UnknownField> unknown;
};

/// Decodes an object of a Go type strictly. It fills in no defaults.
GoDecoding decodedAsGo(const Schema &schema, const Field &field);

/// `metadata` without its unknown fields and nulls.
Value prunedMetadata(const Field &metadata, QList<UnknownField> &unknown);
/// The keys that a mapping may have.
QStringList knownNamesOf(const Schema &mapping);

/// The keys that `metadata` takes.
const QByteArrayList &metadataKeys();

struct Faults {
    Findings findings;
    bool blocksRules = false; ///< The server would not go on to the CEL rules.
};

/// Checks the metadata of the object and of the resources embedded in it.
Faults checkMetadata(const Field &object, const KindSchema &kind);
/// The finding for a value that does not have the type of its schema.
Finding typeFinding(const Subject &subject);
Faults checkKeywords(const Subject &root, const Availability &availability);
Findings findDuplicates(const Subject &subject);

struct RuleResults {
    Findings findings;
    bool areIncomplete = false; ///< The cluster has a rule for one of the values that Slipway did not run.
};

/// All rules share `stepsLeft`, which ends below zero if they needed more.
RuleResults checkRules(const Subject &root, qint64 &stepsLeft);

} // namespace slipway
