#include "installer/facts.h"

#include "document/datafile.h"
#include "finding/phrase.h"

#include <QFile>
#include <QSet>

#include <algorithm>

namespace slipway::installer {
namespace {

Value readFactFile(QStringView name)
{
    QFile file(phrase(u":/installer/%1.yaml", name));
    return file.open(QIODevice::ReadOnly) ? readDataText(file.readAll()) : Value();
}

const Value &releaseTable()
{
    static const Value table = readFactFile(u"releases");
    return table;
}

ReleaseRange rangeFrom(const QString &text)
{
    if (text.endsWith(u'+'))
        return {.first = parseVersion(text.chopped(1))};
    return {parseVersion(text.section(u'-', 0, 0)), parseVersion(text.section(u'-', 1))};
}

/// From a mapping of keys, the name of a block, or words such as "text Enabled Disabled".
ConfigKey keyOfType(const Value &type, const Value &blocks);

/// From a heading such as "hosts[] 4.19+".
ConfigKey keyFrom(const QString &heading, const Value &type, const Value &blocks)
{
    QString name = heading.section(u' ', 0, 0);
    ConfigKey key = keyOfType(type, blocks);
    for (; name.endsWith(u"[]") || name.endsWith(u"{}"); name.chop(2))
        key = {.type = name.endsWith(u']') ? ConfigKey::Type::List : ConfigKey::Type::Map, .parts = {key}};
    key.name = name.toUtf8();
    key.releases = rangeFrom(heading.section(u' ', 1));
    return key;
}

ConfigKey keyOfType(const Value &type, const Value &blocks)
{
    static const QHash<QString, ConfigKey::Type> scalars{{u"any"_s, ConfigKey::Type::Any},
                                                         {u"cidr"_s, ConfigKey::Type::Cidr},
                                                         {u"flag"_s, ConfigKey::Type::Flag},
                                                         {u"int"_s, ConfigKey::Type::Integer},
                                                         {u"text"_s, ConfigKey::Type::Text}};
    const QStringList words = type.toString().split(u' ');
    if (scalars.contains(words.first()))
        return {.type = scalars[words.first()], .values = words.sliced(1)};
    ConfigKey object;
    for (const auto &[heading, part] : (type.isMap() ? type : blocks[type.utf8()]).members())
        object.parts.push_back(keyFrom(toText(heading), part, blocks));
    return object;
}

void collectKeyNames(const ConfigKey &key, QSet<QString> &names)
{
    names.insert(toText(key.name));
    for (const ConfigKey &part : key.parts)
        collectKeyNames(part, names);
}

} // namespace

QList<Version> knownReleases()
{
    QList<Version> releases;
    for (const QString &name : releaseTable()["releases"].toStrings())
        releases.append(parseVersion(name).value_or(Version()));
    return releases;
}

bool ReleaseRange::contains(Version release) const
{
    return first.value_or(release) <= release && release <= last.value_or(release);
}

const ConfigKey *ConfigKey::key(QByteArrayView written) const
{
    const auto found = std::ranges::find_if(
        parts, [&](const ConfigKey &part) { return part.name.compare(written, Qt::CaseInsensitive) == 0; });
    return type != Type::Object || found == parts.end() ? nullptr : &*found;
}

const ConfigKey *ConfigKey::at(const FieldPath &path) const
{
    const ConfigKey *found = this;
    for (const PathStep &step : path) {
        if (found->type == (step.isKey() ? Type::Map : Type::List))
            found = &found->parts.front();
        else
            found = found->key(step.key);
        if (!found)
            break;
    }
    return found;
}

QStringList ConfigKey::keyNames(Version release) const
{
    QStringList names;
    for (const ConfigKey &part : parts) {
        if (type == Type::Object && part.releases.contains(release))
            names.append(toText(part.name));
    }
    return names;
}

Value::Type ConfigKey::valueType() const
{
    switch (type) {
    case Type::Text:
    case Type::Cidr:
        return Value::Type::String;
    case Type::Integer:
        return Value::Type::Integer;
    case Type::Flag:
        return Value::Type::Bool;
    case Type::List:
        return Value::Type::List;
    case Type::Map:
    case Type::Object:
        return Value::Type::Map;
    case Type::Any:
        break;
    }
    return Value::Type::Absent;
}

const ConfigKey &rootKey(ConfigFile file)
{
    static const Value blocks = readFactFile(u"keys");
    static const ConfigKey install = keyOfType("installConfig", blocks);
    static const ConfigKey agent = keyOfType("agentConfig", blocks);
    return file == ConfigFile::InstallConfig ? install : agent;
}

bool isKnownKey(const QString &name)
{
    static const QSet<QString> all = [] {
        QSet<QString> names;
        collectKeyNames(rootKey(ConfigFile::InstallConfig), names);
        collectKeyNames(rootKey(ConfigFile::AgentConfig), names);
        return names;
    }();
    return all.contains(name);
}

InstallerBehaviours behavioursOf(Version release)
{
    const auto holds = [&](const char *name) {
        const Value &range = releaseTable()["behaviours"][name];
        return range.exists() && rangeFrom(range.toString()).contains(release);
    };
    return {
        .refusesUnknownKeys = holds("refusesUnknownKeys"),
        .wantsEqualHostPrefixes = holds("wantsEqualHostPrefixes"),
        .guardsOvnSubnets = holds("guardsOvnSubnets"),
        .takesIpv6FirstWithoutPlatform = holds("takesIpv6FirstWithoutPlatform"),
        .takesDualStackOnAzure = holds("takesDualStackOnAzure"),
        .ordersVipsByAllNetworks = holds("ordersVipsByAllNetworks"),
        .wantsVipsForAgent = holds("wantsVipsForAgent"),
        .takesArmWorkersOnMetal = holds("takesArmWorkersOnMetal"),
        .checksFencing = holds("checksFencing"),
        .fencesOnlyByRedfish = holds("fencesOnlyByRedfish"),
        .takesArbiterWithoutPlatform = holds("takesArbiterWithoutPlatform"),
        .refusesBootstrapInPlaceOnMetal = holds("refusesBootstrapInPlaceOnMetal"),
        .checksEverySshKey = holds("checksEverySshKey"),
        .takesOpenStackPassthrough = holds("takesOpenStackPassthrough"),
        .defaultsToRhel10 = holds("defaultsToRhel10"),
        .writesDualStackEverywhere = holds("writesDualStackEverywhere"),
        .writesBootImageOptOut = holds("writesBootImageOptOut"),
        .writesOsImageStream = holds("writesOsImageStream"),
        .agentTakesNutanix = holds("agentTakesNutanix"),
        .agentTakesArbiter = holds("agentTakesArbiter"),
        .agentTakesOneArbiterOnly = holds("agentTakesOneArbiterOnly"),
        .agentTakesFencing = holds("agentTakesFencing"),
        .agentTakesFeatureSets = holds("agentTakesFeatureSets"),
        .agentCountsSubnets = holds("agentCountsSubnets"),
    };
}

QStringList capabilitySetNames()
{
    QStringList names;
    for (const auto &set : releaseTable()["capabilitySets"].members())
        names.append(toText(set.key));
    return names;
}

QStringList capabilitiesOf(const QString &set, Version release)
{
    QStringList capabilities;
    for (const auto &[name, added] : releaseTable()["capabilitySets"].members()) {
        for (const QString &entry : added.toStrings()) {
            if (rangeFrom(entry.section(u' ', 1)).contains(release))
                capabilities.append(entry.section(u' ', 0, 0));
        }
        if (toText(name) == set)
            break;
    }
    return capabilities;
}

} // namespace slipway::installer
