#pragma once

#include "finding/finding.h"
#include "schema/apidecoding.h"
#include "sources/object.h"

namespace slipway {

/// The objects as the server would store them. An object that it would refuse is reported and left out.
Objects storedObjects(const Objects &objects, Findings &findings);

} // namespace slipway
