#pragma once

#include "finding/finding.h"
#include "installer/facts.h"

namespace slipway::installer {

/// One of the installer's files as one release of the installer holds it in memory.
struct DecodedConfig {
    /// Keys have their proper case, and unknown ones are gone. An install-config also has its old spellings converted
    /// and its defaults set. Each value keeps the position of the text behind it.
    Field config;
    Findings findings;
    QStringList unreadable; ///< The paths of values that the installer cannot read, and that are left out.
};

/// `install-config-invalid` or `agent-config-invalid`.
Rule refusalRule(ConfigFile file);

DecodedConfig decode(const Field &written, ConfigFile file, Version release);

} // namespace slipway::installer
