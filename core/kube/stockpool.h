#pragma once

#include "document/value.h"

namespace slipway {

/// The MachineConfigPool `master` or `worker`, as the installer creates it.
Value stockPoolManifest(const QByteArray &name);

} // namespace slipway
