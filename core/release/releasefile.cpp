#include "release/releasefile.h"

#include "document/datafile.h"
#include "release/maturity.h"

#include <algorithm>
#include <map>

namespace slipway {
namespace {

/// A gate as the release files state it, with its maturity in place of a list of feature sets.
struct GateLine {
    GateMaturity maturity;
    Gate gate;
};

// Each readFact() turns a value of readDataText() into one type of fact.

void readFact(const Value &text, QString &fact)
{
    fact = text.toString();
}

void readFact(const Value &text, QStringList &fact)
{
    fact = text.toStrings();
}

void readFact(const Value &text, Value &fact)
{
    fact = resolvedData(text);
}

Maturity maturityNamed(const Value &text)
{
    return allMaturities.at(std::ranges::find(allMaturities, text.toString(), maturityName) - allMaturities.begin());
}

void readFact(const Value &text, GateLine &line)
{
    line = {
        .maturity = {maturityNamed(text["from"]), maturityNamed(text[text["hosted"].exists() ? "hosted" : "from"])}};
    if (text["scope"].exists())
        line.gate.scope = text["scope"].toString();
    line.gate.team = text["team"].toString();
    line.gate.enhancement = text["link"].toString();
    if (text["pull"].exists())
        line.gate.enhancement = u"https://github.com/openshift/enhancements/pull/"_s + text["pull"].toString();
    if (text["kep"].exists())
        line.gate.enhancement = u"https://github.com/kubernetes/enhancements/issues/"_s + text["kep"].toString();
}

void readFact(const Value &text, KubernetesGate &gate)
{
    const QStringList words = text.toString().split(u' ');
    gate = {.stage = words.first(), .isOnByDefault = words.contains(u"on"), .isLocked = words.contains(u"locked")};
}

void readFact(const Value &text, KubeletLag &lag)
{
    lag = {text["supported"].utf8().toInt(), text["next"].utf8().toInt()};
}

void readFact(const Value &text, TlsSettings &settings)
{
    settings = {text["minVersion"].toString(), text["ciphers"].toStrings()};
}

/// From words such as "file 0644 if:a from b c" or "unit text enabled:a x.conf:b".
void readFact(const Value &text, TemplateEntry &entry)
{
    entry = {.values = text.toString().section(u" from "_s, 1).split(u' ', Qt::SkipEmptyParts)};
    for (const QString &word : text.toString().section(u" from "_s, 0, 0).split(u' ')) {
        const QStringList parts = word.split(u':');
        const QString &name = parts.first();
        if (name == u"unit" || name == u"extension") {
            entry.type = name == u"unit" ? TemplateEntry::Type::Unit : TemplateEntry::Type::Extension;
        } else if (name == u"file" || name == u"text") {
            entry.hasText = true;
        } else if (name == u"enabled" || name == u"disabled") {
            entry.isEnabled = name == u"enabled";
            entry.enabledIf = parts.value(1);
        } else if (name == u"if") {
            entry.existsIf = parts.value(1);
        } else if (name.startsWith(u'0') && !name.contains(u'.')) {
            entry.mode = name.toInt(nullptr, 8);
        } else {
            entry.dropIns.insert(name, parts.mid(1));
        }
    }
}

/// Reads a type from text such as "map of list of string" or "int32 pointer".
void readFact(const Value &text, KubeletType &type)
{
    static const QStringList bases =
        u"string bool int32 uint32 int64 float duration durationOrNanoseconds quantity time object list map"_s.split(
            u' ');
    const QStringList words = text.toString().split(u' ');
    type = {};
    type.isPointer = words.contains(u"pointer");
    type.isAlwaysWritten = words.contains(u"always");
    KubeletType *innermost = nullptr;
    for (const QString &word : words) {
        if (bases.contains(word)) {
            innermost = innermost ? &innermost->parts.emplace_back() : &type;
            innermost->base = static_cast<KubeletType::Base>(bases.indexOf(word));
        }
    }
}

template<typename T>
void overlayFact(const Value &text, T &fact)
{
    if (text.exists())
        readFact(text, fact);
}

template<typename T>
void overlayFact(const Value &text, QMap<QString, T> &facts)
{
    for (const auto &[key, member] : text.members()) {
        if (member.isString() && !resolvedData(member).isSet())
            facts.remove(toText(key));
        else
            overlayFact(member, facts[toText(key)]);
    }
}

void overlayBehaviours(const Value &text, Behaviours &behaviours)
{
    static const std::map<QByteArray, bool Behaviours::*> byName{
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
        {"allowsModernTls", &Behaviours::allowsModernTls},
        {"checksRoutePaths", &Behaviours::checksRoutePaths},
        {"allowsArbiterPool", &Behaviours::allowsArbiterPool},
        {"managesVSphereBootImages", &Behaviours::managesVSphereBootImages},
        {"managesAzureBootImages", &Behaviours::managesAzureBootImages},
        {"guardsControlPlaneBootImages", &Behaviours::guardsControlPlaneBootImages},
        {"guardsGatewayDefinitions", &Behaviours::guardsGatewayDefinitions},
        {"guardsExperimentalGatewayDefinitions", &Behaviours::guardsExperimentalGatewayDefinitions},
        {"guardsServiceCidrs", &Behaviours::guardsServiceCidrs},
        {"guardsDefaultNetwork", &Behaviours::guardsDefaultNetwork},
        {"guardsEgressIpMarks", &Behaviours::guardsEgressIpMarks},
        {"guardsOperatorNetworkPolicies", &Behaviours::guardsOperatorNetworkPolicies},
    };
    for (const auto &[name, flag] : text.members())
        behaviours.*byName.at(name) = resolvedData(flag).toBool();
}

Gate gateFromLine(const GateLine &line, const QStringList &releaseSets)
{
    Gate gate = line.gate;
    for (const Profile profile : allProfiles) {
        for (const QString &set : featureSetsAt(line.maturity.of(profile), releaseSets))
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
        const Value file = readDataText(layer);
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
        facts.gates.gates.insert(name, gateFromLine(line, facts.gates.featureSets));
    return facts;
}

MachineFacts readMachineFacts(const QByteArrayList &layers)
{
    MachineFacts facts;
    QMap<QString, KubeletType> kubeletFields;
    for (const QByteArray &layer : layers) {
        const Value file = readDataText(layer);
        overlayFact(file["ignitionVersions"], facts.ignitionVersions);
        overlayFact(file["extensions"], facts.extensions);
        overlayFact(file["kernelTypes"], facts.kernelTypes);
        overlayFact(file["searchRegistries"], facts.searchRegistries);
        overlayFact(file["registriesSettings"], facts.registriesSettings);
        overlayFact(file["templateRoles"], facts.templateRoles);
        overlayFact(file["templatePlatforms"], facts.templatePlatforms);
        overlayFact(file["templateTopologies"], facts.templateTopologies);
        overlayFact(file["onPremisesPlatforms"], facts.onPremisesPlatforms);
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
