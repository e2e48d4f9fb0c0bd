#pragma once

#include "schema/crd.h"

// The files of `resources/schemas/catalogue`, which docs/catalogue.md describes. A kind or a type is parsed when it is
// first asked for, from any thread. A line is the mapping that states the facts of one kind or field.
namespace slipway {

/// The key under which a type lists the rules on its object as a whole.
inline constexpr QByteArrayView rulesKey("(rules)");

/// Every kind that some release serves, sorted. The views stay valid for as long as the program runs.
const QList<VersionedKind> &catalogueKinds();

/// Absent if the target does not serve this kind in this version.
Value kindLine(const VersionedKind &kind, const SchemaTarget &target);

/// The lines of a type's fields, by key, and its rules. `type` is the `of` of a line, and so is "FILE/NAME".
Value fieldLines(const QByteArray &type, const SchemaTarget &target);

/// The line at a path below a kind's line, or an absent value. It builds no schema, so it suits a search of all
/// targets.
Value lineAt(Value line, const FieldPath &path, const SchemaTarget &target);

/// The words that a condition can have for the target: its feature set, "preview" or "stable", and its topology.
QStringList conditionWordsOf(const SchemaTarget &target);

/// Whether the target meets the `in` of a line: a term such as "4.21+ preview hosted", or any of a list of terms.
bool conditionHolds(const Value &condition, const SchemaTarget &target);

/// A file of `resources/schemas` that is not generated, such as "common/checks".
Value schemaFile(const QString &name);

} // namespace slipway
