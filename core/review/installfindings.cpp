#include "review/installfindings.h"

namespace slipway {

InstallFindings installFindingsOf(const Review &review, const InstallFindings &previous)
{
    if (review.drift)
        return {*review.drift, review.installFindings};
    const Cluster &cluster = *review.cluster;
    const Drift drift = findDrift(cluster, review.release, review.gates, review.configs, {}, &previous.drift);
    return {drift, finishFindings(drift.findings, cluster)};
}

} // namespace slipway
