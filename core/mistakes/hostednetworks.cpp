// Follows `validateNetworks` in hypershift-operator/controllers/hostedcluster of openshift/hypershift.
#include "cel/address.h"
#include "mistakes/checks.h"

#include <algorithm>

namespace slipway {
namespace {

struct HostedNetwork {
    Field field;
    QString title; ///< Such as "the serviceNetwork 172.31.0.0/16".
    QByteArray list;
    cel::Cidr cidr;
};

QList<HostedNetwork> networksOf(const Field &networking)
{
    // The schema allows two in each list, and has its own finding for more.
    constexpr qsizetype mostInList = 8;
    QList<HostedNetwork> networks;
    for (const auto &[list, byDefault] :
         {std::pair("clusterNetwork", "10.132.0.0/14"), std::pair("serviceNetwork", "172.31.0.0/16"),
          std::pair("machineNetwork", "")}) {
        const auto add = [&](const Field &field, const QByteArray &text, QByteArrayView adjective) {
            if (const auto cidr = cel::Cidr::parse(text))
                networks.append({field, phrase(u"the %1%2 %3", adjective, list, text), list, cidr->masked()});
        };
        if (!networking[list]->isSet())
            add(networking, byDefault, "default ");
        for (const Field &entry : networking[list].items().mid(0, mostInList))
            add(entry["cidr"], entry["cidr"]->utf8(), "");
    }
    return networks;
}

Finding collision(const Place &place, const QString &cause, const HostedNetwork &other, const QString &remedy)
{
    const Finding finding(Rule::HostedNetworkOverlap, place,
                          phrase(u"%1 %2, so HyperShift calls the cluster invalid and does not build it. %3", cause,
                                 other.title, remedy));
    return other.field.place() == place ? finding : finding.withRelated(other.field.place(), u"That network"_s);
}

Findings findOverlaps(const QList<HostedNetwork> &networks)
{
    Findings findings;
    for (qsizetype index = 0; index < networks.size(); ++index) {
        const HostedNetwork &network = networks[index];
        for (const HostedNetwork &earlier : networks.first(index)) {
            if (network.cidr.contains(earlier.cidr.address) || earlier.cidr.contains(network.cidr.address)) {
                findings.append(collision(network.field.place(), capitalized(network.title) + u" overlaps"_s, earlier,
                                          u"Choose ranges that lie apart."_s));
                break;
            }
        }
    }
    return findings;
}

/// Nodes reach the API server through a proxy of their own, which listens on this address.
Findings checkAdvertiseAddress(const Field &networking, const QList<HostedNetwork> &networks)
{
    const Field written = networking["apiServer"]["advertiseAddress"];
    const bool isVersion6 = !networks.isEmpty() && networks.first().cidr.address.bytes.size() > 4;
    const QByteArray byDefault = isVersion6 ? "fd00::1" : "172.20.0.1";
    const QByteArray text = written->isZero() ? byDefault : written->utf8();
    const auto address = cel::Address::parse(text);
    QByteArray previousList;
    for (const HostedNetwork &network : networks) {
        // Upstream looks only at the first of each list.
        if (std::exchange(previousList, network.list) == network.list || !address || !network.cidr.contains(*address))
            continue;
        return {collision(
            written->isZero() ? network.field.place() : written.place(),
            phrase(u"The API server's %1advertiseAddress %2 lies in", written->isZero() ? "default " : "", text),
            network, u"Set networking.apiServer.advertiseAddress to an address outside the networks."_s)};
    }
    return {};
}

Findings checkNodePortAddress(const Field &services, const QList<HostedNetwork> &networks)
{
    Findings findings;
    for (const Field &service : services.items()) {
        const Field strategy = service["servicePublishingStrategy"];
        const Field written = strategy["nodePort"]["address"];
        const auto address = cel::Address::parse(written->utf8());
        if (service["service"]->utf8() != "APIServer" || strategy["type"]->utf8() != "NodePort" || !address)
            continue;
        for (const HostedNetwork &network : networks) {
            if (network.list == "serviceNetwork" && network.cidr.contains(*address))
                findings.append(collision(written.place(), phrase(u"The API address %1 lies in", written->utf8()),
                                          network, u"Choose a serviceNetwork that does not hold it."_s));
        }
    }
    return findings;
}

} // namespace

Findings checkHostedNetworks(const ClusterReader &cluster)
{
    Findings findings;
    for (const ObjectPtr &hosted : cluster.all(kinds::hostedCluster)) {
        const Field networking = hosted->spec()["networking"];
        const QList<HostedNetwork> networks = networksOf(networking);
        findings += findOverlaps(networks) + checkAdvertiseAddress(networking, networks)
            + checkNodePortAddress(hosted->spec()["services"], networks);
    }
    return findings;
}

} // namespace slipway
