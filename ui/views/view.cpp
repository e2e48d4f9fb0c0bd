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

Tone toneOf(Readiness::State state)
{
    switch (state) {
    case Readiness::State::Ready:
        return Tone::Good;
    case Readiness::State::Blocked:
    case Readiness::State::Drifts:
        return Tone::Error;
    case Readiness::State::Partial:
    case Readiness::State::Unknown:
        break;
    }
    return Tone::Accent;
}

QString shortPlace(const Place &place, const Cluster &cluster)
{
    return place.file.isEmpty() ? QString() : cluster.sources->withShortPaths(fileAndLine(place));
}

} // namespace slipway
