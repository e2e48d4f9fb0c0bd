// Follows kubernetes/apiserver, pkg/cel/library.
#include "cel/functions.h"

#include <QMap>

#include <algorithm>

namespace slipway::cel {
namespace {

Map queryOf(const Url &url)
{
    const auto unescaped = [](Text text) { return Text::fromPercentEncoding(text.replace('+', ' ')); };
    QMap<Text, QByteArrayList> values;
    for (const Text &pair : url.query.split('&')) {
        const qsizetype equals = (pair + '=').indexOf('=');
        if (!pair.isEmpty() && !pair.contains(';'))
            values[unescaped(pair.first(equals))].append(unescaped(pair.mid(equals + 1)));
    }
    Map map;
    for (const auto &[key, texts] : values.asKeyValueRange()) {
        map.keys.append(key);
        map.values.append(listOf(texts));
    }
    return map;
}

bool liesIn(const Address &address, std::initializer_list<const char *> networks)
{
    return std::ranges::any_of(networks, [&](const char *network) { return Cidr::parse(network)->contains(address); });
}

bool isGlobalUnicast(const Address &address)
{
    return !liesIn(address,
                   {"0.0.0.0/32", "127.0.0.0/8", "169.254.0.0/16", "224.0.0.0/4", "255.255.255.255/32", "::/127",
                    "fe80::/10", "ff00::/8"});
}

bool isLinkLocalMulticast(const Address &address)
{
    if (address.bytes.size() == 4)
        return liesIn(address, {"224.0.0.0/24"});
    return address.bytes[0] == '\xff' && (address.bytes[1] & 0x0f) == 2;
}

Datum isCanonical(const Text &text)
{
    return orFault(Address::parse(text).transform([&](const Address &address) { return address.toText() == text; }),
                   text, u"an IP address");
}

bool holdsNetwork(const Cidr &outer, const Cidr &inner)
{
    return outer.prefixLength <= inner.prefixLength && outer.contains(inner.address);
}

Datum holdsAddress(const Cidr &cidr, const Text &text)
{
    return orFault(Address::parse(text).transform([&](const Address &address) { return cidr.contains(address); }), text,
                   u"an IP address");
}

Datum holdsNetwork(const Cidr &outer, const Text &text)
{
    return orFault(Cidr::parse(text).transform([&](const Cidr &inner) { return holdsNetwork(outer, inner); }), text,
                   u"a CIDR");
}

qint64 signOf(std::weak_ordering order)
{
    if (std::is_eq(order))
        return 0;
    return std::is_lt(order) ? -1 : 1;
}

template<typename Ordered>
Functions comparisonFunctions()
{
    using In = const Ordered &;
    return {
        {"compareTo", [](In a, In b) { return signOf(a <=> b); }},
        {"isGreaterThan", [](In a, In b) { return a > b; }},
        {"isLessThan", [](In a, In b) { return a < b; }},
    };
}

Datum sumOfAmounts(const Amount &left, const Amount &right)
{
    const auto sum = left.plus(right);
    return sum ? Datum(*sum) : unknown(u"it adds quantities of more digits than Slipway follows"_s);
}

Datum integerOf(const Amount &amount)
{
    const auto integer = amount.toInteger();
    return integer ? Datum(*integer) : fault(u"a quantity cannot be read as an int");
}

Functions quantityFunctions()
{
    using In = const Amount &;
    return {
        {"isQuantity", [](const Text &text) { return Amount::parse(text).has_value(); }},
        {"quantity", [](const Text &text) { return orFault(Amount::parse(text), text, u"a quantity"); }},
        {"sign", [](In amount) { return signOf(amount <=> Amount::of(0)); }},
        {"isInteger", [](In amount) { return amount.toInteger().has_value(); }},
        {"asInteger", [](In amount) { return integerOf(amount); }},
        {"asApproximateFloat", [](In amount) { return amount.toDouble(); }},
        {"add", [](In a, In b) { return sumOfAmounts(a, b); }},
        {"add", [](In a, qint64 b) { return sumOfAmounts(a, Amount::of(b)); }},
        {"sub", [](In a, In b) { return sumOfAmounts(a, b.negated()); }},
        {"sub", [](In a, qint64 b) { return sumOfAmounts(a, Amount::of(b).negated()); }},
    };
}

std::optional<Semver> versionIn(const Text &text, bool normalizes)
{
    return Semver::parse(normalizes ? Semver::normalized(text) : text);
}

Functions versionFunctions()
{
    using In = const Text &;
    return {
        {"isSemver", [](In text) { return versionIn(text, false).has_value(); }},
        {"isSemver", [](In text, bool normalizes) { return versionIn(text, normalizes).has_value(); }},
        {"semver", [](In text) { return orFault(versionIn(text, false), text, u"a version"); }},
        {"semver", [](In text, bool normalizes) { return orFault(versionIn(text, normalizes), text, u"a version"); }},
        {"major", [](const Semver &version) { return static_cast<qint64>(version.numbers[0]); }},
        {"minor", [](const Semver &version) { return static_cast<qint64>(version.numbers[1]); }},
        {"patch", [](const Semver &version) { return static_cast<qint64>(version.numbers[2]); }},
    };
}

Functions networkFunctions()
{
    using In = const Text &;
    return {
        {"isURL", [](In text) { return Url::parse(text).has_value(); }, Cost::Heavy},
        {"url", [](In text) { return orFault(Url::parse(text), text, u"a URL"); }, Cost::Heavy},
        {"getScheme", [](const Url &url) { return url.scheme; }},
        {"getHost", [](const Url &url) { return url.host; }},
        {"getHostname", [](const Url &url) { return url.hostname(); }},
        {"getPort", [](const Url &url) { return url.port(); }},
        {"getEscapedPath", [](const Url &url) { return url.escapedPath(); }},
        {"getQuery", [](const Url &url) { return queryOf(url); }},
        {"isIP", [](In text) { return Address::parse(text).has_value(); }},
        {"ip", [](In text) { return orFault(Address::parse(text), text, u"an IP address"); }},
        {"ip.isCanonical", [](In text) { return isCanonical(text); }},
        {"string", [](const Address &address) { return address.toText(); }},
        {"family", [](const Address &address) { return qint64{address.bytes.size() == 4 ? 4 : 6}; }},
        {"isUnspecified", [](const Address &address) { return liesIn(address, {"0.0.0.0/32", "::/128"}); }},
        {"isLoopback", [](const Address &address) { return liesIn(address, {"127.0.0.0/8", "::1/128"}); }},
        {"isLinkLocalUnicast", [](const Address &address) { return liesIn(address, {"169.254.0.0/16", "fe80::/10"}); }},
        {"isLinkLocalMulticast", [](const Address &address) { return isLinkLocalMulticast(address); }},
        {"isGlobalUnicast", [](const Address &address) { return isGlobalUnicast(address); }, Cost::Heavy},
        {"isCIDR", [](In text) { return Cidr::parse(text).has_value(); }},
        {"cidr", [](In text) { return orFault(Cidr::parse(text), text, u"a CIDR"); }},
        {"string",
         [](const Cidr &cidr) { return Text(cidr.address.toText() + '/' + Text::number(cidr.prefixLength)); }},
        {"ip", [](const Cidr &cidr) { return cidr.address; }},
        {"prefixLength", [](const Cidr &cidr) { return qint64{cidr.prefixLength}; }},
        {"masked", [](const Cidr &cidr) { return cidr.masked(); }},
        {"containsIP", [](const Cidr &cidr, const Address &address) { return cidr.contains(address); }},
        {"containsIP", [](const Cidr &cidr, In text) { return holdsAddress(cidr, text); }},
        {"containsCIDR", [](const Cidr &outer, const Cidr &inner) { return holdsNetwork(outer, inner); }},
        {"containsCIDR", [](const Cidr &outer, In text) { return holdsNetwork(outer, text); }},
    };
}

} // namespace

Functions kubernetesFunctions()
{
    Functions functions{
        {"jsonpatch.escapeKey", [](const Text &key) { return Text(key).replace('~', "~0").replace('/', "~1"); }}};
    for (const auto group : {networkFunctions, quantityFunctions, versionFunctions, comparisonFunctions<Amount>,
                             comparisonFunctions<Semver>})
        std::ranges::move(group(), std::back_inserter(functions));
    return functions;
}

} // namespace slipway::cel
