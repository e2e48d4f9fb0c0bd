#pragma once

#include "document/value.h"
#include "kube/version.h"

#include <QMap>

#include <array>
#include <bitset>

// What differs between releases, as `resources/releases/` states it.
namespace slipway {

/// Named differences in how the cluster's programs behave. Engines ask for these, never for a version.
struct Behaviours {
    bool emptyCustomPublishesNothing = false; ///< CustomNoUpgrade without lists yields no gates at all.
    bool payloadServesMajors = false; ///< Gates can differ by major version.
    bool gateManifestsHaveTimestamp = false; ///< Gate manifests have an empty timestamp, as older generators wrote it.
    bool masksOldIgnitionModes = false;
    /// The templates set the OS image, so an override that sorts before them is lost.
    bool templatesCarryOsImage = false;
    bool laterFileResetsCompression = false;
    bool limitsRenderedSize = false;
    bool addsUpgradeGuardConfigs = false; ///< Two MachineConfigs keep defaults that the next release changes.
    bool kubeletTakesNumbersAsText = false;
    bool allowsLogLevelZero = false;
    bool forbidsSwapSettings = false;
    bool forbidsControlPlaneStaticPodPath = false;
    bool reconcilesReservedCgroup = false;
    bool hasAdditionalStores = false;
    bool enforcesMinimumKubelet = false; ///< If false, the API server stores the minimum and does not act on it.
    bool allowsModernTls = false; ///< The APIServer may ask for the Modern profile or TLS 1.3.
    bool checksRoutePaths = false; ///< A Route's path may hold no space or number sign.
    // What the admission policies of the cluster's own operators allow. See core/validators/policies.
    bool allowsArbiterPool = false;
    bool managesVSphereBootImages = false;
    bool managesAzureBootImages = false;
    bool guardsControlPlaneBootImages = false;
    bool guardsGatewayDefinitions = false;
    bool guardsExperimentalGatewayDefinitions = false;
    bool guardsServiceCidrs = false;
    bool guardsDefaultNetwork = false;
    bool guardsEgressIpMarks = false;
    bool guardsOperatorNetworkPolicies = false;
};

enum class Profile { SelfManagedHA, Hypershift };

inline constexpr std::array allProfiles{Profile::SelfManagedHA, Profile::Hypershift};

QString profileName(Profile profile);

namespace featureSets {
inline constexpr QLatin1StringView standard("Default");
inline constexpr QLatin1StringView okd("OKD");
inline constexpr QLatin1StringView techPreview("TechPreviewNoUpgrade");
inline constexpr QLatin1StringView devPreview("DevPreviewNoUpgrade");
inline constexpr QLatin1StringView custom("CustomNoUpgrade");
} // namespace featureSets

inline constexpr int oldestMajor = 4;
inline constexpr int newestMajor = 10;
using Majors = std::bitset<newestMajor + 1>;

/// One place where a gate is on.
struct Placement {
    Profile profile = Profile::SelfManagedHA;
    QString featureSet;
    Majors majors = Majors().set();
};

struct Gate {
    QList<Profile> profiles{Profile::SelfManagedHA, Profile::Hypershift}; ///< The profiles in which the gate exists.
    QList<Placement> enabledIn;
    QString scope = QStringLiteral("OpenShift");
    QString team;
    QString enhancement;
    bool isDraft = false;

    bool isOn(Profile profile, QAnyStringView featureSet, int major) const;
};

struct KubernetesGate {
    QString stage;
    bool isOnByDefault = false;
    bool isLocked = false;
};

struct GateFacts {
    QStringList featureSets; ///< Without CustomNoUpgrade, which has no lists of its own.
    QMap<QString, Gate> gates;
    QMap<QString, KubernetesGate> kubernetesGates;
    QMap<QString, QStringList> dependencies; ///< The dependencies among Kubernetes' gates.
    QStringList managementGates; ///< The HyperShift operator's own gates.
    QStringList keptFromKubelet;
};

/// The Go type of a field of kubelet.conf.
struct KubeletType {
    enum class Base {
        String,
        Bool,
        Int32,
        UInt32,
        Int64,
        Float,
        Duration,
        DurationOrNanoseconds,
        Quantity,
        Time,
        Object,
        List,
        Map
    };

    QByteArray name;
    Base base = Base::Object;
    bool isPointer = false; ///< A pointer field distinguishes zero from unset.
    bool isAlwaysWritten = false;
    std::vector<KubeletType> parts; ///< An object's fields, or the one type of a list's or map's items.

    /// Finds a field by its key, ignoring case as Go does.
    const KubeletType *field(QByteArrayView key) const;
};

struct TlsSettings {
    QString minVersion;
    QStringList ciphers;

    bool operator==(const TlsSettings &) const = default;
};

/// A file, unit or extension of a template, without its text. Conditions are written like `a|!b&c`, over the names
/// of the values that templates are filled from.
struct TemplateEntry {
    enum class Type { File, Unit, Extension };

    Type type = Type::File;
    int mode = 0;
    bool hasText = false;
    std::optional<bool> isEnabled;
    QString enabledIf; ///< If set, it decides in place of `isEnabled`.
    QString existsIf;
    QStringList values; ///< Those that its text is filled from.
    QMap<QString, QStringList> dropIns; ///< By name, the values of each.
};

/// What the roles share under "all", and what each adds under its name. In a template, a platform or topology
/// adds more under its own name, and under "NAME/ROLE".
template<typename T>
struct ByRole {
    QMap<QString, QMap<QString, T>> parts;

    QMap<QString, T> of(const QString &role) const
    {
        QMap<QString, T> joined = parts.value(QStringLiteral("all"));
        joined.insert(parts.value(role));
        return joined;
    }
};

struct MachineFacts {
    QStringList ignitionVersions;
    QStringList extensions;
    QStringList kernelTypes;
    QStringList searchRegistries;
    QStringList registriesSettings;
    QStringList templateRoles;
    QStringList templatePlatforms; ///< Those with entries of their own.
    QStringList templateTopologies; ///< Likewise.
    QStringList onPremisesPlatforms; ///< They also get the entries under "on-prem".
    QMap<QString, QStringList> cgroupArguments;
    QMap<QString, QString> nodeStatusUpdateFrequency; ///< By worker latency profile.
    QMap<QString, QString> nodeSizingText; ///< By role, and for "hostedWorker".
    QMap<QString, TlsSettings> tlsProfiles;
    QMap<QString, QString> cipherNames; ///< Maps OpenSSL's cipher names to IANA's.
    KubeletType kubeletType;
    ByRole<Value> kubeletDefaults;
    ByRole<TemplateEntry> baseTemplate;
    ByRole<TemplateEntry> runtimeTemplate;
    ByRole<TemplateEntry> kubeletTemplate;
};

/// By how many minors of Kubernetes a kubelet may be behind the API server.
struct KubeletLag {
    int supported = 0;
    int supportedByNextRelease = 0;
};

/// The part of a release that every command needs.
struct ReleaseFacts {
    Version version;
    Version kubernetes;
    Behaviours behaviours;
    GateFacts gates;
    KubeletLag kubeletLag; ///< On a standalone cluster.
};

} // namespace slipway
