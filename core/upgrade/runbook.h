#pragma once

#include "upgrade/upgrade.h"

// An upgrade as the steps that an administrator takes, in order.
namespace slipway {

struct RunbookStep {
    enum class Type { Blocker, Acknowledgement, Pin, Pause, Hop, Unpause };

    Type type = Type::Hop;
    QString title;
    QString detail;
    QStringList commands;
    Place place;
};

struct Runbook {
    QList<RunbookStep> steps;
    /// Such as "Pausing worker saves 12 node reboots." Empty unless the way has two EUS releases in a row.
    QString saving;
};

Runbook runbookOf(const Upgrade &upgrade);

} // namespace slipway
