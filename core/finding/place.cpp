#include "finding/place.h"

namespace slipway {

QString fileAndLine(const Place &place)
{
    return place.position.isKnown() ? place.file + u':' + QString::number(place.position.line) : place.file;
}

} // namespace slipway
