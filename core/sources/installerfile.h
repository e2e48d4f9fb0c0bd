#pragma once

#include "document/reader.h"
#include "installer/decoding.h"
#include "parallel/lazy.h"
#include "sources/object.h"

#include <QMap>

namespace slipway {

/// An install-config or agent-config as each release's installer reads it. A reading is made when first asked for, and
/// then stays the very same, so that engines can reuse their results.
class InstallerFile
{
public:
    struct Generated {
        ObjectPtr object;
        bool isSkippedByAgent = false;
    };

    struct Reading {
        installer::DecodedConfig decoded;
        QList<Generated> generated; ///< The objects that shape the nodes.
    };

    InstallerFile(const QString &path, const ParsedText &parsed, installer::ConfigFile file);

    /// Without a release, as the newest installer reads it.
    Reading readBy(std::optional<Version> release) const;

private:
    QMap<Version, Lazy<Reading>> m_readings;
};

} // namespace slipway
