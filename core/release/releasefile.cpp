#include "release/releasefile.h"

#include "document/datafile.h"
#include "release/ladder.h"

#include <algorithm>
#include <map>

#include <yaml-cpp/yaml.h>

namespace slipway {
namespace {

/// A gate as the files state it: the first rung of the ladder on which it is on.
struct GateLine {
    Standing standing;
    Gate gate;
};

QString textOf(const YAML::Node &node)
{
    return node ? QString::fromStdString(node.Scalar()) : QString();
}

} // namespace
} // namespace slipway

namespace YAML {

using namespace slipway;

template<>
struct convert<QString> {
    static bool decode(const Node &node, QString &text)
    {
        text = textOf(node);
        return node.IsScalar();
    }
};

template<>
struct convert<QStringList> {
    static bool decode(const Node &node, QStringList &texts)
    {
        for (const Node &item : node)
            texts.append(item.as<QString>());
        return node.IsSequence();
    }
};

template<>
struct convert<slipway::Value> {
    static bool decode(const Node &node, slipway::Value &value)
    {
        value = valueOfNode(node);
        return true;
    }
};

template<>
struct convert<Rung> {
    static bool decode(const Node &node, Rung &rung)
    {
        const auto *found = std::ranges::find(allRungs, textOf(node), rungName);
        rung = found == allRungs.end() ? Rung::Nowhere : *found;
        return found != allRungs.end();
    }
};

template<>
struct convert<GateLine> {
    static bool decode(const Node &node, GateLine &line)
    {
        line.standing = {node["from"].as<Rung>(), (node["hosted"] ? node["hosted"] : node["from"]).as<Rung>()};
        line.gate.scope = node["scope"].as<QString>(line.gate.scope);
        line.gate.team = textOf(node["team"]);
        line.gate.enhancement = textOf(node["link"]);
        if (node["pull"])
            line.gate.enhancement = u"https://github.com/openshift/enhancements/pull/"_s + textOf(node["pull"]);
        if (node["kep"])
            line.gate.enhancement = u"https://github.com/kubernetes/enhancements/issues/"_s + textOf(node["kep"]);
        return true;
    }
};

template<>
struct convert<KubernetesGate> {
    static bool decode(const Node &node, KubernetesGate &gate)
    {
        const QStringList words = textOf(node).split(u' ');
        gate = {.stage = words.first(), .isOnByDefault = words.contains(u"on"), .isLocked = words.contains(u"locked")};
        return node.IsScalar();
    }
};

template<>
struct convert<KubeletLag> {
    static bool decode(const Node &node, KubeletLag &lag)
    {
        lag = {node["supported"].as<int>(), node["next"].as<int>()};
        return true;
    }
};

template<>
struct convert<TlsSettings> {
    static bool decode(const Node &node, TlsSettings &settings)
    {
        settings = {node["minVersion"].as<QString>(), node["ciphers"].as<QStringList>()};
        return true;
    }
};

template<>
struct convert<TemplateEntry> {
    static bool decode(const Node &node, TemplateEntry &entry)
    {
        const QStringList words = textOf(node).split(u' ');
        entry.isUnit = words.first() == u"unit";
        entry.mode = words.last().toInt(nullptr, 8);
        entry.hasText = !entry.isUnit || words.contains(u"text");
        if (words.contains(u"enabled") || words.contains(u"disabled"))
            entry.isEnabled = words.contains(u"enabled");
        entry.dropIns = words.filter(u".conf");
        return node.IsScalar();
    }
};

template<>
struct convert<KubeletType> {
    /// From words such as "map of list of string" or "int32 pointer".
    static bool decode(const Node &node, KubeletType &type)
    {
        static const QStringList bases =
            u"string bool int32 uint32 int64 float duration durationOrNanoseconds quantity object list map"_s.split(
                u' ');
        const QStringList words = textOf(node).split(u' ');
        type.isPointer = words.contains(u"pointer");
        type.isAlwaysWritten = words.contains(u"always");
        KubeletType *innermost = nullptr;
        for (const QString &word : words) {
            if (bases.contains(word)) {
                innermost = innermost ? &innermost->parts.emplace_back() : &type;
                innermost->base = static_cast<KubeletType::Base>(bases.indexOf(word));
            }
        }
        return innermost != nullptr;
    }
};

} // namespace YAML

namespace slipway {
namespace {

template<typename T>
void overlayFact(const YAML::Node &node, T &fact)
{
    if (node)
        fact = node.as<T>();
}

template<typename T>
void overlayFact(const YAML::Node &node, QMap<QString, T> &facts)
{
    for (const auto &member : node) {
        if (member.second.IsNull())
            facts.remove(textOf(member.first));
        else
            overlayFact(member.second, facts[textOf(member.first)]);
    }
}

void overlayBehaviours(const YAML::Node &node, Behaviours &behaviours)
{
    static const std::map<std::string, bool Behaviours::*> byName{
        {"emptyCustomPublishesNothing", &Behaviours::emptyCustomPublishesNothing},
        {"payloadServesMajors", &Behaviours::payloadServesMajors},
        {"gateManifestsHaveTimestamp", &Behaviours::gateManifestsHaveTimestamp},
        {"masksOldIgnitionModes", &Behaviours::masksOldIgnitionModes},
        {"templatesCarryOsImage", &Behaviours::templatesCarryOsImage},
        {"laterFileResetsCompression", &Behaviours::laterFileResetsCompression},
        {"limitsRenderedSize", &Behaviours::limitsRenderedSize},
        {"addsUpgradeGuardConfigs", &Behaviours::addsUpgradeGuardConfigs},
        {"kubeletTakesNumbersAsText", &Behaviours::kubeletTakesNumbersAsText},
        {"allowsLogLevelZero", &Behaviours::allowsLogLevelZero},
        {"forbidsSwapSettings", &Behaviours::forbidsSwapSettings},
        {"forbidsControlPlaneStaticPodPath", &Behaviours::forbidsControlPlaneStaticPodPath},
        {"reconcilesReservedCgroup", &Behaviours::reconcilesReservedCgroup},
        {"hasAdditionalStores", &Behaviours::hasAdditionalStores},
        {"enforcesMinimumKubelet", &Behaviours::enforcesMinimumKubelet},
    };
    for (const auto &member : node)
        behaviours.*byName.at(member.first.Scalar()) = member.second.as<bool>();
}

Gate placedOnLadder(const GateLine &line, const QStringList &releaseSets)
{
    Gate gate = line.gate;
    for (const Profile profile : allProfiles) {
        for (const QString &set : setsOfRung(line.standing.of(profile), releaseSets))
            gate.enabledIn.append({profile, set});
    }
    return gate;
}

/// The fields are listed by dotted path, which passes through lists. A parent sorts before its children.
KubeletType kubeletTypeFrom(const QMap<QString, KubeletType> &fieldsByPath)
{
    KubeletType root;
    for (const auto &[path, type] : fieldsByPath.asKeyValueRange()) {
        QByteArrayList steps = path.toUtf8().split('.');
        const QByteArray name = steps.takeLast();
        KubeletType *parent = &root;
        for (const QByteArray &step : std::as_const(steps)) {
            parent = &*std::ranges::find(parent->parts, step, &KubeletType::name);
            if (parent->base == KubeletType::Base::List)
                parent = &parent->parts.front();
        }
        parent->parts.emplace_back(type).name = name;
    }
    return root;
}

} // namespace

ReleaseFacts readReleaseFacts(Version version, const QByteArrayList &layers)
{
    ReleaseFacts facts{.version = version};
    QString kubernetes;
    QMap<QString, GateLine> lines;
    for (const QByteArray &layer : layers) {
        const YAML::Node file = YAML::Load(layer.constData());
        overlayFact(file["kubernetes"], kubernetes);
        overlayBehaviours(file["behaviours"], facts.behaviours);
        overlayFact(file["kubeletLag"], facts.kubeletLag);
        overlayFact(file["featureSets"], facts.gates.featureSets);
        overlayFact(file["gates"], lines);
        overlayFact(file["kubernetesGates"], facts.gates.kubernetesGates);
        overlayFact(file["gateDependencies"], facts.gates.dependencies);
        overlayFact(file["managementGates"], facts.gates.managementGates);
        overlayFact(file["keptFromKubelet"], facts.gates.keptFromKubelet);
    }
    facts.kubernetes = parseVersion(kubernetes).value();
    for (const auto &[name, line] : std::as_const(lines).asKeyValueRange())
        facts.gates.gates.insert(name, placedOnLadder(line, facts.gates.featureSets));
    return facts;
}

MachineFacts readMachineFacts(const QByteArrayList &layers)
{
    MachineFacts facts;
    QMap<QString, KubeletType> kubeletFields;
    for (const QByteArray &layer : layers) {
        const YAML::Node file = YAML::Load(layer.constData());
        overlayFact(file["ignitionVersions"], facts.ignitionVersions);
        overlayFact(file["extensions"], facts.extensions);
        overlayFact(file["kernelTypes"], facts.kernelTypes);
        overlayFact(file["searchRegistries"], facts.searchRegistries);
        overlayFact(file["registriesSettings"], facts.registriesSettings);
        overlayFact(file["templateRoles"], facts.templateRoles);
        overlayFact(file["cgroupArguments"], facts.cgroupArguments);
        overlayFact(file["nodeStatusUpdateFrequency"], facts.nodeStatusUpdateFrequency);
        overlayFact(file["nodeSizingText"], facts.nodeSizingText);
        overlayFact(file["tlsProfiles"], facts.tlsProfiles);
        overlayFact(file["cipherNames"], facts.cipherNames);
        overlayFact(file["kubeletFields"], kubeletFields);
        overlayFact(file["kubeletDefaults"], facts.kubeletDefaults.parts);
        overlayFact(file["baseTemplate"], facts.baseTemplate.parts);
        overlayFact(file["runtimeTemplate"], facts.runtimeTemplate.parts);
        overlayFact(file["kubeletTemplate"], facts.kubeletTemplate.parts);
    }
    facts.kubeletType = kubeletTypeFrom(kubeletFields);
    return facts;
}

} // namespace slipway
