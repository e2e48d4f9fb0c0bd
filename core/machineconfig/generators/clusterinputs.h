#pragma once

#include "machineconfig/generators/generation.h"

// Where a workspace states the settings that templates are filled from: in the cluster's own objects, in a
// HostedCluster, or in install-config.yaml, in that order.
namespace slipway {

/// Each field is absent if the workspace does not state it.
struct ClusterInputs {
    explicit ClusterInputs(const Generation &generation);

    bool hasTemplates = false; ///< From a dump. What the workspace does not state is then as they have it.
    QSet<ObjectId> dumped; ///< Objects that those templates were filled from.
    Field hosted; ///< The spec of the HostedCluster.
    Field install; ///< The decoded install-config.yaml, unless a dump tells what became of it.
    std::optional<Field> proxy; ///< Its spec, which may be empty.
    Field infrastructure; ///< Its spec.
    Field infrastructureStatus;
    Field baseDomain;
    Field networkType;
    QList<Field> serviceNetworks;
    QList<Field> clusterNetworks;
    std::optional<QList<Field>> machineNetworks;

    /// Looks up an object, and notes whether it is the dump's.
    ObjectPtr find(const Generation &generation, Kind kind, const QString &name, const QString &nameSpace);
};

inline constexpr QLatin1StringView configNamespace("openshift-config");
inline constexpr QLatin1StringView userBundleName("user-ca-bundle");
inline constexpr QLatin1StringView pullSecretName("pull-secret");
inline constexpr QLatin1StringView cloudConfigName("cloud-provider-config");
inline constexpr const char *bundleKey = "ca-bundle.crt";

/// The `tlsSecurityProfile` of the APIServer, or of the HostedCluster. Empty if the workspace has neither.
std::optional<Field> tlsProfileOf(const Generation &generation);

/// A setting of the network operator, by its path in the spec. Empty if the workspace leaves it as the cluster has it,
/// as a manifest does that only sets other fields.
std::optional<Field> networkSetting(const Generation &generation, const FieldPath &path);

/// The object as it was before the change that is being rendered, or null.
ObjectPtr earlierInput(const Generation &generation, Kind kind, const QString &name, const QString &nameSpace = {});

/// What `RenderOptions::earlierInputs` takes from the old side of a change. Empty if the new side has the same.
Objects earlierInputsOf(const Cluster &before, const Cluster &after);

/// Whether this is a ConfigMap or Secret that the operator reads, or would read if a Proxy or Infrastructure named it.
bool canFeedTemplates(const Object &object);

} // namespace slipway
