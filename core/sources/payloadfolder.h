#pragma once

#include "document/value.h"
#include "finding/phrase.h"

namespace slipway {

/// The documents that may be gate manifests or CRDs, in a folder as `oc adm release extract` writes it.
Result<QList<Value>> readPayloadFolder(const QString &folder);

} // namespace slipway
