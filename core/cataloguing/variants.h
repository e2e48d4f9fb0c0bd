#pragma once

#include "schema/crd.h"

#include <QMap>

#include <bitset>

namespace slipway {

/// Each covered release with each profile and feature set, oldest release first.
const QList<SchemaTarget> &allSchemaTargets();

/// A bit for each of `allSchemaTargets()`. A release has up to ten of them.
using TargetSet = std::bitset<256>;

template<typename Test>
TargetSet targetsWhere(const Test &test)
{
    TargetSet targets;
    for (qsizetype index = 0; index < allSchemaTargets().size(); ++index)
        targets.set(index, test(allSchemaTargets().at(index)));
    return targets;
}

/// The `in` of a line that holds for `targets`. Only the targets in `possible` can get to the line, so the others do
/// not matter. It is absent if the line needs no condition.
Value conditionFor(const TargetSet &targets, const TargetSet &possible);

/// A tree of facts, and the targets that have it.
struct FactVariant {
    TargetSet targets;
    Value facts;
};

using FactVariants = QList<FactVariant>;

/// By the key of the kind, such as "apps/v1 Deployment".
using VariantsByKind = QMap<QByteArray, FactVariants>;

/// Adds the targets to the variant that has these facts, or else as a new one.
void addVariant(FactVariants &variants, const TargetSet &targets, const Value &facts);

/// What the built-in catalogue says about these targets.
VariantsByKind builtInVariants(const TargetSet &targets);

} // namespace slipway
