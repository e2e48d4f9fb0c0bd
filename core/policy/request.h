#pragma once

#include "policy/policy.h"

#include <functional>

namespace slipway {

struct KindSchema;

inline constexpr const char *nameSpaceNameLabel = "kubernetes.io/metadata.name";

/// What the API server knows of a request, apart from the object in it. What Slipway cannot know is left empty.
struct PolicyRequest {
    Kind kind;
    QByteArray version;
    QByteArray resource; ///< The kind's plural, in lower case.
    bool isNamespaced = true;
    QString nameSpace; ///< Empty if the manifest leaves it to whoever applies it.
    ObjectPtr nameSpaceObject;
    Value old; ///< Absent on create.
    QString user;
    QStringList groups;
    std::shared_ptr<const KindSchema> schema; ///< Null if Slipway has none.
    bool hasAllDefaults = true; ///< If not, a field that the object lacks may be there on a cluster.
    /// Whether the cluster also serves the kind in that version.
    std::function<bool(const QByteArray &)> isServedAs;
    /// Decodes and defaults what a mutation gives. The error is a clause.
    std::function<Result<Value>(const Value &)> decode;

    bool isUpdate() const { return old.exists(); }
    /// The labels of the request's namespace, as far as they are known.
    Value nameSpaceLabels() const;
};

enum class PolicyPhase { Mutating, Validating };

/// The values of `object`, `oldObject`, `request` and `namespaceObject`, in the order of `PolicySlot`.
QList<cel::Datum> requestDatums(const PolicyRequest &request, const Value &object, PolicyPhase phase);

} // namespace slipway
