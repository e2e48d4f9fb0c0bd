#include "installer/checks/checker.h"

#include <algorithm>

namespace slipway::installer {
namespace {

/// "a.b[0]" gives "a" and "a.b".
QStringList pathsAbove(const QString &path)
{
    QStringList paths;
    for (qsizetype end = 1; end < path.size(); ++end) {
        if (path[end] == u'.' || path[end] == u'[')
            paths.append(path.first(end));
    }
    return paths;
}

} // namespace

ConfigChecker::ConfigChecker(const InstallFiles &files, ConfigFile file)
    : files(files)
    , behaviours(behavioursOf(files.release))
    , config(files.installConfig.config)
    , platform(platformOf(config))
    , networking(config["networking"])
    , machineNetworks(networking["machineNetwork"])
    , serviceNetworks(networking["serviceNetwork"])
    , clusterNetworks(networking["clusterNetwork"])
    , nodes(nodeCountsOf(config))
    , m_file(file)
{
    const DecodedConfig &decoded = file == ConfigFile::InstallConfig ? files.installConfig : files.agentConfig;
    findings = decoded.findings;
    for (const QString &path : decoded.unreadable) {
        m_unreadable.insert(path);
        for (const QString &above : pathsAbove(path))
            m_aboveUnreadable.insert(above);
    }
}

bool ConfigChecker::isOn(QByteArrayView platforms) const
{
    return platforms.toByteArray().split(' ').contains(platform.key());
}

void ConfigChecker::refuse(const Field &field, const QString &message, FixPtr fix)
{
    warn(refusalRule(m_file), field, message, std::move(fix));
}

void ConfigChecker::warn(Rule rule, const Field &field, const QString &message, FixPtr fix)
{
    report(Finding(rule, field.place(), message).withFix(std::move(fix)));
}

void ConfigChecker::report(const Finding &finding)
{
    // What could not be read has its finding, and would only give false ones here.
    const QString &path = finding.place.field;
    const auto isUnreadable = [this](const QString &each) { return m_unreadable.contains(each); };
    if (!m_aboveUnreadable.contains(path) && std::ranges::none_of(pathsAbove(path) << path, isUnreadable))
        findings.append(finding);
}

bool ConfigChecker::require(const Field &field, QStringView what)
{
    if (field->isZero())
        refuse(field, phrase(u"The installer needs %1. Set it to %2.", pathToText(field.path()), what));
    return !field->isZero();
}

bool ConfigChecker::checkOneOf(const Field &field, const QStringList &allowed)
{
    const QString written = field->toString();
    if (written.isEmpty() || allowed.contains(written))
        return true;
    constexpr qsizetype mostOffered = 4;
    const FixPtr nearest = nearestValueFix(written, allowed);
    refuse(
        field,
        phrase(u"The installer does not take %1 as %2. Use %3.", quoted(written), field.key(), alternatives(allowed)),
        nearest || allowed.size() > mostOffered ? nearest : setFix(field, Value::strings(allowed).items()));
    return false;
}

bool ConfigChecker::checkListedValue(const Field &field)
{
    const ConfigKey *key = rootKey(m_file).at(field.path());
    return !key || checkOneOf(field, key->values);
}

void ConfigChecker::checkUnique(const Field &field, QSet<QByteArray> &seen)
{
    if (!field->isZero() && seen.contains(field->utf8()))
        refuse(field, phrase(u"An earlier entry has the same %1. Give each its own.", field.key()));
    seen.insert(field->utf8());
}

std::optional<Address> ConfigChecker::checkAddress(const Field &field)
{
    auto address = parseAddress(field->utf8());
    if (address || (field->isZero() && field.path().last().isKey()))
        return address;
    if (const auto cidr = parseCidr(field->utf8()))
        refuse(field,
               phrase(u"%1 takes an address without a prefix length. Write %2.", field.key(), cidr->address.toText()),
               makeFix(Fix::ReplaceValue{field->toString(), toText(cidr->address.toText())}));
    else
        refuse(field, phrase(u"%1 is not an IP address. Write it like 192.0.2.10.", quoted(field->toString())));
    return std::nullopt;
}

bool ConfigChecker::checkSubnet(const Network &network, const Field &reportedAt)
{
    const QByteArray &bytes = network.cidr.address.bytes;
    const QString proper = toText(cidrText(network.cidr.masked()));
    if (bytes.count('\0') == bytes.size()) {
        refuse(reportedAt, u"The installer takes no network at the zero address. Name the one that is meant."_s);
        return false;
    }
    if (network.cidr.masked() != network.cidr) {
        refuse(reportedAt, phrase(u"%1 has host bits set. Write %2.", network.field->utf8(), proper),
               makeFix(Fix::ReplaceValue{network.field->toString(), proper}));
        return false;
    }
    return true;
}

FixPtr setFix(const Field &field, const QList<Value> &choices)
{
    return makeFix(Fix::SetField{field.path(), choices, {}});
}

QString describeNetwork(const Network &network)
{
    return phrase(network.field->position().isKnown() ? u"%1" : u"%1 (the default)", network.field->utf8());
}

} // namespace slipway::installer
