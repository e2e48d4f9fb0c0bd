#include "machineconfig/generators/generators.h"

#include "machineconfig/generators/clusterinputs.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

constexpr std::array otherOperatorsKinds{
    Kind{"compliance.openshift.io", "ComplianceRemediation"},
    Kind{"kataconfiguration.openshift.io", "KataConfig"},
    Kind{"lca.openshift.io", "ImageBasedUpgrade"},
    Kind{"ran.openshift.io", "ClusterGroupUpgrade"},
    Kind{"sriovnetwork.openshift.io", "SriovNetworkNodePolicy"},
    Kind{"sriovnetwork.openshift.io", "SriovNetworkPoolConfig"},
};

} // namespace

extern const Generator templateGenerator, ipsecGenerator, partitioningGenerator, profileGenerator, tunedGenerator,
    kubeletGenerator, runtimeGenerator, registriesGenerator;

std::span<const Generator *const> allGenerators()
{
    static constexpr std::array all{&templateGenerator, &ipsecGenerator,     &partitioningGenerator,
                                    &profileGenerator,  &tunedGenerator,     &kubeletGenerator,
                                    &runtimeGenerator,  &registriesGenerator};
    return all;
}

const Generator *generatorOf(const QString &configName)
{
    for (const Generator *generator : allGenerators()) {
        if (!generator->marker.isEmpty() && configName.contains(generator->marker))
            return generator;
    }
    return nullptr;
}

QList<Kind> renderedKinds()
{
    QList<Kind> kinds{kinds::featureGate, kinds::machineConfig, kinds::machineConfigPool};
    for (const Generator *generator : allGenerators())
        std::ranges::copy_if(generator->reads, std::back_inserter(kinds),
                             [&](Kind kind) { return !kinds.contains(kind); });
    std::ranges::stable_sort(kinds, {}, &Kind::name);
    return kinds;
}

std::span<const Kind> unmodelledKinds()
{
    static constexpr std::array all{
        Kind{groups::machineConfiguration, "OSImageStream"},
        Kind{groups::machineConfiguration, "MachineOSConfig"},
        Kind{groups::machineConfiguration, "InternalReleaseImage"},
        Kind{groups::config, "CRIOCredentialProviderConfig"},
    };
    return all;
}

bool rollsNodesThroughOperator(Kind kind)
{
    return std::ranges::contains(otherOperatorsKinds, kind);
}

const QList<Kind> &kindsThatReachNodes()
{
    static const QList<Kind> all = renderedKinds() + QList<Kind>(unmodelledKinds().begin(), unmodelledKinds().end())
        + QList<Kind>(otherOperatorsKinds.begin(), otherOperatorsKinds.end())
        + QList<Kind>{kinds::clusterVersion, kinds::hostedCluster, kinds::machineConfiguration, kinds::node,
                      kinds::nodePool};
    return all;
}

bool shapesNodes(Kind kind)
{
    static const QList<Kind> rendered = renderedKinds();
    return rendered.contains(kind) || std::ranges::contains(unmodelledKinds(), kind);
}

bool shapesNodes(const Object &object)
{
    return shapesNodes(object.type()) || canFeedTemplates(object);
}

} // namespace slipway
