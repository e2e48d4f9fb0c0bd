#pragma once

#include "cel/datum.h"
#include "document/field.h"

// Between JSON and CEL. A policy sees an object as plain JSON, without the types that a CRD's own rules have.
namespace slipway {

cel::Datum plainDatum(const Value &value);

/// Fails for what JSON lacks, such as a quantity.
Result<Value> plainValue(const cel::Datum &datum);

/// `root` with `value` at `path`, if nothing is there yet and its parent is.
cel::Datum withFallback(const cel::Datum &root, const FieldPath &path, const cel::Datum &value);

} // namespace slipway
