#pragma once

#include "cel/address.h"
#include "document/field.h"

#include <map>

namespace slipway::installer {

using cel::Address;
using cel::Cidr;

/// As Go's `net.ParseIP` reads it.
std::optional<Address> parseAddress(const QByteArray &text);
/// As Go's `net.ParseCIDR` reads it. Host bits stay.
std::optional<Cidr> parseCidr(const QByteArray &text);

bool isIpv6(const Address &address);
bool overlap(const Cidr &one, const Cidr &other);
QByteArray cidrText(const Cidr &cidr);
/// The address that lies `number` above the network's own. Empty if the network is too small for it.
std::optional<Address> hostIn(const Cidr &network, int number);

/// A DNS name in lower case, as Kubernetes takes it.
bool isDnsName(QByteArrayView name);
/// An address, or a DNS name with or without a final dot.
bool isHost(const QByteArray &text);
/// The six bytes of a unicast MAC address. Empty for anything else.
QByteArray unicastMac(const QByteArray &text);

/// A network of the file.
struct Network {
    Field field;
    Cidr cidr;

    bool isIpv6() const { return installer::isIpv6(cidr.address); }
};

/// Networks in the order of the file, with a search for overlaps that does not grow with their number.
class Networks
{
public:
    Networks() = default;
    /// Reads a list whose entries are CIDRs, or mappings with one. Entries that cannot be read are left out.
    explicit Networks(const Field &list);

    void add(const Network &network);
    const QList<Network> &all() const { return m_all; }
    bool has(bool isIpv6) const;
    /// Null if none overlaps it.
    const Network *overlapping(const Cidr &cidr) const;
    const Network *holding(const Address &address) const;

private:
    using Start = std::tuple<qsizetype, QByteArray, int>;
    static Start startOf(const Cidr &cidr);

    QList<Network> m_all;
    std::map<Start, qsizetype> m_indexByStart;
};

} // namespace slipway::installer
