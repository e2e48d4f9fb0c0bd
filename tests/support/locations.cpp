#include "support/locations.h"

namespace slipway {

QString pathInSource(const char *below)
{
    return QString::fromUtf8(SLIPWAY_SOURCE_DIR) + QString::fromUtf8(below);
}

QString pathInBuild(const char *below)
{
    return QString::fromUtf8(SLIPWAY_BINARY_DIR) + QString::fromUtf8(below);
}

} // namespace slipway
