#include "export/targets.h"

#include "document/yamlwriter.h"
#include "export/installersobjects.h"
#include "export/nextsteps.h"
#include "gates/editing.h"
#include "host/disk.h"

namespace slipway {
namespace {

/// The installer checks its own gated fields against install-config, not against the FeatureGate.
FileToWrite installConfigPatch(const Value &spec)
{
    const Value lists = spec["featureSet"].toString() == featureSets::custom ? spec["customNoUpgrade"] : Value();
    const QStringList entries = installConfigEntries(lists["enabled"].toStrings(), lists["disabled"].toStrings());
    return {installConfigPatchName.toString(),
            "# Merge this into install-config.yaml before \"openshift-install create manifests\".\n"
                + toOrderedYaml(Value::map(
                    {{"featureSet", spec["featureSet"]}, {"featureGates", unlessZero(Value::strings(entries))}}))};
}

void planFeatureGate(ExportedObject &exported, bool takesFeatureSets, ExportPlan &plan)
{
    const Value spec = exported.cleaned["spec"];
    // Without the key, the program that renders gates at install crashes.
    if (spec["featureSet"].toString() == featureSets::custom && !spec["customNoUpgrade"].isSet())
        exported.cleaned = exported.cleaned.with("spec", spec.with("customNoUpgrade", Value::map()));
    if (takesFeatureSets && !spec["featureSet"].isZero())
        plan.files.append(installConfigPatch(spec));
}

} // namespace

void planForInstall(const Review &review, const ExportOptions &options, ExportPlan &plan)
{
    const Cluster &cluster = *review.cluster;
    const Install install = installInEffect(cluster.files, *cluster.sources);
    const InstallersObjects installers(review, install.isAgentBased);
    const bool takesFeatureSets =
        !install.isAgentBased || installer::behavioursOf(review.release.version).agentTakesFeatureSets;
    const TargetExclusion computed{u"installer"_s,
                                   [&](const Object &object) { return installers.checkNotComputed(object); }};
    for (ExportedObject &exported : exportedObjects(cluster, options, plan, computed)) {
        plan.findings += installers.mergeInto(exported);
        if (exported.object->is(kinds::featureGate) && exported.object->name == u"cluster")
            planFeatureGate(exported, takesFeatureSets, plan);
        QString path = installers.pathOf(*exported.object);
        if (path.isEmpty())
            path = phrase(u"openshift/99_slipway_%1.yaml", exported.stem);
        // The agent-based installer reads only this folder. The bootstrap copies it over the other, by file name.
        plan.files.append(exported.fileAt(install.isAgentBased ? u"openshift/"_s + fileNameOf(path) : path));
    }
    const Blanks blanks = planInstallersFiles(cluster, install, options, plan);
    if (options.writesInstallConfig)
        plan.findings.removeIf([](const Finding &finding) { return finding.rule == Rule::ExportEmpty; });
    plan.nextSteps = stepsToInstall(review, install, blanks, options, plan);
}

} // namespace slipway
