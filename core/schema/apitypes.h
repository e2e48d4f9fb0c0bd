#pragma once

#include "schema/schema.h"

// The schemas of the types that the API server decodes into Go structs, such as Pod. They are read from
// `resources/schemas/common/apitypes.yaml` on first use, from any thread.
namespace slipway {

/// The schema of a kind, or null if the file does not describe that kind.
const Schema *apiKindSchema(const VersionedKind &kind);

/// The schema of a type that is no kind, such as "Tolerations". The file must describe it.
const Schema &apiTypeSchema(const QByteArray &name);

} // namespace slipway
