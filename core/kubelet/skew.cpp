#include "kubelet/skew.h"

#include "finding/phrase.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace slipway {
namespace {

struct SkewNames {
    SkewCondition condition;
    QLatin1StringView description;
};

SkewNames namesOfSkew(Skew skew)
{
    switch (skew) {
    case Skew::Unsupported:
        return {{"False"_L1, "KubeletMinorVersionUnsupported"_L1}, "unsupported"_L1};
    case Skew::Ahead:
        return {{"Unknown"_L1, "KubeletMinorVersionAhead"_L1}, "ahead of the API server"_L1};
    case Skew::Unparsable:
        return {{"Unknown"_L1, "KubeletVersionUnknown"_L1}, "unknown"_L1};
    case Skew::BlocksUpgrade:
        return {{"False"_L1, "KubeletMinorVersionUnsupportedNextUpgrade"_L1}, "blocks the next upgrade"_L1};
    case Skew::Behind:
        return {{"True"_L1, "KubeletMinorVersionSupportedNextUpgrade"_L1}, "behind"_L1};
    case Skew::Synced:
        return {{"True"_L1, "KubeletMinorVersionsSynced"_L1}, "in step"_L1};
    }
    std::unreachable();
}

} // namespace

qint64 minorsAhead(const SemanticVersion &kubelet, const ReleaseFacts &release)
{
    return static_cast<qint64>(std::min<quint64>(kubelet.minor, std::numeric_limits<qint64>::max()))
        - release.kubernetes.minor;
}

int supportedLag(const ReleaseFacts &release, Profile profile)
{
    return profile == Profile::Hypershift ? hostedKubeletLag : release.kubeletLag.supported;
}

Skew skewOf(const std::optional<SemanticVersion> &kubelet, const ReleaseFacts &release, Profile profile)
{
    if (!kubelet)
        return Skew::Unparsable;
    const qint64 lag = -minorsAhead(*kubelet, release);
    if (lag <= 0)
        return lag == 0 ? Skew::Synced : Skew::Ahead;
    if (lag > supportedLag(release, profile))
        return Skew::Unsupported;
    const bool blocks = profile != Profile::Hypershift && lag + 1 > release.kubeletLag.supportedByNextRelease;
    return blocks ? Skew::BlocksUpgrade : Skew::Behind;
}

SkewCondition conditionFor(Skew worst)
{
    return namesOfSkew(worst).condition;
}

QString describeSkew(Skew skew)
{
    return namesOfSkew(skew).description;
}

} // namespace slipway
