// Follows machine-config-operator: templates/.
// A dump may hold nothing but MachineConfigs, so the values that filled its templates are read back from their text.
#include "machineconfig/generators/templatevalues.h"

#include "ignition/dataurl.h"

#include <QRegularExpression>

#include <algorithm>

namespace slipway {
namespace {

/// The files and units of one role's templates, by path or name.
class DumpedTemplates
{
public:
    DumpedTemplates(const Dump &dump, const QString &role)
    {
        for (const QString &name : templateNames(role)) {
            const Value config = dump.own[name]->value["spec"]["config"];
            for (const Value &file : config["storage"]["files"].items())
                m_entries.insert(file["path"].toString(), file);
            for (const Value &unit : config["systemd"]["units"].items())
                m_entries.insert(unit["name"].toString(), unit);
        }
    }

    bool has(const QString &key) const { return m_entries.contains(key); }
    Value entry(const QString &key) const { return m_entries.value(key); }

    QByteArray text(const QString &key) const
    {
        const Value contents = entry(key)["contents"];
        return contents.isMap() ? decodeResource(contents).value_or(QByteArray()) : contents.utf8();
    }

    /// The pattern's first group.
    QString find(const QString &key, const QString &pattern) const
    {
        return QRegularExpression(pattern, QRegularExpression::MultilineOption).match(toText(text(key))).captured(1);
    }

private:
    QHash<QString, Value> m_entries;
};

/// The platform or topology whose own files or units are there.
QByteArray layerIn(const DumpedTemplates &templates, const MachineFacts &facts, const QStringList &layers,
                   const QByteArray &stated, const QByteArray &plain)
{
    const auto &parts = facts.baseTemplate.parts;
    for (const QString &layer : layers) {
        const QStringList keys = parts.value(parts.contains(layer) ? layer : layer + u"/master"_s).keys();
        if (std::ranges::any_of(
                keys, [&](const QString &key) { return templates.has(key) && !parts.value(u"all"_s).contains(key); }))
            return layer.toUtf8();
    }
    return stated.isEmpty() || layers.contains(toText(stated)) ? plain : stated;
}

void readDumpedAddresses(const DumpedTemplates &templates, TemplateValues &values)
{
    const QString running = u"/etc/kubernetes/manifests/coredns.yaml"_s;
    const QString coreDns = templates.has(running) ? running : u"/etc/kubernetes/disabled-manifests/coredns.yaml"_s;
    for (const auto &[name, flag] :
         {std::pair("apiVips", "api-vips"), std::pair("ingressVips", "ingress-vips"),
          std::pair("apiLoadBalancers", "cloud-ext-lb-ips"), std::pair("internalLoadBalancers", "cloud-int-lb-ips"),
          std::pair("ingressLoadBalancers", "cloud-ingress-lb-ips")})
        values[toText(name)] = {templates.find(coreDns, phrase(uR"re("--%1"\s+- "([^"]*)")re", flag)).toUtf8()};

    const QString address = u"/etc/kubernetes/apiserver-url.env"_s;
    if (const QString host = templates.find(address, u"_HOST='?([^'\n]+)"_s); !host.isEmpty())
        values[u"apiServer"_s] = {phrase(u"%1:%2", host, templates.find(address, uR"(_PORT='?(\d+))"_s)).toUtf8()};
    const QString zone = u"/etc/kubernetes/static-pod-resources/coredns/Corefile.tmpl"_s;
    const QString zoneDomain = templates.find(zone, uR"(\bapps\.(\S+))"_s);
    const QString searched = templates.find(u"/usr/local/bin/resolv-prepender.sh"_s, uR"re("search ([^"\s]+)")re"_s);
    values[u"baseDomain"_s] = {(searched.isEmpty() ? zoneDomain : searched).toUtf8()};
    values[u"externalDnsRecords"_s] = flagValue(templates.has(zone) && zoneDomain.isEmpty());
    values[u"userManagedLoadBalancer"_s] =
        flagValue(templates.has(u"/etc/kubernetes/disabled-manifests/keepalived.yaml"_s));
    const QString updatesDns = toText(values[u"platform"_s].text.toLower()) + u"-update-dns.service"_s;
    values[u"clusterHostedDns"_s] = flagValue(templates.entry(updatesDns)["enabled"].toBool());
}

void readDumpedNetwork(const DumpedTemplates &templates, const Value &kubeletConf, TemplateValues &values)
{
    values[u"dualStack"_s] = flagValue(!templates.find(u"kubelet.service"_s, uR"((--node-ip=\S*_IPS))"_s).isEmpty());
    values[u"ipv6First"_s] = flagValue(kubeletConf["clusterDNS"].toStrings().value(0).contains(u':'));
    const QString portScript = u"/etc/NetworkManager/dispatcher.d/pre-up.d/10-ofport-request.sh"_s;
    if (const QString type = templates.find(portScript, uR"re("([\w.-]+)" != "OVNKubernetes")re"_s); !type.isEmpty())
        values[u"networkType"_s] = {type.toUtf8()};
    if (const QString unit = u"mtu-migration.service"_s; templates.has(unit)) {
        const auto number = [&](const char *name) { return templates.find(unit, phrase(uR"(=%1=(\d+))", name)); };
        values[u"mtuMigration"_s] = {
            mtuMigrationText(number("CURRENT_MTU"), number("TARGET_MTU"), number("CNI_TARGET_MTU"))};
    }
    for (const auto &[name, variable] : {std::pair("httpProxy", "HTTP_PROXY"), std::pair("httpsProxy", "HTTPS_PROXY"),
                                         std::pair("noProxy", "NO_PROXY")})
        values[toText(name)] = {templates.find(nodePaths::proxy, phrase(u"^%1=(.*)$", variable)).toUtf8()};
}

} // namespace

void readDumpedValues(const Generation &generation, const TemplateValues &stated, TemplateValues &values)
{
    const MachineFacts &facts = generation.release.machines();
    const QString role = generation.dump.hasTemplatesFor(u"master"_s) ? u"master"_s : u"worker"_s;
    const DumpedTemplates templates(generation.dump, role);
    values[u"platform"_s] = {layerIn(templates, facts, facts.templatePlatforms, stated[u"platform"_s].text, "None")};
    values[u"topology"_s] = {
        layerIn(templates, facts, facts.templateTopologies, stated[u"topology"_s].text, "HighlyAvailable")};
    readDumpedAddresses(templates, values);

    const Value kubeletConf = generation.dump.kubeletConfIn(templateNames(role).back());
    readDumpedNetwork(templates, kubeletConf, values);
    values[u"tlsMinVersion"_s] = {kubeletConf["tlsMinVersion"].utf8()};
    values[u"tlsCiphers"_s] = {kubeletConf["tlsCipherSuites"].toStrings().join(u',').toUtf8()};
    values[u"trustBundle"_s] = {asTemplateKeepsIt(templates.text(nodePaths::trustBundle))};
    values[u"pullSecret"_s] = {asTemplateKeepsIt(templates.text(nodePaths::pullSecret))};
    values[u"cloudConfig"_s] = {asTemplateKeepsIt(templates.text(u"/etc/kubernetes/cloud.conf"_s))};

    if (const ObjectPtr controller = generation.cluster.last(kinds::controllerConfig)) {
        const Field spec = controller->spec();
        readInfrastructureStatus(spec["infra"]["status"], values);
        if (const Field domain = spec["dns"]["spec"]["baseDomain"]; !domain->isZero())
            values[u"baseDomain"_s] = valueOfField(domain);
    }
}

} // namespace slipway
