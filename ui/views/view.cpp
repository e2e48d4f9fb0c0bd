#include "views/view.h"

namespace slipway {

Tone toneOf(Severity severity)
{
    if (severity == Severity::Error)
        return Tone::Error;
    if (severity == Severity::Warning)
        return Tone::Warning;
    return Tone::Accent;
}

QString shortPlace(const Place &place, const Cluster &cluster)
{
    return place.file.isEmpty() ? QString() : cluster.sources->withShortPaths(fileAndLine(place));
}

} // namespace slipway
