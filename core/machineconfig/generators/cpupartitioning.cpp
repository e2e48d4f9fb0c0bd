// Follows cluster-node-tuning-operator: pkg/performanceprofile/cmd/render/render.go. It makes
// `01-POOL-cpu-partitioning`.
#include "machineconfig/generators/generators.h"

#include "machineconfig/generators/tuningconfig.h"

namespace slipway {
namespace {

void generateCpuPartitioning(Generation &generation)
{
    // These are made once, at install. A dump has those that there are.
    const Field mode = cpuPartitioningOf(generation);
    if (!mode->exists() || generation.dump.hasRendered || generation.cluster.topology() == Topology::Hosted)
        return;
    for (const QString &pool : generation.poolNames()) {
        const QString name = phrase(u"01-%1-cpu-partitioning", pool);
        const Value labels = Value::map({{labels::role, pool}});
        if (!generation.cluster.find(kinds::machineConfig, name))
            generation.add(tuningConfigOf(name, labels, emptyPinningParts(mode.place()), nullptr, generation).config);
    }
}

} // namespace

extern const Generator partitioningGenerator{
    .title = u"CPU partitioning",
    .marker = u"-cpu-partitioning",
    .reads = {},
    .consults = {kinds::infrastructure, kinds::machineConfig},
    .run = generateCpuPartitioning,
};

} // namespace slipway
