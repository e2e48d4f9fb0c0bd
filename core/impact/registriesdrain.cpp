#include "impact/registriesdrain.h"

#include "cel/pattern.h"
#include "ignition/dataurl.h"
#include "ignition/gzip.h"

#include <QMap>

#include <algorithm>

#include <toml++/toml.hpp>

namespace slipway {
namespace {

struct ConfMirror {
    QString location;
    QString pullFrom;
    bool isInsecure = false;

    bool isDigestOnly() const { return pullFrom == u"digest-only"; }
    bool operator==(const ConfMirror &) const = default;
};

struct ConfRegistry {
    QString prefix;
    QString location;
    bool isBlocked = false;
    bool isInsecure = false;
    bool mirrorsByDigestOnly = false;
    QList<ConfMirror> mirrors;

    const ConfMirror *mirrorAt(const QString &wanted) const
    {
        const auto found = std::ranges::find(mirrors, wanted, &ConfMirror::location);
        return found == mirrors.end() ? nullptr : &*found;
    }
    bool operator==(const ConfRegistry &) const = default;
};

struct RegistriesConf {
    QStringList searchList;
    QMap<QString, ConfRegistry> registries; ///< Keyed by prefix, or by location if there is no prefix.
};

/// Takes values as Go's decoder does: a missing one is zero, and one of another type is an error.
struct ConfDecoder {
    using Node = toml::node_view<const toml::node>;

    QString fault;

    Node ofType(Node node, toml::node_type type)
    {
        if (node && node.type() != type && fault.isEmpty())
            fault = phrase(u"the value in its line %1 has the wrong type", node.node()->source().begin.line);
        return node;
    }

    QString text(Node node)
    {
        return QString::fromStdString(ofType(node, toml::node_type::string).value_or(std::string()));
    }

    bool flag(Node node) { return ofType(node, toml::node_type::boolean).value_or(false); }

    QList<Node> items(Node node, toml::node_type itemType)
    {
        QList<Node> nodes;
        if (const toml::array *array = ofType(node, toml::node_type::array).as_array()) {
            for (const toml::node &item : *array)
                nodes.append(ofType(Node(item), itemType));
        }
        return nodes;
    }

    ConfRegistry registry(Node table)
    {
        ConfRegistry result{text(table["prefix"]),
                            text(table["location"]),
                            flag(table["blocked"]),
                            flag(table["insecure"]),
                            flag(table["mirror-by-digest-only"]),
                            {}};
        for (const Node mirror : items(table["mirror"], toml::node_type::table))
            result.mirrors.append(
                {text(mirror["location"]), text(mirror["pull-from-mirror"]), flag(mirror["insecure"])});
        return result;
    }

    RegistriesConf conf(const toml::table &root)
    {
        RegistriesConf result;
        for (const Node name : items(root["unqualified-search-registries"], toml::node_type::string))
            result.searchList.append(text(name));
        for (const Node table : items(root["registry"], toml::node_type::table)) {
            const ConfRegistry entry = registry(table);
            result.registries.insert(entry.prefix.isEmpty() ? entry.location : entry.prefix, entry);
        }
        return result;
    }
};

/// The TOML library limits the nesting of values, but overflows the stack on a key with very many parts.
bool hasDeepKey(const QByteArray &text)
{
    static const auto deepKey =
        cel::Pattern::compile(R"((?:(?:[\w-]+|"(?:[^"\\\n]|\\.)*"|'[^'\n]*')[ \t]*\.[ \t]*){32})");
    return deepKey->isFoundIn(text);
}

Result<RegistriesConf> readRegistriesConf(const Value &file)
{
    // The daemon decodes the data URL, and forgets to decompress it.
    const Result<QByteArray> bytes = decodeResource(file["contents"].without("compression"));
    if (!bytes)
        return std::unexpected(bytes.error());
    if (looksGzipped(*bytes))
        return failure(u"it is compressed");
    if (hasDeepKey(*bytes))
        return failure(u"one of its keys has more than 32 parts");
    try {
        ConfDecoder decoder;
        RegistriesConf conf = decoder.conf(toml::parse(std::string_view(bytes->constData(), bytes->size())));
        if (!decoder.fault.isEmpty())
            return std::unexpected(decoder.fault);
        return conf;
    } catch (const toml::parse_error &error) {
        return failure(u"its line %1 is not TOML", error.source().begin.line);
    }
}

QString whyChangedRegistryDrains(const QString &key, const ConfRegistry &before, const ConfRegistry &after)
{
    if (before == after)
        return {};
    if (before.prefix != after.prefix || before.location != after.location)
        return phrase(u"the prefix or location of %1 changes", key);
    if (before.isBlocked != after.isBlocked)
        return phrase(u"%1 is %2", key, after.isBlocked ? "blocked" : "no longer blocked");
    if (before.isInsecure != after.isInsecure)
        return phrase(u"%1 is %2", key, after.isInsecure ? "made insecure" : "no longer insecure");
    for (const ConfMirror &mirror : before.mirrors) {
        if (!after.mirrorAt(mirror.location))
            return phrase(u"the mirror %1 of %2 is removed", mirror.location, key);
    }
    for (const ConfMirror &mirror : after.mirrors) {
        const ConfMirror *known = before.mirrorAt(mirror.location);
        const bool isSafe = known ? known->pullFrom == mirror.pullFrom : after.mirrorsByDigestOnly;
        if (!isSafe && !mirror.isDigestOnly())
            return phrase(u"the mirror %1 of %2 serves tags", mirror.location, key);
    }
    return {};
}

QString whyNewRegistryDrains(const QString &key, const ConfRegistry &registry)
{
    if (registry.mirrors.isEmpty())
        return registry.mirrorsByDigestOnly ? QString() : phrase(u"%1 is added without a mirror", key);
    const auto forTags = std::ranges::find_if_not(registry.mirrors, &ConfMirror::isDigestOnly);
    return forTags == registry.mirrors.end() ? QString()
                                             : phrase(u"the mirror %1 of %2 serves tags", forTags->location, key);
}

QString whyConfDrains(const RegistriesConf &before, const RegistriesConf &after)
{
    if (after.searchList.mid(0, before.searchList.size()) != before.searchList)
        return u"the search registries change other than at the end"_s;
    for (const auto &[key, registry] : before.registries.asKeyValueRange()) {
        if (!after.registries.contains(key))
            return phrase(u"%1 is removed", key);
    }
    for (const auto &[key, registry] : after.registries.asKeyValueRange()) {
        QString reason = before.registries.contains(key)
            ? whyChangedRegistryDrains(key, before.registries[key], registry)
            : whyNewRegistryDrains(key, registry);
        if (!reason.isEmpty())
            return reason;
    }
    return {};
}

} // namespace

Result<QString> whyRegistriesDrain(const Value &oldFile, const Value &newFile)
{
    const Result<RegistriesConf> before = readRegistriesConf(oldFile);
    if (!before)
        return failure(u"the old registries.conf, since %1", before.error());
    const Result<RegistriesConf> after = readRegistriesConf(newFile);
    if (!after)
        return failure(u"the new registries.conf, since %1", after.error());
    return whyConfDrains(*before, *after);
}

} // namespace slipway
