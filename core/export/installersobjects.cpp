// Follows installer: pkg/asset/manifests/, and pkg/asset/machines/machineconfig/manifest.go.
#include "export/installersobjects.h"

#include "installer/installconfig.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace slipway {
namespace {

constexpr QStringView featureGatePath = u"openshift/99_feature-gate.yaml";

/// These take the installer's file name whatever the install-config says, since Slipway may not have seen it.
constexpr std::array<std::pair<Kind, QStringView>, 3> installersFiles{{
    {kinds::featureGate, featureGatePath},
    {kinds::scheduler, u"manifests/cluster-scheduler-02-config.yml"},
    {kinds::networkOperator, u"manifests/cluster-network-03-config.yml"},
}};

/// An object whose contents the installer computes.
struct Computed {
    Kind kind;
    const char *nameSpace;
    const char *name;
    const char *key; ///< Where its settings belong in the install-config. Empty if it has none.
    bool needsKey = false; ///< The installer writes it only if that key is set.
};

constexpr std::array computedObjects{
    Computed{kinds::dnsConfig, "", "cluster", "baseDomain"},
    Computed{{groups::config, "Ingress"}, "", "cluster", "baseDomain"},
    Computed{kinds::networkConfig, "", "cluster", "networking"},
    Computed{kinds::proxy, "", "cluster", "proxy"},
    Computed{kinds::secret, "openshift-config", "pull-secret", "pullSecret"},
    Computed{kinds::secret, "kube-system", "kubeadmin", ""},
    Computed{kinds::configMap, "kube-system", "cluster-config-v1", ""},
    Computed{kinds::configMap, "kube-system", "root-ca", ""},
    Computed{kinds::configMap, "openshift-config", "user-ca-bundle", "additionalTrustBundle", true},
};

/// The gates that the install-config forces, as far as the FeatureGate that replaces the installer's does not.
QList<installer::GeneratedManifest> gatesOfInstallConfig(const Field &config, const Selection &chosen)
{
    const Selection installed = selectionOfInstallConfig(config);
    const QStringList decided = chosen.forcedNames(true) + chosen.forcedNames(false);
    const QSet<QString> isDecided(decided.begin(), decided.end());
    Value lists;
    for (const bool isOn : {true, false}) {
        QStringList names = installed.forcedNames(isOn);
        names.removeIf([&](const QString &name) { return isDecided.contains(name); });
        lists = withValueAt(lists, {isOn ? "enabled" : "disabled"}, unlessZero(Value::strings(names)));
    }
    if (!lists.exists())
        return {};
    const Value manifest = Value::map({{"apiVersion", "config.openshift.io/v1"},
                                       {"kind", "FeatureGate"},
                                       {"metadata", Value::map({{"name", "cluster"}})},
                                       {"spec", Value::map({{"customNoUpgrade", lists}})}});
    return {{manifest, config["featureGates"].place(), featureGatePath.toString()}};
}

/// Adds the installer's values to the user's, and notes the paths at which they were added or differ.
struct Merge {
    QStringList added;
    QStringList replaced;

    Value of(const Value &own, const Value &installers, const FieldPath &path)
    {
        if (!own.isSet()) {
            added.append(pathToText(path));
            return installers;
        }
        if (own.isList() && installers.isList())
            return ofLists(own.items(), installers.items(), path);
        Value merged = own;
        if (own.isMap() && installers.isMap()) {
            for (const auto &[key, value] : installers.members())
                merged = merged.with(key, of(own[key], value, path + FieldPath{key}));
        } else if (own != installers && path.last().key != "version") {
            replaced.append(pathToText(path));
        }
        return merged;
    }

    /// Users are known by their name, machine managers by their resource, and mirrors by their source.
    static QByteArray identityOf(const Value &item)
    {
        return item.isMap() ? item["name"].utf8() + item["resource"].utf8() + item["source"].utf8()
                            : item.utf8().trimmed();
    }

    Value ofLists(Value::Items own, const Value::Items &installers, const FieldPath &path)
    {
        QHash<QByteArray, qsizetype> indexes;
        for (qsizetype index = 0; index < own.size(); ++index)
            indexes.insert(identityOf(own.at(index)), index);
        const qsizetype written = own.size();
        for (const Value &item : installers) {
            if (const qsizetype index = indexes.value(identityOf(item), -1); index < 0)
                own.append(item);
            else if (item.isMap())
                own[index] = of(own.at(index), item, path + FieldPath{index});
        }
        if (own.size() > written)
            added.append(pathToText(path));
        return Value::list(own);
    }
};

} // namespace

InstallersObjects::InstallersObjects(const Review &review, bool isAgentBased)
    : m_config(review.cluster->installConfig)
{
    const Version release = review.release.version;
    m_generated = installer::nodeManifestsOf(m_config, release)
        + installer::operatorManifestsOf(m_config, release, review.gates.isOn(u"OSStreams"_s))
        + gatesOfInstallConfig(m_config, review.gates.selection);
    m_generated.removeIf([&](const installer::GeneratedManifest &generated) {
        return generated.path.isEmpty() || (generated.isSkippedByAgent && isAgentBased);
    });
}

Findings InstallersObjects::checkNotComputed(const Object &object) const
{
    const auto *computed = std::ranges::find_if(computedObjects, [&](const Computed &each) {
        return object.id == ObjectId(each.kind, toText(each.name), toText(each.nameSpace))
            && (!each.needsKey || !m_config[each.key]->isZero());
    });
    const QByteArray platform = installer::platformOf(m_config).key();
    const bool isCloudConfig =
        object.id == ObjectId(kinds::configMap, u"cloud-provider-config"_s, u"openshift-config"_s)
        && !QByteArrayList{"", "none", "baremetal", "external", "ovirt"}.contains(platform);
    if (computed == computedObjects.end() && !object.is(kinds::clusterVersion) && !isCloudConfig)
        return {};
    const QString key = computed == computedObjects.end() ? QString() : toText(computed->key);
    return {{Rule::ExportInstallerOwned, object.place(),
             u"The installer writes this object itself, so it is left out. "_s
                 + (key.isEmpty() ? u"Put its settings into install-config.yaml, or apply it after the install."_s
                                  : phrase(u"Set %1 in install-config.yaml, or apply it after the install.", key))}};
}

QString InstallersObjects::pathOf(const Object &object) const
{
    static const QRegularExpression installersConfig(
        uR"(\A99-(?:master|worker|arbiter)-(?:ssh|fips|disable-hyperthreading)\z)"_s);
    for (const auto &[kind, path] : installersFiles) {
        if (object.is(kind) && object.name == u"cluster")
            return path.toString();
    }
    if (object.is(kinds::machineConfig) && installersConfig.match(object.name).hasMatch())
        return installer::machineConfigPath(object.name);
    const installer::GeneratedManifest *generated = generatedLike(object);
    return generated ? generated->path : QString();
}

Findings InstallersObjects::mergeInto(ExportedObject &exported) const
{
    const installer::GeneratedManifest *generated = generatedLike(*exported.object);
    if (!generated)
        return {};
    const Object installers(generated->manifest, {});
    Merge merge;
    Value &cleaned = exported.cleaned;
    cleaned = cleaned.with(
        "spec", merge.of(cleaned["spec"].isMap() ? cleaned["spec"] : Value::map(), installers.value["spec"], {"spec"}));
    if (const FieldPath role{"metadata", "labels", labels::role}; valueAt(installers.value, role).exists())
        cleaned = withValueAt(cleaned, role, merge.of(valueAt(cleaned, role), valueAt(installers.value, role), role));

    Findings findings;
    const auto warn = [&](QStringView pattern, const QStringList &paths) {
        if (!paths.isEmpty())
            findings.append(Finding(Rule::ExportInstallerMerged, exported.object->place(),
                                    phrase(pattern, generated->cause.field, listed(paths)))
                                .withRelated(generated->cause, u"What the installer makes its own from"_s));
    };
    warn(u"The installer writes this object too, for %1 in install-config.yaml. The export adds the installer's values "
         u"at %2. Write them here too, or change that field.",
         merge.added);
    warn(u"The installer writes this object too, for %1 in install-config.yaml, and with another value at %2. Yours "
         u"replaces it. Make the two agree, unless that is meant.",
         merge.replaced);
    return findings;
}

const installer::GeneratedManifest *InstallersObjects::generatedLike(const Object &object) const
{
    const auto found = std::ranges::find_if(m_generated, [&](const installer::GeneratedManifest &generated) {
        return generated.manifest["kind"].utf8() == object.kind && Object(generated.manifest, {}).id == object.id;
    });
    return found == m_generated.end() ? nullptr : &*found;
}

} // namespace slipway
