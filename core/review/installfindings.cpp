#include "review/installfindings.h"

namespace slipway {

InstallFindings installFindingsOf(const Review &review, const InstallFindings &previous)
{
    if (review.drift)
        return {*review.drift, review.installFindings};
    const Cluster &cluster = *review.cluster;
    const RenderOptions options{.mode = Mode::Bootstrap};
    const Rendering &similar = previous.drift.pools.isEmpty() ? review.configs : previous.drift.bootstrap;
    const Rendering bootstrap = render(cluster, review.release, review.gates, options, &similar);
    const Drift drift = driftBetween(cluster, bootstrap, review.configs, options, &previous.drift);
    return {drift, finishFindings(drift.findings, cluster)};
}

} // namespace slipway
