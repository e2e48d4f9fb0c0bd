#pragma once

#include "schema/crd.h"

#include <functional>

// The schemas of the catalogue. Each is built on first use, from any thread.
namespace slipway {

/// Returns null if the target does not serve this group, version and kind.
KindSchemaPtr builtInSchema(const VersionedKind &kind, const SchemaTarget &target);

/// The feature sets that have schemas of their own in a release.
QStringList schemaFeatureSets(Version release);

/// Returns a sentence that names the feature sets, or else the releases, in which the kind has the field at `path`, and
/// lets it have `value` if one is given. It is empty if all feature sets of the target's release do, or if none does.
QString whereAvailable(const VersionedKind &kind, const SchemaTarget &target, const FieldPath &path = {},
                       const Value &value = {});

} // namespace slipway
