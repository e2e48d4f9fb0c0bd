#include "shell/placehistory.h"

namespace slipway {

void PlaceHistory::leave(const Place &from)
{
    if (from.file.isEmpty() || m_back.endsWith(from))
        return;
    m_back.append(from);
    m_forward.clear();
}

std::optional<Place> PlaceHistory::step(QList<Place> &ahead, QList<Place> &behind, const Place &from)
{
    if (ahead.isEmpty())
        return std::nullopt;
    if (!from.file.isEmpty())
        behind.append(from);
    return ahead.takeLast();
}

} // namespace slipway
