#pragma once

#include "document/field.h"
#include "kube/kinds.h"

#include <memory>

namespace slipway {

/// One Kubernetes object as the API server would receive it, and where it is written.
struct Object {
    enum class Origin {
        Manifest,
        Butane,
        Kustomize, ///< Built; the positions are those of its source.
        NodePool, ///< Unwrapped from a ConfigMap.
        Fragment, ///< Without a spec, for a policy generator to complete or check for. It is listed, never applied.
        Cluster, ///< From the dump that lies under the workspace.
    };

    Object(const Value &value, QString file, Origin origin = Origin::Manifest);

    Kind type() const { return {group, kind}; }
    bool is(Kind other) const { return type() == other; }
    /// "Kind/name"
    QString title() const;
    /// "GROUP/Kind/NAMESPACE/NAME". Objects with the same one are the same to a cluster.
    QString identity() const;
    Field field() const { return {value, file, title()}; }
    Field spec() const { return field()["spec"]; }
    Place place() const { return field().place(); }
    const Value &labels() const { return value["metadata"]["labels"]; }
    const Value &annotation(QByteArrayView key) const { return value["metadata"]["annotations"][key]; }

    Value value;
    QString file;
    Origin origin;
    QByteArray group;
    QByteArray apiVersion; ///< Without the group, such as "v1".
    QByteArray kind;
    QString name;
    QString nameSpace;
    bool hasOwnGzipStreams = false; ///< Butane would have written other bytes for the same contents.
};

using ObjectPtr = std::shared_ptr<const Object>;
using Objects = QList<ObjectPtr>;

} // namespace slipway
