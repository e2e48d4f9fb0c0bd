#pragma once

#include "document/value.h"
#include "finding/phrase.h"

#include <functional>

// The paths of replacements. A step is a key, an index, `*`, `[key=value]` or `[a.dotted/key]`.
namespace slipway::kustomize {

/// Absent if the path leads nowhere.
Value valueAtFieldPath(const Value &root, const QByteArray &path);

struct PathChange {
    /// Gives a field's new value. `old` is absent if it is being created, and `isInText` if it lies in YAML or JSON
    /// that a string holds.
    std::function<Result<Value>(const Value &old, qsizetype depth, bool isInText)> apply;
    bool creates = false;
};

/// Changes every field that the path matches. Fails if there is none.
Result<Value> withFieldPathChanged(const Value &root, const QByteArray &path, const PathChange &change);

/// `text` as a scalar of the type of `model`. Without a model, the text decides.
Result<Value> scalarLike(const Value &model, const QByteArray &text, Position position);

} // namespace slipway::kustomize
