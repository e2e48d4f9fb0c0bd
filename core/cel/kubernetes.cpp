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

qint64 compareQuantities(const Quantity &left, const Quantity &right)
{
    if (left == right)
        return 0;
    return left < right ? -1 : 1;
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

/// Returns the complaints about a bad name, or an empty optional for a good one.
Optional complaintsAbout(const Text &name, NameForm form)
{
    return hasForm(name, form) ? Optional() : Optional{{listOf({"use " + describeForm(form).toUtf8()})}};
}

} // namespace

Functions kubernetesFunctions()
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
        {"isQuantity", [](In text) { return Quantity::parse(toText(text)).has_value(); }},
        {"quantity", [](In text) { return orFault(Quantity::parse(toText(text)), text, u"a quantity"); }},
        {"compareTo", [](const Quantity &a, const Quantity &b) { return compareQuantities(a, b); }},
        {"isGreaterThan", [](const Quantity &a, const Quantity &b) { return a > b; }},
        {"isLessThan", [](const Quantity &a, const Quantity &b) { return a < b; }},
        {"format.dns1123Label", [] { return NameForm::DnsLabel; }},
        {"format.dns1035Label", [] { return NameForm::Dns1035Label; }},
        {"format.dns1123Subdomain", [] { return NameForm::DnsSubdomain; }},
        {"format.labelValue", [] { return NameForm::LabelValue; }},
        {"format.qualifiedName", [] { return NameForm::QualifiedName; }},
        {"validate", [](NameForm form, In name) { return complaintsAbout(name, form); }},
    };
}

} // namespace slipway::cel
