#pragma once

#include "sources/sources.h"

namespace slipway {

/// The files outside every chart that may be Helm's values. Where a chart is not rendered, they count as part of it.
class ValuesFiles
{
public:
    explicit ValuesFiles(const Sources &sources);

    /// The texts of those that a `valueFiles` at any depth of an Argo CD source may name.
    QByteArrayList namedIn(const Value &source) const;
    /// The texts of those that have "values" in their name.
    QByteArrayList likelyOnes() const;

private:
    QByteArrayList textsMatching(const QString &pattern) const;

    QMap<QString, QByteArray> m_texts; ///< By the path below the PATH.
};

} // namespace slipway
