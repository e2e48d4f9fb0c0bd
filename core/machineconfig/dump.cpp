#include "machineconfig/dump.h"

#include "cluster/whatif.h"
#include "document/reader.h"
#include "ignition/dataurl.h"
#include "machineconfig/machineconfig.h"

#include <algorithm>

namespace slipway {
namespace {

/// Whether the operator rebuilds this config in every release, without any input from the user.
bool isBuiltAnew(const Object &object, const Release &release)
{
    const auto isTemplate = [&](const QString &role) {
        return std::ranges::contains(templateNames(role), object.name);
    };
    return object.is(kinds::machineConfig) && isOperatorsOwn(object)
        && (object.name.startsWith(u"rendered-") || std::ranges::any_of(release.machines().templateRoles, isTemplate)
            || (object.name.startsWith(u"98-") && object.name.endsWith(u"-generated-kubelet")));
}

} // namespace

bool Dump::hasTemplatesFor(const QString &role) const
{
    return std::ranges::all_of(templateNames(role), [this](const QString &name) { return own.contains(name); });
}

std::optional<QByteArray> Dump::fileIn(const QString &name, const QString &path) const
{
    const ObjectPtr config = own.value(name);
    for (const Value &file : config ? config->value["spec"]["config"]["storage"]["files"].items() : Value::Items()) {
        if (file["path"].toString() == path)
            return decodeResource(file["contents"]).value_or(QByteArray());
    }
    return std::nullopt;
}

Value Dump::kubeletConfIn(const QString &name) const
{
    return parseFirstDocument(fileIn(name, nodePaths::kubeletConf).value_or(QByteArray()));
}

Dump readDump(const ClusterReader &cluster)
{
    const auto age = [](const ObjectPtr &object) {
        return std::pair(object->value["metadata"]["creationTimestamp"].utf8(), object->name);
    };
    Dump dump;
    ObjectPtr newest;
    for (const ObjectPtr &config : cluster.all(kinds::machineConfig)) {
        if (!isOperatorsOwn(*config))
            continue;
        const bool isRendered = config->name.startsWith(u"rendered-");
        dump.hasRendered |= isRendered;
        if (!isRendered)
            dump.own.insert(config->name, config);
        else if (!config->annotation(annotations::osImageOverridden).exists() && (!newest || age(newest) < age(config)))
            newest = config;
    }

    const auto imagesIn = [](const Value &spec, const char *baseKey) {
        return OsImages{spec[baseKey].toString(), spec["baseOSExtensionsContainerImage"].toString()};
    };
    if (const ObjectPtr controller = cluster.last(kinds::controllerConfig))
        dump.osImages = imagesIn(controller->value["spec"], "baseOSContainerImage");
    if (dump.osImages.base.isEmpty() && newest)
        dump.osImages = imagesIn(newest->value["spec"], "osImageURL");
    return dump;
}

ClusterPtr withBuiltInTemplates(const Cluster &cluster)
{
    const Release release = releaseOf(cluster);
    // The removed configs may have been the only source of the release and of the cluster's DNS address.
    const Value dumped = readDump(cluster).kubeletConfIn(templateNames(u"worker"_s).back());
    return suppose(cluster,
                   {.release = release.version,
                    .keepsPayload = true,
                    .clusterDns = dumped["clusterDNS"].toStrings().value(0),
                    .removes = [&](const Object &object) { return isBuiltAnew(object, release); }});
}

std::array<QString, 2> upgradeGuardNames(const QString &role)
{
    return {phrase(u"00-override-%1-generated-crio-default-ulimits", role),
            phrase(u"50-%1-auto-sizing-disabled", role)};
}

std::array<QString, 3> templateNames(const QString &role)
{
    return {u"00-"_s + role, phrase(u"01-%1-container-runtime", role), phrase(u"01-%1-kubelet", role)};
}

} // namespace slipway
