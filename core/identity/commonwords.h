#pragma once

#include <QByteArray>

namespace slipway {

/// A copy of a key or a kind. The ones that most manifests have all point to one constant, which takes no memory,
/// needs no reference count, and is in the processor's cache when a lookup compares it.
QByteArray sharedWord(QByteArrayView word);

} // namespace slipway
