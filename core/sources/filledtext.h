#pragma once

#include "finding/finding.h"
#include "sources/object.h"

namespace slipway {

/// Whether the object's own controller fills in this text, so that it is no placeholder.
bool isFilledByController(const Object &object, const QByteArray &text);

/// The warnings about how the object is written, less those that take such a text for a placeholder.
Findings withoutFilledPlaceholders(Findings warnings, const Object &object);

} // namespace slipway
