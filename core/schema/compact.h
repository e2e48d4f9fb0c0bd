#pragma once

#include "schema/crd.h"

// The format of `resources/schemas/`, which docs/validation.md describes.
namespace slipway {

/// The indexes of the file's `changes` that apply to the target. Targets with equal indexes share a schema.
QList<qsizetype> changesFor(const Value &file, const SchemaTarget &target);

/// `shared` has the patterns and checks that the file names, and the help that several kinds have in common.
KindSchema readCompactSchema(const Value &file, const QList<qsizetype> &changes, const Value &shared);

/// Looks `path` up in a `help` table. The entry for the longest ending wins, such as "custom.ciphers".
QString helpInTable(const Value &table, QByteArray path);

} // namespace slipway
