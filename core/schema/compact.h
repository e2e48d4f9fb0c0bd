#pragma once

#include "schema/crd.h"

// The format of `resources/schemas/`, which docs/validation.md describes.
namespace slipway {

/// The indexes of the file's `changes` that hold for the target. Targets with the same ones have the same schema.
QList<qsizetype> changesFor(const Value &file, const SchemaTarget &target);

/// `shared` has the patterns and checks that the file names, and the help that several kinds have in common.
KindSchema readCompactSchema(const Value &file, const QList<qsizetype> &changes, const Value &shared);

/// The entry of a `help` table for the longest ending of `path`, such as "custom.ciphers".
QString helpInTable(const Value &table, QByteArray path);

} // namespace slipway
