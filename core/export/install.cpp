#include "export/targets.h"

#include "document/yamlwriter.h"
#include "gates/editing.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace slipway {
namespace {

/// Two files with one object stop the bootstrap, so an object that the installer also writes takes its file name.
constexpr std::array<std::pair<Kind, QStringView>, 3> installersFiles{{
    {kinds::featureGate, u"openshift/99_feature-gate.yaml"},
    {kinds::scheduler, u"manifests/cluster-scheduler-02-config.yml"},
    {{groups::operators, "Network"}, u"manifests/cluster-network-03-config.yml"},
}};

/// The installer writes these with a status that it computes.
constexpr std::array installersKinds{kinds::dnsConfig, Kind{groups::config, "Ingress"}, kinds::networkConfig,
                                     kinds::proxy};

Findings checkNotInstallers(const Object &object)
{
    const bool isInstallers = object.is(kinds::clusterVersion)
        || (object.name == u"cluster" && std::ranges::contains(installersKinds, object.type()));
    if (!isInstallers)
        return {};
    return {
        {Rule::ExportInstallerOwned, object.place(),
         u"The installer writes this object itself, so it is left out. Put its settings into install-config.yaml."_s}};
}

QString pathInInstaller(const ExportedObject &exported)
{
    static const QRegularExpression installersConfig(
        uR"(\A99-(?:master|worker)-(?:ssh|fips|disable-hyperthreading)\z)"_s);
    const Object &object = *exported.object;
    for (const auto &[kind, path] : installersFiles) {
        if (object.is(kind) && object.name == u"cluster")
            return path.toString();
    }
    if (object.is(kinds::machineConfig) && installersConfig.match(object.name).hasMatch())
        return phrase(u"openshift/99_openshift-machineconfig_%1.yaml", object.name);
    return phrase(u"openshift/99_slipway_%1.yaml", exported.stem);
}

/// The installer checks its own gated fields against install-config, not against the FeatureGate.
FileToWrite installConfigPatch(const Selection &selection)
{
    const QStringList entries = installConfigEntries(selection.forcedNames(true), selection.forcedNames(false));
    return {u"install-config.patch.yaml"_s,
            "# Merge this into install-config.yaml before \"openshift-install create manifests\".\n"
                + toOrderedYaml(Value::map(
                    {{"featureSet", selection.featureSet}, {"featureGates", unlessZero(Value::strings(entries))}}))};
}

} // namespace

void planForInstall(const Review &review, const ExportOptions &options, ExportPlan &plan)
{
    QHash<QString, ObjectPtr> writerByPath;
    for (ExportedObject &exported :
         exportedObjects(*review.cluster, options, plan, {u"installer"_s, checkNotInstallers})) {
        const Value spec = exported.cleaned["spec"];
        const bool isFeatureGate = exported.object->is(kinds::featureGate);
        // Without the key, the program that renders gates at install crashes.
        if (isFeatureGate && spec["featureSet"].toString() == featureSets::custom && !spec["customNoUpgrade"].isSet())
            exported.cleaned = exported.cleaned.with("spec", spec.with("customNoUpgrade", Value::map()));

        const QString path = pathInInstaller(exported);
        if (const ObjectPtr other = std::exchange(writerByPath[path], exported.object)) {
            plan.findings.append(
                Finding(Rule::ExportDuplicate, exported.object->place(),
                        phrase(u"This kind has no namespace, so this is the same object as at %1. Remove one.",
                               fileAndLine(other->place())))
                    .withRelated(other->place(), u"The same object"_s));
            continue;
        }
        plan.files.append(exported.fileAt(path));
    }
    const Selection &selection = review.gates.selection;
    if (selection.source == Selection::Source::FeatureGate && !selection.featureSet.isEmpty()
        && selection.object->origin != Object::Origin::Dump)
        plan.files.append(installConfigPatch(selection));
}

} // namespace slipway
