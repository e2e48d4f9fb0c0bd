#pragma once

#include "finding/phrase.h"
#include "release/builtin.h"

namespace slipway {

/// The text of `resources/releases/X.Y.yaml` for the gates among a payload's documents, as changes to the last built-in
/// release before `version`. Fails if the payload has no gates, or places one in a way that the format cannot state.
/// `apiCommit` is the commit of openshift/api that the payload was built from. It is empty if that is not known.
Result<QByteArray> releaseFileFor(Version version, const QList<Value> &payloadDocuments, const QString &apiCommit = {});

} // namespace slipway
