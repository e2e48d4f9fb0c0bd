#pragma once

#include "gates/gates.h"
#include "policy/request.h"
#include "schema/lookup.h"

namespace slipway {

/// The policies that are in force: the API server takes them, and each has a binding.
struct PolicySet {
    QList<AdmissionPolicy> mutating; ///< Sorted by name.
    QList<AdmissionPolicy> validating; ///< Likewise.
    SchemaSource schemas; ///< Empty if there are no policies.
    Findings findings; ///< About the policies and bindings themselves.
    Objects unserved; ///< The policies that would be in force if the cluster served their kind.

    bool isEmpty() const { return mutating.isEmpty() && validating.isEmpty(); }
    /// The parts of a request that follow from the object's kind. `schema` may be null.
    PolicyRequest requestFor(const Object &object, const KindSchemaPtr &schema) const;
    /// Whether some policy names the kind.
    bool concerns(const Object &object, const KindSchemaPtr &schema) const;
};

using PolicySetPtr = std::shared_ptr<const PolicySet>;

/// Reads the policies of the workspace and the dump.
PolicySetPtr readPolicies(const ClusterReader &cluster, const Release &release, const QString &featureSet);

} // namespace slipway
