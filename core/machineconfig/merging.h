#pragma once

#include "machineconfig/dump.h"
#include "machineconfig/rendering.h"

namespace slipway {

struct MergeSettings {
    const Release &release;
    OsImages osImages;
    Mode mode;
};

struct MergedPool {
    Value spec; ///< Absent if a source is invalid, or the result is.
    Lazy<QString> name;
    QMap<QString, Contributions> origins;
    Findings findings;
};

/// Merges a pool's sources and names the result. `previous` saves the steps whose inputs are the same.
MergedPool mergePool(const RenderedPool &pool, const MergeSettings &settings, const RenderedPool *previous);

/// `rendered-POOL-` and the operator's salted MD5 of the spec as YAML.
QString renderedNameOf(const QString &pool, const Value &spec);

/// By node path, the values that the templates of a merged pool are filled from, unless a later config replaces the
/// text.
QMap<QString, TemplateValues> valuesThatCount(const RenderedPool &pool,
                                              const QHash<QString, QMap<QString, TemplateValues>> &byConfig);

} // namespace slipway
