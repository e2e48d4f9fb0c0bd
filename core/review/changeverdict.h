#pragma once

#include "review/change.h"

namespace slipway {

/// A change in a few words, the same on the command line, in a report and in the studio.
struct ChangeVerdict {
    enum class Level {
        NoChange,
        Harmless, ///< Something changes, all of it is known, and none of it needs a second look.
        Partial, ///< The same, as far as Slipway could check the new side.
        Caution, ///< Nodes drain or reboot, or there is an alert or an unknown.
        Error,
    };

    Level level = Level::NoChange;
    QString headline; ///< A sentence or two.
    QStringList details; ///< Such as "worker: 12 nodes reboot" and "1 pod can no longer start", the gravest first.
};

ChangeVerdict verdictOf(const ChangeReview &change);

} // namespace slipway
