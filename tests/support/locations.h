#pragma once

#include <QString>

// Only locations.cpp is told where the checkout is, so that ccache serves the other files to any checkout.
namespace slipway {

QString pathInSource(const char *below = "");
QString pathInBuild(const char *below);

} // namespace slipway
