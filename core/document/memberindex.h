#pragma once

#include "document/value.h"

#include <QHash>

namespace slipway {

/// Looks up many keys in one map. `Value::operator[]` searches the members each time, which is slow in a wide map.
class MemberIndex
{
public:
    /// `map` must outlive the index. For few `lookups` the search is faster, and nothing is built.
    MemberIndex(const Value &map, qsizetype lookups)
        : m_map(map)
    {
        constexpr qsizetype few = 32;
        if (lookups <= few)
            return;
        for (const auto &[key, value] : map.members())
            m_byKey.insert(key, &value);
    }

    const Value &operator[](QByteArrayView key) const
    {
        if (m_byKey.isEmpty())
            return m_map[key];
        static const Value absent;
        return *m_byKey.value(key, &absent);
    }

private:
    const Value &m_map;
    QHash<QByteArrayView, const Value *> m_byKey;
};

} // namespace slipway
