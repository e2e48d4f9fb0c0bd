// Follows installer: pkg/asset/machines/ (master.go, worker.go and machineconfig/), and pkg/asset/manifests/.
#include "installer/generated.h"

#include "finding/phrase.h"
#include "installer/installconfig.h"
#include "kube/kinds.h"

#include <algorithm>

namespace slipway::installer {
namespace {

/// Gives the position to each value that has none.
Value placedAt(const Value &value, Position position)
{
    if (value.position().isKnown())
        return value;
    Value::Items items = value.items();
    for (Value &item : items)
        item = placedAt(item, position);
    Value::Members members = value.members();
    for (Value::Member &member : members)
        member.value = placedAt(member.value, position);
    if (value.isMap())
        return Value::map(members, position);
    return value.isList() ? Value::list(items, position) : value.at(position);
}

GeneratedManifest generated(const Field &cause, Kind kind, const char *version, const Value &metadata,
                            const Value &spec, const QString &path)
{
    const Value manifest = Value::map({{"apiVersion", QByteArray(kind.group.toByteArray() + '/' + version)},
                                       {"kind", kind.name.toByteArray()},
                                       {"metadata", metadata},
                                       {"spec", spec}});
    return {placedAt(manifest, cause.place().position), cause.place(), path};
}

Value metadataNamed(const QByteArray &name)
{
    return Value::map({{"name", name}});
}

GeneratedManifest machineConfigFrom(const Field &cause, const QByteArray &name, const QByteArray &role,
                                    const FieldPath &path, const Value &value)
{
    const Value spec = withValueAt({}, {"config", "ignition", "version"}, "3.2.0");
    return generated(cause, kinds::machineConfig, "v1",
                     withValueAt(metadataNamed(name), {"labels", labels::role}, role), withValueAt(spec, path, value),
                     machineConfigPath(toText(name)));
}

QList<GeneratedManifest> machineConfigsOf(const Field &config, const Field &pool, Version release)
{
    const QByteArray role = pool["name"]->utf8();
    QList<GeneratedManifest> configs;
    if (const Field key = config["sshKey"]; !key->isZero()) {
        const Value user = Value::map({{"name", "core"}, {"sshAuthorizedKeys", Value::list({key.value()})}});
        configs.append(
            machineConfigFrom(key, "99-" + role + "-ssh", role, {"config", "passwd", "users"}, Value::list({user})));
    }
    if (const Field fips = config["fips"]; fips->toBool())
        configs.append(machineConfigFrom(fips, "99-" + role + "-fips", role, {"fips"}, true));
    if (const Field threads = pool["hyperthreading"]; threads->utf8() == "Disabled") {
        configs.append(machineConfigFrom(threads, "99-" + role + "-disable-hyperthreading", role, {"kernelArguments"},
                                         Value::list({"nosmt", "smt-enabled=off"})));
        configs.last().isSkippedByAgent = true;
    }
    const QByteArray platform = platformOf(config).key();
    if (const Field services = config["networking"]["serviceNetwork"]; services->items().size() == 2
        && (behavioursOf(release).writesDualStackEverywhere || platform == "vsphere" || platform == "openstack"))
        configs.append(machineConfigFrom(services, "99-dual-stack-" + role, role, {"kernelArguments"},
                                         Value::list({"ip=dhcp,dhcp6"})));
    return configs;
}

Value mirrorEntries(const Value &sources)
{
    Value::Items entries;
    for (const Value &source : sources.items())
        entries.append(source.without("sourcePolicy").with("mirrorSourcePolicy", unlessZero(source["sourcePolicy"])));
    return Value::list(entries, sources.position());
}

GeneratedManifest arbiterPoolFrom(const Field &arbiter)
{
    const Value poolLabels = Value::map({{labels::builtInPool, ""}, {labels::poolPrefix + "arbiter"_ba, ""}});
    Value spec = withValueAt({}, {"machineConfigSelector", "matchLabels", labels::role}, "arbiter");
    spec = withValueAt(spec, {"nodeSelector", "matchLabels", "node-role.kubernetes.io/arbiter"}, "");
    return generated(arbiter, kinds::machineConfigPool, "v1", metadataNamed("arbiter").with("labels", poolLabels), spec,
                     {});
}

Field computePoolNamed(const Field &config, QByteArrayView name)
{
    const QList<Field> pools = config["compute"].items();
    const auto found = std::ranges::find_if(pools, [&](const Field &pool) { return pool["name"]->utf8() == name; });
    return found == pools.end() ? Field() : *found;
}

QList<GeneratedManifest> networkOperatorOf(const Field &config)
{
    constexpr int edgeMtu = 1200;
    const Field platform = platformOf(config);
    Field cause;
    Value ovn;
    const auto set = [&](const Field &field, const FieldPath &path, const Value &value) {
        cause = field;
        ovn = withValueAt(ovn, path, value);
    };
    if (const Field edge = computePoolNamed(config, "edge"); edge->exists() && platform.key() == "aws")
        set(edge, {"mtu"}, edgeMtu);
    if (const Field mtu = config["networking"]["clusterNetworkMTU"]; !mtu->isZero())
        set(mtu, {"mtu"}, mtu.value());
    if (platform.key() == "powervs")
        set(platform, {"gatewayConfig", "routingViaHost"}, true);
    if (const Field join = config["networking"]["ovnKubernetesConfig"]["ipv4"]["internalJoinSubnet"]; !join->isZero())
        set(join, {"ipv4", "internalJoinSubnet"}, join.value());
    if (!ovn.exists())
        return {};
    return {generated(cause, kinds::networkOperator, "v1", metadataNamed("cluster"),
                      withValueAt({}, {"defaultNetwork", "ovnKubernetesConfig"}, ovn),
                      u"manifests/cluster-network-03-config.yml"_s)};
}

Field workersBootImageOf(const Field &config)
{
    const Field platform = platformOf(config);
    const char *key = platform.key() == "aws" ? "amiID" : "osImage";
    QList<Field> images{platform["defaultMachinePlatform"][key]};
    for (const Field &pool : config["compute"].items())
        images.append(pool["platform"][platform.key()][key]);
    images.removeIf([](const Field &image) { return image->isZero(); });
    return platform.key() == "aws" || platform.key() == "gcp" ? images.value(0) : Field();
}

/// A private cluster's default IngressController has an internal load balancer.
Field causeOfInternalIngress(const Field &config)
{
    const Field publish = config["publish"];
    const Field cause = publish->utf8() == "Mixed" ? config["operatorPublishingStrategy"]["ingress"] : publish;
    return cause->utf8() == "Internal" ? cause : Field();
}

} // namespace

QList<GeneratedManifest> nodeManifestsOf(const Field &config, Version release)
{
    if (!config->exists())
        return {};
    QList<GeneratedManifest> manifests = machineConfigsOf(config, config["controlPlane"], release)
        + machineConfigsOf(config, computePoolNamed(config, "worker"), release);
    if (const Field arbiter = config["arbiter"]; nodeCountsOf(config).arbiters > 0)
        manifests << machineConfigsOf(config, arbiter, release) << arbiterPoolFrom(arbiter);
    if (const Field sources = config["imageDigestSources"]; !sources->isZero())
        manifests.append(generated(sources, kinds::imageDigestMirrorSet, "v1", metadataNamed("image-digest-mirror"),
                                   Value::map({{"imageDigestMirrors", mirrorEntries(sources.value())}}),
                                   u"manifests/image-digest-mirror-set.yaml"_s));
    else if (const Field older = config["imageContentSources"]; !older->isZero())
        manifests.append(generated(older, kinds::imageContentSourcePolicy, "v1alpha1", metadataNamed("image-policy"),
                                   Value::map({{"repositoryDigestMirrors", older.value()}}),
                                   u"manifests/image-content-source-policy.yaml"_s));
    return manifests;
}

QList<GeneratedManifest> operatorManifestsOf(const Field &config, Version release, bool hasOsStreams)
{
    if (!config->exists())
        return {};
    const InstallerBehaviours behaviours = behavioursOf(release);
    const Value cluster = metadataNamed("cluster");
    QList<GeneratedManifest> manifests = networkOperatorOf(config);
    if (nodeCountsOf(config).workers == 0)
        manifests.append(generated(computePoolNamed(config, "worker")["replicas"], kinds::scheduler, "v1", cluster,
                                   Value::map({{"mastersSchedulable", true}}),
                                   u"manifests/cluster-scheduler-02-config.yml"_s));
    if (const Field image = workersBootImageOf(config); image->exists() && behaviours.writesBootImageOptOut) {
        const Value manager = Value::map({{"resource", "machinesets"},
                                          {"apiGroup", "machine.openshift.io"},
                                          {"selection", Value::map({{"mode", "None"}})}});
        manifests.append(generated(image, kinds::machineConfiguration, "v1", cluster,
                                   withValueAt({}, {"managedBootImages", "machineManagers"}, Value::list({manager})),
                                   u"manifests/90_cluster-mco-02-config.yaml"_s));
    }
    if (const Field stream = config["osImageStream"]; hasOsStreams && behaviours.writesOsImageStream) {
        const Value usual = behaviours.defaultsToRhel10 ? "rhel-10" : "rhel-9";
        manifests.append(generated(stream, {groups::machineConfiguration, "OSImageStream"}, "v1alpha1", cluster,
                                   Value::map({{"defaultStream", stream->isZero() ? usual : stream.value()}}),
                                   u"openshift/99_osimagestream.yaml"_s));
    }
    if (const Field cause = causeOfInternalIngress(config); cause->exists()) {
        const Value strategy =
            Value::map({{"type", "LoadBalancerService"}, {"loadBalancer", Value::map({{"scope", "Internal"}})}});
        manifests.append(generated(cause, {groups::operators, "IngressController"}, "v1",
                                   metadataNamed("default").with("namespace", "openshift-ingress-operator"),
                                   Value::map({{"endpointPublishingStrategy", strategy}}),
                                   u"manifests/cluster-ingress-default-ingresscontroller.yaml"_s));
    }
    return manifests;
}

QString machineConfigPath(const QString &name)
{
    return phrase(u"openshift/99_openshift-machineconfig_%1.yaml", name);
}

Field causeOfUnknownConfigs(const Field &config)
{
    for (const Field &pool : poolsOf(config)) {
        if (!pool["diskSetup"]->isZero())
            return pool["diskSetup"];
    }
    return config["platform"]["powervs"];
}

} // namespace slipway::installer
