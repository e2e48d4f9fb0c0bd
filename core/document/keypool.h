#pragma once

#include "identity/commonwords.h"

#include <QHashFunctions>

#include <array>

namespace slipway {

/// Lets equal keys in a text share their bytes. The pool keeps only the last key in each slot, so it never grows.
class KeyPool
{
public:
    const QByteArray &shared(QByteArrayView key)
    {
        QByteArray &slot = m_slots[qHash(key) % m_slots.size()];
        if (slot != key)
            slot = sharedWord(key);
        return slot;
    }

private:
    std::array<QByteArray, 256> m_slots;
};

} // namespace slipway
