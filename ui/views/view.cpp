#include "views/view.h"

namespace slipway {

Tone toneOf(Severity severity)
{
    return severity == Severity::Error ? Tone::Error : severity == Severity::Warning ? Tone::Warning : Tone::Accent;
}

QString shortPlace(const Place &place, const Cluster &cluster)
{
    return place.file.isEmpty() ? QString() : cluster.sources->withShortPaths(fileAndLine(place));
}

} // namespace slipway
