// Follows machine-config-operator: pkg/operator/sync.go.
#include "machineconfig/generators/clusterinputs.h"

#include "document/reader.h"
#include "installer/decoding.h"

#include <algorithm>

namespace slipway {
namespace {

Field hostedSpecOf(const Generation &generation)
{
    const ClusterReader &cluster = generation.cluster;
    if (cluster.topology() != Topology::Hosted)
        return {};
    const ObjectPtr nodePool = cluster.nodePool();
    ObjectPtr hosted = nodePool
        ? cluster.find(kinds::hostedCluster, nodePool->spec()["clusterName"]->toString(), nodePool->nameSpace)
        : nullptr;
    if (!hosted)
        hosted = cluster.last(kinds::hostedCluster);
    return hosted ? hosted->spec() : Field();
}

/// In a hosted cluster these objects are copies of the HostedCluster's, so all but the user's own give way to that.
ObjectPtr configObject(const Generation &generation, Kind kind, const Field &hosted)
{
    const ObjectPtr object = generation.singleton(kind);
    const bool isCopy =
        object && (object->origin == Object::Origin::Dump || object->origin == Object::Origin::NodePool);
    return isCopy && hosted->exists() ? nullptr : object;
}

Field firstStated(std::initializer_list<Field> fields)
{
    const auto *found = std::ranges::find_if(fields, [](const Field &field) { return !field->isZero(); });
    return found == fields.end() ? Field() : *found;
}

/// Applying a manifest leaves the status as the cluster has it.
Field dumpedStatusOf(const Generation &generation, Kind kind)
{
    const ObjectPtr dumped = generation.cluster.dumpedSingleton(kind);
    return dumped ? dumped->field()["status"] : Field();
}

/// An entry is a CIDR, or a mapping with one.
QList<Field> cidrsIn(const Field &list)
{
    QList<Field> cidrs;
    for (const Field &entry : list.items()) {
        if (const Field cidr = entry->isMap() ? entry["cidr"] : entry; !cidr->utf8().isEmpty())
            cidrs.append(cidr);
    }
    return cidrs;
}

/// The cluster keeps its install-config.yaml in a ConfigMap.
std::optional<QList<Field>> machineNetworksOf(const Generation &generation, const Field &hosted)
{
    if (hosted->exists())
        return cidrsIn(hosted["networking"]["machineNetwork"]);
    Field config = generation.cluster.installConfig();
    if (const ObjectPtr kept = generation.cluster.find(kinds::configMap, u"cluster-config-v1"_s, u"kube-system"_s))
        config = installer::decode({parseFirstDocument(kept->value["data"]["install-config"].utf8()), {}, {}},
                                   installer::ConfigFile::InstallConfig, generation.release.version)
                     .config;
    return config->exists() ? std::optional(cidrsIn(config["networking"]["machineNetwork"])) : std::nullopt;
}

std::optional<Field> proxyOf(const Generation &generation, const ObjectPtr &object, const ClusterInputs &inputs)
{
    if (object)
        return object->spec();
    if (inputs.hosted->exists())
        return inputs.hosted["configuration"]["proxy"];
    if (inputs.install->exists())
        return inputs.install["proxy"];
    const ObjectPtr deleted = earlierInput(generation, kinds::proxy, u"cluster"_s);
    return deleted && deleted->isUsers() ? std::optional(Field()) : std::nullopt;
}

} // namespace

ClusterInputs::ClusterInputs(const Generation &generation)
    : hasTemplates(generation.dump.hasTemplatesFor(u"master"_s) || generation.dump.hasTemplatesFor(u"worker"_s))
    , hosted(hostedSpecOf(generation))
    , install(hasTemplates ? Field() : generation.cluster.installConfig())
    , machineNetworks(machineNetworksOf(generation, hosted))
{
    const auto noted = [this](const ObjectPtr &object) {
        if (object && object->origin == Object::Origin::Dump)
            dumped.insert(object->id);
        return object;
    };
    const auto whole = [](const ObjectPtr &object) { return object ? object->field() : Field(); };
    const ObjectPtr controller = generation.cluster.last(kinds::controllerConfig);
    if (controller)
        dumped.insert(controller->id);
    const Field recorded = whole(controller)["spec"];

    proxy = proxyOf(generation, noted(configObject(generation, kinds::proxy, hosted)), *this);
    const Field infra = whole(noted(generation.singleton(kinds::infrastructure)));
    infrastructure = firstStated({infra["spec"], recorded["infra"]["spec"]});
    infrastructureStatus =
        firstStated({infra["status"], dumpedStatusOf(generation, kinds::infrastructure), recorded["infra"]["status"]});
    baseDomain = firstStated({whole(noted(generation.singleton(kinds::dnsConfig)))["spec"]["baseDomain"],
                              recorded["dns"]["spec"]["baseDomain"]});

    const Field network = whole(noted(configObject(generation, kinds::networkConfig, hosted)))["spec"];
    const auto stated = [&](const char *key) {
        return firstStated({network[key], hosted["networking"][key], install["networking"][key]});
    };
    networkType = stated("networkType");
    serviceNetworks = cidrsIn(stated("serviceNetwork"));
    clusterNetworks = cidrsIn(stated("clusterNetwork"));
    noted(generation.singleton(kinds::networkOperator));
}

ObjectPtr ClusterInputs::find(const Generation &generation, Kind kind, const QString &name, const QString &nameSpace)
{
    ObjectPtr object = name.isEmpty() ? nullptr : generation.cluster.find(kind, name, nameSpace);
    if (object && object->origin == Object::Origin::Dump)
        dumped.insert(object->id);
    return object;
}

std::optional<Field> tlsProfileOf(const Generation &generation)
{
    const Field hosted = hostedSpecOf(generation)["configuration"]["apiServer"];
    if (const ObjectPtr apiServer = configObject(generation, kinds::apiServer, hosted))
        return apiServer->spec()["tlsSecurityProfile"];
    return hosted->exists() ? std::optional(hosted["tlsSecurityProfile"]) : std::nullopt;
}

std::optional<Field> networkSetting(const Generation &generation, const FieldPath &path)
{
    const ObjectPtr network = generation.singleton(kinds::networkOperator);
    const Field setting = network ? fieldAt(network->spec(), path) : Field();
    const bool isCleared =
        network && valueAt(network->value["spec"], path.first(path.size() - 1)).type() == Value::Type::Null;
    const ObjectPtr earlier = earlierInput(generation, kinds::networkOperator, u"cluster"_s);
    const bool wasWritten = earlier && earlier->isUsers() && valueAt(earlier->value["spec"], path).isSet();
    return setting->exists() || isCleared || wasWritten ? std::optional(setting) : std::nullopt;
}

ObjectPtr earlierInput(const Generation &generation, Kind kind, const QString &name, const QString &nameSpace)
{
    for (const ObjectPtr &object : generation.options.earlierInputs) {
        if (object->is(kind) && object->name == name && (nameSpace.isEmpty() || object->nameSpace == nameSpace))
            return object;
    }
    return nullptr;
}

Objects earlierInputsOf(const Cluster &before, const Cluster &after)
{
    Objects inputs = before.all(kinds::configMap);
    inputs.removeIf([](const ObjectPtr &object) { return !canFeedTemplates(*object); });
    inputs += before.all(kinds::proxy) + before.all(kinds::networkOperator) + before.all(kinds::networkConfig);
    const bool isSame = std::ranges::all_of(inputs, [&](const ObjectPtr &object) {
        const ObjectPtr now = after.find(object->id);
        return now && now->value == object->value;
    });
    return isSame ? Objects() : inputs;
}

bool canFeedTemplates(const Object &object)
{
    if (object.nameSpace != configNamespace)
        return false;
    if (object.is(kinds::secret))
        return object.name == pullSecretName;
    const auto has = [&](const char *key) {
        return object.value["data"][key].exists() || object.value["binaryData"][key].exists();
    };
    return object.is(kinds::configMap)
        && (object.name == userBundleName || object.name == cloudConfigName || has(bundleKey) || has("config")
            || has("cloud.conf"));
}

} // namespace slipway
