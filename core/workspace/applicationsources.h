#pragma once

#include "workspace/entrypoints.h"

namespace slipway {

namespace limits {
inline constexpr qsizetype applications = 20'000;
inline constexpr qsizetype deliveredObjects = 2'000'000;
} // namespace limits

/// What Argo CD calls the cluster that it runs on.
inline constexpr QStringView ownClusterName = u"in-cluster";

/// What each source of an Application delivers. One that cannot be followed gives an entry point that says why.
QList<EntryPoint> entryPointsOf(const Object &application, EntryPointReader &reader);

/// `reason` continues a sentence: the cause, then the remedy.
EntryPoint unbuiltEntryPoint(const Field &source, const QString &reason);

/// Without those that deliver just what an earlier one does from the same path.
QList<EntryPoint> withoutRepeatedSources(const QList<EntryPoint> &entries);

/// Where a path of the repository lies: below a PATH, or else below the top of its repository. Nothing if it is
/// missing.
std::optional<QString> findInRepository(const QString &path, EntryPointReader &reader);

} // namespace slipway
