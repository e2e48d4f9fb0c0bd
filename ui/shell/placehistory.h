#pragma once

#include "finding/place.h"

#include <optional>

namespace slipway {

/// The places that the user has jumped away from, for Back and Forward.
class PlaceHistory
{
public:
    /// Notes a jump. It drops the way forward.
    void leave(const Place &from);
    /// Each gives nothing at its end of the history.
    std::optional<Place> back(const Place &from) { return step(m_back, m_forward, from); }
    std::optional<Place> forward(const Place &from) { return step(m_forward, m_back, from); }

private:
    static std::optional<Place> step(QList<Place> &ahead, QList<Place> &behind, const Place &from);

    QList<Place> m_back;
    QList<Place> m_forward;
};

} // namespace slipway
