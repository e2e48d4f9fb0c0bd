#pragma once

#include "kustomize/resource.h"

namespace slipway::kustomize {

/// A part of an OpenAPI schema, as far as a merge patch needs it: which lists merge, and by which keys.
class MergeSchema
{
public:
    MergeSchema() = default;
    /// From the document `openApi`, or without one from what Kustomize knows of Kubernetes 1.21.
    static MergeSchema of(const Gvk &type, const Value &openApi);

    MergeSchema member(QByteArrayView key) const;
    MergeSchema item() const;
    bool mergesItems() const;
    /// Empty for a list of scalars.
    QByteArrayList itemKeys() const;

private:
    MergeSchema(Value node, Value definitions);

    Value m_node;
    Value m_definitions;
};

} // namespace slipway::kustomize
