#pragma once

#include "review/unknowns.h"

namespace slipway {

/// The edits of Argo CD's Applications that do not show in what they deliver, such as another revision of a source.
/// Slipway takes each source from the files at hand, whatever revision it names.
QList<Unknown> unknownApplicationChanges(const Cluster &before, const Cluster &after);

} // namespace slipway
