#pragma once

#include "sources/object.h"

namespace slipway {

/// Whether the object pulls in and edits other files, as a PolicyGenerator does.
bool isPolicyGenerator(const Object &object);

} // namespace slipway
