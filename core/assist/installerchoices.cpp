#include "assist/installerchoices.h"

#include "document/datafile.h"
#include "host/disk.h"

namespace slipway {
namespace {

using installer::ConfigKey;

/// The entry for the longest end of the path, so that "replicas" serves every pool.
QString installerHelpAt(const FieldPath &path)
{
    static const Value table = readDataText(readFile(u":/installer/help.yaml"_s).value_or("{}"));
    QByteArrayList keys;
    for (const PathStep &step : path) {
        if (step.isKey())
            keys.append(step.key);
    }
    for (; !keys.isEmpty(); keys.removeFirst()) {
        if (const Value &help = table[keys.join('.')]; help.exists())
            return help.toString();
    }
    return {};
}

QString describeInstallerKey(const ConfigKey &key)
{
    QString text;
    if (!key.values.isEmpty())
        text = phrase(u"Takes %1.", alternatives(key.values));
    else if (key.type == ConfigKey::Type::Cidr)
        text = u"Takes a network such as 10.0.0.0/16."_s;
    else if (key.type != ConfigKey::Type::Any)
        text = phrase(u"Takes %1.", describeType(key.valueType()));
    return key.releases.first ? phrase(u"%1 From OpenShift %2.", text, key.releases.first->toString()).trimmed() : text;
}

Choices forcedGateChoices(const Review &review)
{
    Choices choices;
    for (const Choice &gate : gateChoices(review))
        choices << Choice{gate.name + u"=true"_s, gate.help} << Choice{gate.name + u"=false"_s, gate.help};
    return choices;
}

QStringList installerValueNames(const Release &release, const ConfigKey &key, const FieldPath &path)
{
    if (path == FieldPath{"featureSet"}) {
        QStringList sets = release.gates.featureSets + QStringList{featureSets::custom};
        sets.removeIf([](const QString &set) { return set == featureSets::standard || set == featureSets::okd; });
        return sets;
    }
    if (path == FieldPath{"capabilities", "baselineCapabilitySet"})
        return installer::capabilitySetNames();
    if (path.size() == 3 && path.at(1).key == "additionalEnabledCapabilities")
        return installer::capabilitiesOf(u"vCurrent"_s, release.version);
    if (path.size() == 3 && path.first().key == "compute" && path.last().key == "name")
        return {u"worker"_s, u"edge"_s};
    return key.type == ConfigKey::Type::Flag ? QStringList{u"true"_s, u"false"_s} : key.values;
}

} // namespace

std::optional<installer::ConfigFile> installerFileOf(const Review &review, const QString &path, const Value &head)
{
    const QString name = withLowerCaseExtension(fileNameOf(path));
    if (name == installer::installConfigName)
        return installer::ConfigFile::InstallConfig;
    const bool isBeside = name == installer::agentConfigName
        && review.cluster->sources->parsed.contains(joinPath(folderOf(path), installer::installConfigName.toString()));
    if (isBeside || (head["kind"].utf8() == "AgentConfig" && !head["apiVersion"].utf8().contains('/')))
        return installer::ConfigFile::AgentConfig;
    return std::nullopt;
}

Choices installerKeysAt(const Review &review, installer::ConfigFile file, const FieldPath &mapping)
{
    const ConfigKey *object = installer::rootKey(file).at(mapping);
    Choices choices;
    for (const QString &name : object ? object->keyNames(review.release.version) : QStringList()) {
        const ConfigKey &key = *object->key(name.toUtf8());
        const QString help = installerHelpAt(mapping + FieldPath{key.name}) + u'\n' + describeInstallerKey(key);
        choices.append(
            {name, help.trimmed(), !key.parts.empty() || name == u"featureGates" || name == u"networkConfig"});
    }
    return choices;
}

Choices installerValuesAt(const Review &review, installer::ConfigFile file, const FieldPath &path)
{
    if (path.size() == 2 && path.first().key == "featureGates")
        return forcedGateChoices(review);
    const ConfigKey *key = installer::rootKey(file).at(path);
    if (!key)
        return {};
    if (key->type == ConfigKey::Type::Object && key->parts.empty())
        return {{.name = u"{}"_s, .help = installerHelpAt(path), .isText = false}};
    Choices choices;
    for (const QString &name : installerValueNames(review.release, *key, path))
        choices.append({.name = name, .help = installerHelpAt(path), .isText = key->type != ConfigKey::Type::Flag});
    return choices;
}

} // namespace slipway
