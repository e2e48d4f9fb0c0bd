#pragma once

#include "release/release.h"

namespace slipway {

namespace nodePaths {
inline constexpr QLatin1StringView kubeletConf("/etc/kubernetes/kubelet.conf");
inline constexpr QLatin1StringView kubeletLogging("/etc/systemd/system/kubelet.service.d/20-logging.conf");
inline constexpr QLatin1StringView nodeSizing("/etc/node-sizing-enabled.env");
inline constexpr QLatin1StringView policy("/etc/containers/policy.json");
inline constexpr QLatin1StringView proxy("/etc/mco/proxy.env");
inline constexpr QLatin1StringView pullSecret("/var/lib/kubelet/config.json");
inline constexpr QLatin1StringView registries("/etc/containers/registries.conf");
inline constexpr QLatin1StringView trustBundle("/etc/pki/ca-trust/source/anchors/openshift-config-user-ca-bundle.crt");
} // namespace nodePaths

struct WrittenKubeletConf {
    Value values;
    QByteArray text;
};

/// One source of a pool's rendered config, whoever made it.
struct MachineConfig {
    enum class Maker {
        User,
        Dump, ///< A template, or another of the operator's own, from a dump.
        StandIn, ///< Slipway's baseline, in place of a template.
        Generator,
        Kept, ///< Generated in the cluster, from an object that the workspace lacks.
    };

    QString name;
    Maker maker = Maker::User;
    Field manifest; ///< The whole object. It has no file if Slipway made it.
    ObjectPtr object;

    /// What a generator made each part from. A key is a node path, "kernelArguments", or a kubeletKeyCause().
    QHash<QString, Place> causes;
    QList<Place> argumentCauses; ///< One for each kernel argument, where they do not all have the same cause.
    Place parent; ///< What a generator made the whole from, where that is one object.

    Value ignition; ///< `spec.config`, decoded. Absent if there is none or it is invalid.
    /// Set if a KubeletConfig made this config, so that the next rendering can reuse the text.
    WrittenKubeletConf kubeletConf;
    Findings findings;

    const Value &labels() const { return manifest.value()["metadata"]["labels"]; }
    const Value &spec() const { return manifest.value()["spec"]; }
    /// Whether a generator built the config, here or in the cluster.
    bool isGenerated() const { return maker == Maker::Generator || maker == Maker::Kept; }
};

using MachineConfigPtr = std::shared_ptr<const MachineConfig>;

/// The key in `causes` for a dotted key of kubelet.conf.
QString kubeletKeyCause(const QString &key);

/// Checks and decodes an object as the operator does before it merges.
MachineConfig readMachineConfig(const ObjectPtr &object, MachineConfig::Maker maker, const Release &release);

/// A whole MachineConfig object for a role.
Value machineConfigManifest(const QString &name, const QString &role, const Value &spec);

/// Whether the operator made this object itself.
bool isOperatorsOwn(const Object &machineConfig);

} // namespace slipway
