#pragma once

#include "document/value.h"
#include "finding/phrase.h"

namespace slipway::kustomize {

/// An item that lacks the key by which its list is merged. Kustomize then loses it, or others.
struct KeylessItem {
    Value item;
    QByteArray list;
    QByteArray key;
};

struct Merged {
    Value object; ///< Absent if the patch deletes it.
    QList<KeylessItem> keylessItems;
};

/// Applies a strategic merge patch as Kustomize does, which is not quite as the API server does.
///
/// The result shares what is unchanged with `object` and the rest with `patch`, positions included. `openApi`, if
/// given, replaces what Kustomize knows of Kubernetes' lists.
Result<Merged> mergePatch(const Value &object, const Value &patch, const Value &openApi = {});

} // namespace slipway::kustomize
