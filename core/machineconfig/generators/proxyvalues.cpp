// Follows cluster-network-operator: pkg/util/proxyconfig/no_proxy.go and pkg/controller/proxyconfig/status.go.
#include "machineconfig/generators/templatevalues.h"

#include "cel/address.h"

namespace slipway {
namespace {

/// Sorted bytewise, each with the text behind it.
using NoProxyEntries = QMap<QByteArray, Place>;

QByteArrayList namesOfPlatform(const TemplateValues &values)
{
    const QByteArray metadata = "169.254.169.254";
    const QByteArray platform = values[u"platform"_s].text;
    const QByteArray region = values[u"region"_s].text;
    const QByteArray cloud = values[u"cloudName"_s].text;
    if (platform == "AWS" && !region.isEmpty())
        return {metadata, region == "us-east-1" ? ".ec2.internal"_ba : QByteArray('.' + region + ".compute.internal")};
    if (platform == "GCP")
        return {metadata, "metadata", "metadata.google.internal", "metadata.google.internal."};
    if (platform == "Azure" && !cloud.isEmpty() && cloud != "AzurePublicCloud")
        return {metadata, "168.63.129.16", cloud == "AzureStackCloud" ? values[u"armEndpoint"_s].text : QByteArray()};
    return QByteArrayList{"AWS", "Azure", "OpenStack"}.contains(platform) ? QByteArrayList{metadata} : QByteArrayList();
}

void addNetworks(const ClusterInputs &inputs, NoProxyEntries &entries)
{
    for (const Field &cidr :
         inputs.serviceNetworks + inputs.clusterNetworks + inputs.machineNetworks.value_or(QList<Field>())) {
        if (cidr->utf8() != "0.0.0.0/0")
            entries.insert(cidr->utf8(), cidr.place());
    }
    if (!inputs.hasTemplates && inputs.serviceNetworks.isEmpty())
        entries.insert("172.30.0.0/16", {});
    if (!inputs.hasTemplates && inputs.clusterNetworks.isEmpty())
        entries.insert("10.128.0.0/14", {});
}

/// The entries of a dump's list that the network operator may have added, from objects that the workspace lacks.
QByteArrayList unexplainedEntries(const ClusterInputs &inputs, const Generation &generation,
                                  const TemplateValues &values)
{
    QSet<QByteArray> explained;
    if (const ObjectPtr proxy = earlierInput(generation, kinds::proxy, u"cluster"_s)) {
        for (const QByteArray &entry : proxy->value["spec"]["noProxy"].utf8().split(','))
            explained.insert(entry);
    }
    // Without the old Proxy, only its shape tells whether an entry was the user's.
    const bool goesByShape = inputs.proxy && explained.isEmpty();
    if (const ObjectPtr network = earlierInput(generation, kinds::networkConfig, u"cluster"_s);
        network && !inputs.clusterNetworks.isEmpty()) {
        for (const Value &entry : network->value["spec"]["clusterNetwork"].items())
            explained.insert(entry["cidr"].utf8());
    }
    const bool knowsNetworks =
        inputs.machineNetworks && !inputs.serviceNetworks.isEmpty() && !inputs.clusterNetworks.isEmpty();
    const bool knowsPlatform = inputs.infrastructureStatus->exists() && !inputs.hosted->exists();
    QByteArrayList entries = values[u"noProxy"_s].text.split(',');
    entries.removeIf([&](const QByteArray &entry) {
        if (explained.contains(entry))
            return true;
        if (!goesByShape)
            return false;
        const bool isOfPlatform = entry.endsWith(".compute.internal") || entry == ".ec2.internal"
            || entry == "168.63.129.16" || entry == ".hypershift.local";
        return cel::Cidr::parse(entry) ? knowsNetworks : knowsPlatform || !isOfPlatform;
    });
    return entries;
}

TemplateValue noProxyValue(const ClusterInputs &inputs, const Generation &generation, const TemplateValues &values)
{
    const Field own = inputs.proxy ? (*inputs.proxy)["noProxy"] : Field();
    if (inputs.proxy ? own->utf8() == "*" : values[u"noProxy"_s].text == "*")
        return {"*", own.place()};

    NoProxyEntries entries;
    for (const QByteArray &entry : unexplainedEntries(inputs, generation, values)
             + QByteArrayList{"localhost", "127.0.0.1", ".svc", ".cluster.local"})
        entries.insert(entry, {});
    for (const QByteArray &entry : namesOfPlatform(values))
        entries.insert(entry, values[u"platform"_s].place);
    const TemplateValue apiServer = values[u"apiServer"_s];
    entries.insert(apiServer.text.left(apiServer.text.lastIndexOf(':')), apiServer.place);
    addNetworks(inputs, entries);
    for (const QByteArray &entry : own->utf8().split(','))
        entries.insert(entry, own.place());
    entries.remove({});

    TemplateValue value{entries.keys().join(','), own.place()};
    for (const auto &[entry, place] : std::as_const(entries).asKeyValueRange())
        value.parts.append({entry, place});
    return value;
}

} // namespace

void readProxyValues(const ClusterInputs &inputs, const Generation &generation, TemplateValues &values)
{
    if (inputs.proxy) {
        for (const char *key : {"httpProxy", "httpsProxy"})
            values[toText(key)] = valueOfField((*inputs.proxy)[key]);
    }
    const TemplateValue listed = inputs.proxy ? valueOfField((*inputs.proxy)["noProxy"]) : values.value(u"noProxy"_s);
    const bool hasProxy = !listed.text.isEmpty() || !values.value(u"httpProxy"_s).text.isEmpty()
        || !values.value(u"httpsProxy"_s).text.isEmpty();
    const TemplateValue whole = hasProxy ? noProxyValue(inputs, generation, values) : listed;
    values[u"noProxy"_s] = whole;
}

} // namespace slipway
