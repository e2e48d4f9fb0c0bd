#include "kubelet/skew.h"

#include "finding/phrase.h"

#include <algorithm>
#include <limits>

namespace slipway {
namespace {

struct SkewNames {
    SkewCondition condition;
    QLatin1StringView words;
};

/// In the order of the enum.
constexpr std::array skewNames{
    SkewNames{{"False"_L1, "KubeletMinorVersionUnsupported"_L1}, "unsupported"_L1},
    SkewNames{{"Unknown"_L1, "KubeletMinorVersionAhead"_L1}, "ahead of the API server"_L1},
    SkewNames{{"Unknown"_L1, "KubeletVersionUnknown"_L1}, "unknown"_L1},
    SkewNames{{"False"_L1, "KubeletMinorVersionUnsupportedNextUpgrade"_L1}, "blocks the next upgrade"_L1},
    SkewNames{{"True"_L1, "KubeletMinorVersionSupportedNextUpgrade"_L1}, "behind"_L1},
    SkewNames{{"True"_L1, "KubeletMinorVersionsSynced"_L1}, "in step"_L1},
};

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
    return skewNames.at(static_cast<size_t>(worst)).condition;
}

QString describeSkew(Skew skew)
{
    return skewNames.at(static_cast<size_t>(skew)).words;
}

} // namespace slipway
