#pragma once

#include "finding/phrase.h"

namespace slipway {

struct UnitSection {
    QString name;
    int optionCount = 0;
};

/// The sections of a systemd unit or drop-in, as the go-systemd reader in Ignition sees them.
Result<QList<UnitSection>> parseUnitFile(QByteArrayView text);

/// Whether the text has options, yet none under [Install], so that enabling it does nothing.
bool lacksInstallSection(QByteArrayView text);

/// Whether the name ends in one of systemd's types, such as `.service`.
bool isUnitName(const QString &name);
QString unitPath(const QString &unit);
QString dropInPath(const QString &unit, const QString &dropIn);

} // namespace slipway
