#pragma once

#include "widgets/textbuffer.h"

namespace slipway {

struct Excerpt {
    QByteArray utf8;
    Position position; ///< The same spot, within the excerpt.
};

/// What completion and help need of a text of any length: the lines near the position, below the keys that enclose
/// them and the kind of their object.
Excerpt excerptAround(const TextBuffer &text, Position position);

} // namespace slipway
