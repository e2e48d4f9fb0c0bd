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

/// Returns a sentence that names the feature sets, or else the releases, in which the kind's root schema passes `has`.
/// It is empty if the schema passes in all feature sets of the target's release, or in no release at all.
QString whereAvailable(const VersionedKind &kind, const SchemaTarget &target,
                       const std::function<bool(const Schema &)> &has);

/// Help for a key of a block that no schema describes, such as "kubeletConfig.maxPods" or "metadata.name".
QString sharedHelp(const QByteArray &path);

} // namespace slipway
