#pragma once

#include "document/field.h"
#include "finding/finding.h"

#include <QRegularExpression>

namespace slipway {

/// An entry of `silence` in `slipway.yaml`: warnings and notes that a team has decided to live with.
struct Silence {
    Rule rule{};
    QString folder; ///< That of `slipway.yaml`, absolute.
    std::optional<QRegularExpression> path; ///< For a file's path from `folder`. Without one, all files.
};

/// A bad entry is reported, and silences nothing.
QList<Silence> readSilences(const Field &list, Findings &findings);

/// Errors always stay: the cluster would not be silent about them.
Findings withoutSilenced(Findings findings, const QList<Silence> &silences);

} // namespace slipway
