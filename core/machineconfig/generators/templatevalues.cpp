// Follows machine-config-operator: pkg/operator/render.go, and the functions of pkg/controller/template/render.go.
#include "machineconfig/generators/templatevalues.h"

#include "machineconfig/generators/kubeletbase.h"

#include <algorithm>

namespace slipway {
namespace {

void readTlsValues(const Field &profile, const MachineFacts &facts, TemplateValues &values)
{
    KubeletConf conf;
    conf.setTls(profile, facts);
    values[u"tlsMinVersion"_s] = {conf.values["tlsMinVersion"].utf8(), profile.place()};
    values[u"tlsCiphers"_s] = {conf.values["tlsCipherSuites"].toStrings().join(u',').toUtf8(), profile.place()};
}

void readNetworkValues(const ClusterInputs &inputs, const Generation &generation, TemplateValues &values)
{
    if (inputs.networkType->isString())
        values[u"networkType"_s] = valueOfField(inputs.networkType);
    if (const QList<Field> &networks = inputs.serviceNetworks; !networks.isEmpty()) {
        const auto isVersion6 = [](const Field &cidr) { return cidr->utf8().contains(':'); };
        const bool hasBoth = std::ranges::any_of(networks, isVersion6) && !std::ranges::all_of(networks, isVersion6);
        values[u"dualStack"_s] = flagValue(hasBoth, networks.last().place());
        values[u"ipv6First"_s] = flagValue(isVersion6(networks.first()), networks.first().place());
    }
    if (const std::optional<Field> mtu = networkSetting(generation, {"migration", "mtu"})) {
        const auto number = [&](const char *of, const char *key) {
            const Value &value = mtu->value()[of][key];
            return value.isInteger() ? toText(value.toInteger()) : value.toString();
        };
        const QByteArray text =
            mtuMigrationText(number("machine", "from"), number("machine", "to"), number("network", "to"));
        values[u"mtuMigration"_s] = {mtu->value().isMap() ? text : QByteArray(), mtu->place()};
    }
}

/// What the templates ask about the other values.
void addDerivedValues(TemplateValues &values)
{
    const auto is = [&](const char *name, const QByteArrayList &texts) {
        return texts.contains(values.value(toText(name)).text);
    };
    const auto has = [&](const char *name) { return !is(name, {""}); };
    const auto derive = [&](const char *name, const char *from, bool isOn) {
        const Place place = values.value(toText(from)).place;
        values[toText(name)] = flagValue(isOn, place);
    };
    derive("proxy", has("httpsProxy") && !has("httpProxy") ? "httpsProxy" : "httpProxy",
           has("httpProxy") || has("httpsProxy") || has("noProxy"));
    derive("ovn", "networkType", is("networkType", {"OVNKubernetes"}));
    derive("ipv6Only", "ipv6First", has("ipv6First") && !has("dualStack"));
    derive("dualStackOpenStack", "dualStack", has("dualStack") && is("platform", {"OpenStack"}));
    derive("hasVips", "apiVips", has("apiVips"));
    derive("managedLoadBalancer", "userManagedLoadBalancer",
           !has("userManagedLoadBalancer") && (has("apiVips") || !is("platform", {"VSphere"})));
    derive("singleNode", "topology", is("topology", {"SingleReplica"}));
    derive("noPlatform", "platform", is("platform", {"None", "External"}));
    derive("externalCloud", "platform", !is("platform", {"None", "BareMetal", "oVirt", "Libvirt"}));
}

/// Whether only objects of the dump are behind a value, so that its templates hold it already.
bool isOnlyDumped(const TemplateValue &value, const QSet<ObjectId> &dumped)
{
    return dumped.contains(value.place.object) && std::ranges::all_of(value.parts, [&](const auto &part) {
               return part.place.file.isEmpty() || dumped.contains(part.place.object);
           });
}

} // namespace

TemplateValue valueOfField(const Field &field)
{
    return {field->isList() ? field->toStrings().join(u',').toUtf8() : field->utf8(), field.place()};
}

TemplateValue flagValue(bool isOn, const Place &place)
{
    return {isOn ? "yes" : "", place};
}

QByteArray mtuMigrationText(const QString &machineFrom, const QString &machineTo, const QString &networkTo)
{
    const auto said = [](const char *word, const QString &number) {
        return number.isEmpty() ? QString() : phrase(u" %1 %2", word, number);
    };
    return phrase(u"machine%1%2, network%3", said("from", machineFrom), said("to", machineTo), said("to", networkTo))
        .toUtf8();
}

QByteArray asTemplateKeepsIt(QByteArray text)
{
    text.replace("\r\n", "\n");
    while (text.endsWith('\n'))
        text.chop(1);
    return text;
}

TemplateFilling fillingOf(Generation &generation)
{
    const MachineFacts &facts = generation.release.machines();
    ClusterInputs inputs(generation);
    TemplateValues assumed{
        {u"platform"_s, {"None"}}, {u"topology"_s, {"HighlyAvailable"}}, {u"networkType"_s, {"OVNKubernetes"}}};
    readTlsValues({}, facts, assumed);

    TemplateValues stated;
    readPlatformValues(inputs, stated);
    readNetworkValues(inputs, generation, stated);
    if (const std::optional<Field> profile = tlsProfileOf(generation))
        readTlsValues(*profile, facts, stated);

    TemplateValues dumped = assumed;
    if (inputs.hasTemplates)
        readDumpedValues(generation, stated, dumped);
    TemplateValues wanted = dumped;
    wanted.insert(stated);
    readProxyValues(inputs, generation, wanted);
    readStoredValues(inputs, generation, wanted);

    for (const auto &[name, value] : std::as_const(wanted).asKeyValueRange()) {
        if (inputs.hasTemplates && isOnlyDumped(value, inputs.dumped))
            dumped[name] = value;
    }
    for (TemplateValues *values : {&assumed, &dumped, &wanted})
        addDerivedValues(*values);
    return {assumed, dumped, wanted};
}

} // namespace slipway
