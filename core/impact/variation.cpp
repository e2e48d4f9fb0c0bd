#include "impact/variation.h"

#include "machineconfig/dump.h"
#include "workspace/variants.h"

namespace slipway {
namespace {

WorkspacePtr withTopology(const Workspace &workspace, Topology topology)
{
    Workspace variant = workspace;
    variant.topology = topology;
    Objects objects = workspace.index.copies();
    if (topology != Topology::Hosted) {
        variant.nodePool = nullptr;
        objects.removeIf([](const ObjectPtr &object) { return object->origin == Object::Origin::NodePool; });
    }
    return withObjects(variant, objects);
}

WorkspacePtr withFeatureSet(const Workspace &workspace, const QString &featureSet)
{
    const Value selection = Value::map({{"featureSet", featureSet == featureSets::standard ? Value() : featureSet}});
    const ObjectPtr hosted = workspace.topology == Topology::Hosted ? workspace.last(kinds::hostedCluster) : nullptr;
    const Value manifest = hosted ? withValueAt(hosted->value, {"spec", "configuration", "featureGate"}, selection)
                                  : Value::map({{"apiVersion", "config.openshift.io/v1"},
                                                {"kind", "FeatureGate"},
                                                {"metadata", Value::map({{"name", "cluster"}})},
                                                {"spec", selection}});
    return withApplied(workspace, {std::make_shared<const Object>(manifest, QString())});
}

WorkspacePtr varied(WorkspacePtr workspace, const Variation &variation)
{
    if (variation.release && variation.release != releaseOf(*workspace).version)
        workspace = withRelease(*workspace, *variation.release);
    if (variation.topology)
        workspace = withTopology(*workspace, *variation.topology);
    return variation.featureSet.isEmpty() ? workspace : withFeatureSet(*workspace, variation.featureSet);
}

} // namespace

Impact impactOfVariations(const std::array<WorkspacePtr, 2> &workspaces, const std::array<Variation, 2> &variations)
{
    std::array sides{varied(workspaces[0], variations[0]), varied(workspaces[1], variations[1])};
    // A dump's templates are those of its own release.
    if (variations[0].release || variations[1].release)
        sides = {withBuiltInTemplates(*sides[0]), withBuiltInTemplates(*sides[1])};
    const RenderedWorkspace before = renderedOf(sides[0]);
    const RenderedWorkspace after = renderedOf(sides[1], {}, &before.rendering);
    return impactOf(before, after,
                    before.release.version == after.release.version ? OsImage::AsRendered : OsImage::Changes);
}

} // namespace slipway
