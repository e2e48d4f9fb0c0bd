#pragma once

#include "release/builtin.h"
#include "release/maturity.h"

namespace slipway {

struct GateEra {
    Version release;
    std::optional<GateMaturity> standing; ///< None before the gate was added, and after it was deleted.
    QString change; ///< Against the release before, such as "promoted". Often empty.
};

struct GateHistory {
    QList<GateEra> eras; ///< One for each built-in release.
    Gate latest; ///< As the last release that has it describes it.

    bool isKnown() const;
};

GateHistory historyOf(const QString &gate);

/// Every gate that any built-in release has, sorted.
QStringList gatesOfAllReleases();

/// The fields that exist only with the gate, as "Kind spec.path", among the kinds that have built-in schemas.
QStringList fieldsBehind(const QString &gate);

} // namespace slipway
