#pragma once

#include "release/builtin.h"
#include "release/maturity.h"

namespace slipway {

struct GateEra {
    Version release;
    std::optional<GateMaturity> maturity; ///< Has no value before the gate was added, or after it was deleted.
    QString change; ///< The change since the previous release, such as "promoted". It is often empty.
};

struct GateHistory {
    QList<GateEra> eras; ///< One for each built-in release.
    Gate latest; ///< The gate as described by the last release that has it.

    bool isKnown() const;
};

GateHistory historyOf(const QString &gate);

/// Every gate that any built-in release has, sorted.
QStringList gatesOfAllReleases();

/// The kinds and fields of OpenShift's API that exist only with the gate, as "Kind" or "Kind spec.path".
QStringList fieldsBehind(const QString &gate);

} // namespace slipway
