#pragma once

#include "document/value.h"

namespace slipway {

/// Whether the document configures a program, such as oc-mirror or Backstage. It has an `apiVersion` and a `kind` as a
/// manifest does, but no API server takes it.
bool isToolConfig(const Value &document);

} // namespace slipway
