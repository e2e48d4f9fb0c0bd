#include "tuning/editing.h"

namespace slipway {

Result<FileEdit> chooseProcessor(const Cluster &cluster, const QString &pool, std::optional<Processor> processor)
{
    const Field &settings = cluster.settings.document;
    const Value name = processor ? Value(processorName(*processor)) : Value();
    return settings[processorKey]->isMap() ? editFields(cluster, settings, {{{processorKey, pool.toUtf8()}, name}})
                                           : editSetting(cluster, processorKey, name);
}

} // namespace slipway
