#pragma once

#include <QString>

namespace slipway {

/// What the Machines view shows side by side.
struct MachineSubject {
    enum class Part { Manifest, Path, KernelArguments };
    enum class Against {
        Baseline,
        Bootstrap,
        Pool, ///< The pool `otherPool`.
        Source, ///< The config of the source at `source` alone.
    };

    QString pool;
    Part part = Part::Manifest;
    QString path;
    Against against = Against::Baseline;
    qsizetype source = -1;
    QString otherPool;
    bool revealsSecrets = false;
};

} // namespace slipway
