#include "cel/address.h"
#include "design/sections.h"

#include <algorithm>
#include <cmath>

namespace slipway {
namespace {

using cel::Address;
using cel::Cidr;

constexpr int bitsInByte = 8;

int hostBitsOf(const Cidr &cidr)
{
    return static_cast<int>(cidr.address.bytes.size()) * bitsInByte - cidr.prefixLength;
}

/// Two to that power, less those that are reserved.
QString countText(int bits, int reserved = 0)
{
    constexpr int mostToSpellOut = 32;
    return bits > mostToSpellOut ? phrase(u"2^%1", bits) : toText(std::max<qint64>((qint64{1} << bits) - reserved, 0));
}

double offsetIn(const Cidr &cidr, const Address &address)
{
    double offset = 0;
    for (qsizetype index = 0; const char first : cidr.masked().address.bytes)
        offset =
            std::ldexp(offset, bitsInByte) + static_cast<quint8>(address.bytes[index++]) - static_cast<quint8>(first);
    return std::ldexp(offset, -hostBitsOf(cidr));
}

QList<DesignNetwork::Mark> vipsIn(const Cidr &cidr, const Cluster &cluster)
{
    const QList<Field> platforms = cluster.installConfig["platform"].members()
        + singletonField(cluster, kinds::infrastructure)["status"]["platformStatus"].members();
    QMap<QString, double> offsets;
    for (const Field &platform : platforms) {
        for (const auto &[key, name] : {std::pair("apiVIPs", "API"), std::pair("apiServerInternalIPs", "API"),
                                        std::pair("ingressVIPs", "ingress"), std::pair("ingressIPs", "ingress")}) {
            for (const Field &vip : platform[key].items()) {
                if (const auto address = Address::parse(vip->utf8()); address && cidr.contains(*address))
                    offsets.insert(phrase(u"%1 %2", name, vip->utf8()), offsetIn(cidr, *address));
            }
        }
    }
    QList<DesignNetwork::Mark> marks;
    for (const auto &[text, offset] : offsets.asKeyValueRange())
        marks.append({text, offset});
    return marks;
}

/// `entry` is a CIDR, or a mapping with one.
DesignNetwork networkOf(const QString &role, const Field &entry, const Cluster &cluster, qint64 nodeCount)
{
    const Field range = entry->isMap() ? entry["cidr"] : entry;
    DesignNetwork network{role, {range->toString(), range.place()}};
    const std::optional<Cidr> cidr = Cidr::parse(range->utf8());
    if (!cidr)
        return network;
    const int hostBits = hostBitsOf(*cidr);
    // Each node takes one subnet of the pod network.
    const qint64 nodeBits = std::clamp<qint64>(entry["hostPrefix"]->toInteger(), -1, 128) - cidr->prefixLength;
    if (entry["hostPrefix"]->exists() && nodeBits >= 0 && nodeBits <= hostBits) {
        network.capacity = phrase(u"%1 nodes of %2 pods each", countText(nodeBits), countText(hostBits - nodeBits, 2));
        network.usedShare = std::ldexp(static_cast<double>(nodeCount), -nodeBits);
    } else {
        network.capacity = phrase(u"%1 addresses", countText(hostBits, 2));
    }
    if (role == u"Machines") {
        network.usedShare = std::ldexp(static_cast<double>(nodeCount), -hostBits);
        network.marks = vipsIn(*cidr, cluster);
    }
    return network;
}

bool overlap(const DesignNetwork &one, const DesignNetwork &other)
{
    const auto first = Cidr::parse(one.range.text.toUtf8());
    const auto second = Cidr::parse(other.range.text.toUtf8());
    return first && second && (first->contains(second->address) || second->contains(first->address));
}

} // namespace

QList<DesignNetwork> networksOf(const Cluster &cluster, qint64 nodeCount)
{
    constexpr qsizetype mostOfEachRole = 8;
    QList<DesignNetwork> networks;
    for (const auto &[role, key] : {std::pair(u"Machines"_s, "machineNetwork"), std::pair(u"Pods"_s, "clusterNetwork"),
                                    std::pair(u"Services"_s, "serviceNetwork")}) {
        const Field entries = firstFilled({hostedSpecField(cluster)["networking"][key],
                                           singletonField(cluster, kinds::networkConfig)["spec"][key],
                                           cluster.installConfig["networking"][key]});
        for (const Field &entry : entries.items().mid(0, mostOfEachRole))
            networks.append(networkOf(role, entry, cluster, nodeCount));
    }
    for (DesignNetwork &network : networks) {
        for (const DesignNetwork &other : std::as_const(networks)) {
            if (&other != &network && overlap(network, other))
                network.overlaps.append(other.range.text);
        }
    }
    return networks;
}

} // namespace slipway
