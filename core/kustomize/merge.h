#pragma once

#include "document/value.h"
#include "finding/phrase.h"

namespace slipway::kustomize {

/// Applies a strategic merge patch as Kustomize does, which is not quite as the API server does.
///
/// The result is absent if the patch deletes the object. It shares what is unchanged with `object` and the rest with
/// `patch`, positions included. `openApi`, if given, replaces what Kustomize knows of Kubernetes' lists.
Result<Value> mergePatch(const Value &object, const Value &patch, const Value &openApi = {});

} // namespace slipway::kustomize
