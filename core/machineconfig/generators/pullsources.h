#pragma once

#include "machineconfig/generators/registriesconf.h"

// Where a node would look for an image, given the entries of registries.conf.
namespace slipway {

/// The entry that is most specific to a scope or an image, or null. Fails if a node could not load the entries.
Result<const Registry *> findRegistry(const QString &name, const QList<Registry> &registries);

/// What the repository is called on each of the entry's mirrors, and then at the entry's own location if it has one.
/// Fails if one of these is no repository name in full form.
Result<QStringList> pullSourcesOf(const QString &repository, const Registry &registry, PullBy pullBy);

} // namespace slipway
