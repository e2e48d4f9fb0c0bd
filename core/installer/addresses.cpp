#include "installer/addresses.h"

#include "kube/names.h"

#include <QRegularExpression>

#include <algorithm>

namespace slipway::installer {
namespace {

constexpr qsizetype ipv6Size = 16;

} // namespace

std::optional<Address> parseAddress(const QByteArray &text)
{
    // Go takes an IPv4 address inside an IPv6 one for that IPv4 address.
    const QByteArrayView mapped("::ffff:");
    const bool isMapped = text.toLower().startsWith(mapped) && text.contains('.');
    return Address::parse(isMapped ? text.sliced(mapped.size()) : text);
}

std::optional<Cidr> parseCidr(const QByteArray &text)
{
    return Cidr::parse(text);
}

bool isIpv6(const Address &address)
{
    return address.bytes.size() == ipv6Size;
}

bool overlap(const Cidr &one, const Cidr &other)
{
    return one.contains(other.address) || other.contains(one.address);
}

QByteArray cidrText(const Cidr &cidr)
{
    return cidr.address.toText() + '/' + QByteArray::number(cidr.prefixLength);
}

std::optional<Address> hostIn(const Cidr &network, int number)
{
    Address address = network.masked().address;
    for (qsizetype at = address.bytes.size() - 1; at >= 0 && number > 0; --at) {
        number += static_cast<uchar>(address.bytes.at(at));
        address.bytes[at] = static_cast<char>(number % 256);
        number /= 256;
    }
    return network.contains(address) ? std::optional(address) : std::nullopt;
}

bool isDnsName(QByteArrayView name)
{
    return hasForm(name, NameForm::DnsSubdomain);
}

bool isHost(const QByteArray &text)
{
    return parseAddress(text) || isDnsName(text.endsWith('.') ? text.chopped(1) : text);
}

QByteArray unicastMac(const QByteArray &text)
{
    static const QRegularExpression form(
        QStringLiteral(R"(\A(?:[[:xdigit:]]{2}([:-])(?:[[:xdigit:]]{2}\1){4}[[:xdigit:]]{2}|)"
                       R"((?:[[:xdigit:]]{4}\.){2}[[:xdigit:]]{4})\z)"));
    if (!form.match(QString::fromUtf8(text)).hasMatch())
        return {};
    const QByteArray bytes = QByteArray::fromHex(text);
    return (bytes.front() & 1) == 0 ? bytes : QByteArray();
}

Networks::Networks(const Field &list)
{
    for (const Field &entry : list.items()) {
        const Field field = entry->isMap() ? entry["cidr"] : entry;
        if (const auto cidr = parseCidr(field->utf8()))
            add({field, *cidr});
    }
}

void Networks::add(const Network &network)
{
    m_indexByStart.emplace(startOf(network.cidr), m_all.size());
    m_all.append(network);
}

bool Networks::has(bool isIpv6) const
{
    return std::ranges::contains(m_all, isIpv6, &Network::isIpv6);
}

const Network *Networks::overlapping(const Cidr &cidr) const
{
    // Two networks that overlap lie one inside the other. The first one inside this sorts right after it.
    if (const auto inner = m_indexByStart.lower_bound(startOf(cidr));
        inner != m_indexByStart.end() && overlap(cidr, m_all.at(inner->second).cidr))
        return &m_all.at(inner->second);
    for (int length = cidr.prefixLength - 1; length >= 0 && !m_all.isEmpty(); --length) {
        if (const auto outer = m_indexByStart.find(startOf({cidr.address, length})); outer != m_indexByStart.end())
            return &m_all.at(outer->second);
    }
    return nullptr;
}

const Network *Networks::holding(const Address &address) const
{
    return overlapping({address, static_cast<int>(address.bytes.size()) * 8});
}

Networks::Start Networks::startOf(const Cidr &cidr)
{
    return {cidr.address.bytes.size(), cidr.masked().address.bytes, cidr.prefixLength};
}

} // namespace slipway::installer
