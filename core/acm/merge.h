#pragma once

#include "document/field.h"

#include <optional>

namespace slipway::acm {

enum class Compliance { MustHave, MustOnlyHave, MustNotHave };

/// What enforcing a template makes of an object that exists.
struct Enforced {
    Value object; ///< Each value has the position of the side that gave it.
    bool isChanged = false; ///< The order of a list's items alone is no change to the controller.
    QList<FieldPath> grownLists; ///< The lists that gain an item and also keep one that the template lacks.
};

/// Items are matched pair by pair, which takes steps. There is no result once `stepsLeft` is used up.
std::optional<Enforced> enforce(const Value &wanted, const Value &existing, Compliance compliance,
                                Compliance ofMetadata, qint64 &stepsLeft);

} // namespace slipway::acm
