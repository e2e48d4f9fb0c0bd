#pragma once

#include "document/field.h"
#include "kube/version.h"

#include <vector>

// What differs between releases of openshift-install, as `resources/installer/` states it.
namespace slipway::installer {

inline constexpr QStringView installConfigName = u"install-config.yaml";
inline constexpr QStringView agentConfigName = u"agent-config.yaml";

/// Those whose installer these facts were read from, oldest first.
QList<Version> knownReleases();

enum class ConfigFile { InstallConfig, AgentConfig };

/// The releases from `first` to `last`, written as "4.20+" or "4.18-4.19".
struct ReleaseRange {
    std::optional<Version> first;
    std::optional<Version> last;

    bool contains(Version release) const;
};

/// One key of the installer's files, or the items of a list or a map.
struct ConfigKey {
    enum class Type { Any, Text, Cidr, Integer, Flag, List, Map, Object };

    QByteArray name;
    Type type = Type::Object;
    ReleaseRange releases;
    QStringList values; ///< The texts that it takes, if they are few.
    std::vector<ConfigKey> parts; ///< An object's keys, or the one type of a list's or map's items.

    /// Finds an object's key in any release, and in any case as Go does.
    const ConfigKey *key(QByteArrayView written) const;
    const ConfigKey *at(const FieldPath &path) const;
    QStringList keyNames(Version release) const;
    /// Absent for `Any`.
    Value::Type valueType() const;
};

const ConfigKey &rootKey(ConfigFile file);

/// Whether either file has a key of this name, at any depth.
bool isKnownKey(const QString &name);

/// Named differences in how the installer behaves. The checks ask for these, never for a version.
struct InstallerBehaviours {
    bool refusesUnknownKeys = false;
    bool wantsEqualHostPrefixes = false;
    bool guardsOvnSubnets = false; ///< No network may overlap those that OVN-Kubernetes keeps for itself.
    bool takesIpv6FirstWithoutPlatform = false; ///< On none and external.
    bool takesDualStackOnAzure = false;
    bool ordersVipsByAllNetworks = false; ///< If false, only a lone VIP must match, and only the machine networks.
    bool wantsVipsForAgent = false; ///< On vSphere and Nutanix.
    bool takesArmWorkersOnMetal = false;
    bool checksFencing = false;
    bool fencesOnlyByRedfish = false;
    bool takesArbiterWithoutPlatform = false;
    bool refusesBootstrapInPlaceOnMetal = false;
    bool checksEverySshKey = false;
    bool takesOpenStackPassthrough = false;
    bool defaultsToRhel10 = false;
    bool writesDualStackEverywhere = false; ///< If false, only on vSphere and OpenStack.
    bool writesBootImageOptOut = false;
    bool writesOsImageStream = false;
    bool agentTakesNutanix = false;
    bool agentTakesArbiter = false;
    bool agentTakesOneArbiterOnly = false;
    bool agentTakesFencing = false;
    bool agentTakesFeatureSets = false;
    bool agentCountsSubnets = false;
};

InstallerBehaviours behavioursOf(Version release);

QStringList capabilitySetNames();
/// The capabilities of a baseline set. For "vCurrent", all that the release has.
QStringList capabilitiesOf(const QString &set, Version release);

} // namespace slipway::installer
