#pragma once

#include "schema/crd.h"

#include <functional>

// The schemas that are compiled in. Each loads on first use, from any thread.
namespace slipway {

QList<VersionedKind> builtInKinds();

/// Returns null if no schema is built in for this group, version and kind.
KindSchemaPtr builtInSchema(const VersionedKind &kind, const SchemaTarget &target);

/// The feature sets that have schemas of their own in a release.
QStringList schemaFeatureSets(Version release);

/// A sentence on the sets, or else the releases, in which a built-in kind's root schema passes `has`.
/// Empty if all the target's sets do, or if none does anywhere.
QString whereAvailable(const VersionedKind &kind, const SchemaTarget &target,
                       const std::function<bool(const Schema &)> &has);

/// Help for a key of a block that no schema describes, such as "kubeletConfig.maxPods" or "metadata.name".
QString sharedHelp(const QByteArray &path);

} // namespace slipway
