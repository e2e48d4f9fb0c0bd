#include "machineconfig/generators/kubeletbase.h"

#include "machineconfig/generators/clusterinputs.h"
#include "machineconfig/generators/kubeletconf.h"

namespace slipway {
namespace {

TlsSettings tlsSettingsOf(const Value &profile, const MachineFacts &facts)
{
    const Value &custom = profile["custom"];
    if (profile["type"].utf8() != "Custom" || !custom.isMap())
        return facts.tlsProfiles.value(profile["type"].toString(), facts.tlsProfiles[u"Intermediate"_s]);
    TlsSettings settings{.minVersion = custom["minTLSVersion"].toString()};
    for (const QString &cipher : custom["ciphers"].toStrings()) {
        if (facts.cipherNames.contains(cipher))
            settings.ciphers.append(facts.cipherNames[cipher]);
    }
    return settings;
}

/// The tenth address of a network such as 172.30.0.0/16 or fd02::/112.
QString tenthAddress(const QString &network)
{
    const QString address = network.section(u'/', 0, 0);
    const bool isVersion6 = address.contains(u':');
    const qsizetype lastPart = address.lastIndexOf(isVersion6 ? u':' : u'.') + 1;
    const int base = isVersion6 ? 16 : 10;
    return lastPart == 0
        ? QString()
        : address.first(lastPart) + QString::number(address.sliced(lastPart).toInt(nullptr, base) + 10, base);
}

QString clusterDnsOf(const ClusterReader &cluster)
{
    const ObjectPtr controller = cluster.last(kinds::controllerConfig);
    const ObjectPtr network = cluster.singleton(kinds::networkConfig);
    const auto firstService = [](const Value &parent) {
        return tenthAddress(parent["serviceNetwork"].toStrings().value(0));
    };
    for (const QString &address :
         {cluster.clusterDns(), controller ? controller->value["spec"]["clusterDNSIP"].toString() : QString(),
          network ? firstService(network->value["spec"]) : QString(),
          firstService(cluster.installConfig().value()["networking"])}) {
        if (!address.isEmpty())
            return address;
    }
    return u"172.30.0.10"_s;
}

void setGates(KubeletConf &conf, const Generation &generation)
{
    const Gates &gates = generation.gates;
    const QString dumped = u"98-worker-generated-kubelet"_s;
    const bool nothingSelects = gates.selection.source == Selection::Source::None && !generation.release.hasOwnGates
        && !generation.ignores(kinds::featureGate);
    if (const Value fromDump = nothingSelects ? generation.dump.kubeletConfIn(dumped)["featureGates"] : Value();
        fromDump.isMap()) {
        conf.set("featureGates", fromDump, generation.dump.own[dumped]->place());
        return;
    }
    Value::Members states;
    for (const auto &[name, state] : gates.states.asKeyValueRange()) {
        if (generation.release.gates.keptFromKubelet.contains(name))
            continue;
        states.append({name.toUtf8(), state.isOn});
        conf.blame(u"featureGates."_s + name, state.place);
    }
    for (const auto &member : conf.values["featureGates"].members()) {
        if (!gates.states.contains(toText(member.key)))
            states.append(member);
    }
    conf.values = conf.values.with("featureGates", Value::map(states));
}

void applyDrafts(const QString &role, const Generation &generation, KubeletConf &conf)
{
    for (const DraftDefault &draft : generation.drafts) {
        for (const auto &[key, value, place] :
             draft.roles.contains(role) ? draft.kubelet : QList<DraftDefault::Setting>())
            conf.set(key, value, place);
    }
}

} // namespace

void KubeletConf::set(const QByteArray &key, const Value &value, const Place &cause)
{
    values = values.with(key, value);
    blame(toText(key), cause);
}

void KubeletConf::blame(const QString &dottedKey, const Place &cause)
{
    causes.insert(kubeletKeyCause(dottedKey), cause);
}

void KubeletConf::setTls(const Field &profile, const MachineFacts &facts)
{
    const TlsSettings settings = tlsSettingsOf(profile.value(), facts);
    set("tlsMinVersion", settings.minVersion, profile.place());
    set("tlsCipherSuites", Value::strings(settings.ciphers), profile.place());
}

Value standInKubeletConf(const QString &role, const Generation &generation)
{
    const MachineFacts &facts = generation.release.machines();
    KubeletConf conf;
    for (const auto &[key, value] : facts.kubeletDefaults.of(role).asKeyValueRange())
        conf.values = conf.values.with(key.toUtf8(), value);
    conf.setTls(tlsProfileOf(generation).value_or(Field()), facts);
    conf.set("clusterDNS", Value::list({clusterDnsOf(generation.cluster)}), {});
    applyDrafts(role, generation, conf);
    return conf.values;
}

KubeletConf baseKubeletConf(const QString &role, Generation &generation)
{
    const bool hasTemplates = generation.dump.hasTemplatesFor(role);
    const Value written =
        hasTemplates ? generation.dump.kubeletConfIn(templateNames(role).back()) : standInKubeletConf(role, generation);
    Findings aboutTemplate;
    KubeletConf conf{.values = decodeKubeletConf({written, {}, {}}, generation.release, aboutTemplate)};
    applyDrafts(role, generation, conf);
    setGates(conf, generation);

    if (const std::optional<Field> stated = tlsProfileOf(generation)) {
        const Field &profile = *stated;
        const Value before = conf.values;
        conf.setTls(profile, generation.release.machines());
        if (conf.values != before) {
            QStringList pools;
            for (const Pool &pool : std::as_const(generation.pools)) {
                if (pool.templateRole() == role)
                    pools.append(pool.name);
            }
            generation.markInexact(pools, profile.place(),
                                   u"This TLS profile also changes files of the cluster's templates"_s);
        }
    }
    return conf;
}

} // namespace slipway
