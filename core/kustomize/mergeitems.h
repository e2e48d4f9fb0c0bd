#pragma once

#include "document/value.h"
#include "finding/phrase.h"

#include <functional>

namespace slipway::kustomize {

inline constexpr QByteArrayView directiveKey("$patch");

/// Whether the item is null or `{}`. Kustomize drops those whenever it changes a list.
bool isEmptyItem(const Value &item);

/// Merges an item with its patch. Either may be absent, and an absent result deletes the item.
using MergeItem = std::function<Value(const Value &old, const Value &patch)>;

/// Pairs the items of a list and of its patch by `keys`, and gives the items that Kustomize ends up with.
///
/// A list of scalars has no keys. Where items lack a key, Kustomize loses some and repeats others, and so does this.
Result<Value::Items> mergeItems(const Value::Items &old, const Value::Items &patch, const QByteArrayList &keys,
                                const MergeItem &mergeItem);

} // namespace slipway::kustomize
