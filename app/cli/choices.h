#pragma once

#include <QStringList>

namespace slipway {

/// The words that an option takes, for its command to check and the shells to offer. Empty if it takes any text.
QStringList choicesOf(QStringView option);

} // namespace slipway
