#include "release/maturity.h"

namespace slipway {
namespace {

/// The set that a gate gains on each rung above the lowest.
constexpr std::array<std::pair<Maturity, QLatin1StringView>, 4> setsGained{{
    {Maturity::DevPreview, featureSets::devPreview},
    {Maturity::TechPreview, featureSets::techPreview},
    {Maturity::Default, featureSets::standard},
    {Maturity::Default, featureSets::okd},
}};

} // namespace

QString maturityName(Maturity maturity)
{
    constexpr std::array names{"Nowhere"_L1, "DevPreview"_L1, "TechPreview"_L1, "Default"_L1};
    return names.at(static_cast<size_t>(maturity));
}

QString describeMaturity(Maturity maturity)
{
    constexpr std::array words{"Off"_L1, "Dev Preview"_L1, "Tech Preview"_L1, "Default"_L1};
    return words.at(static_cast<size_t>(maturity));
}

QStringList featureSetsAt(Maturity maturity, const QStringList &releaseSets)
{
    QStringList sets;
    for (const auto &[gainedOn, set] : setsGained) {
        if (gainedOn <= maturity && releaseSets.contains(set))
            sets.append(set);
    }
    return sets;
}

std::optional<GateMaturity> maturityOf(const QString &gate, const ReleaseFacts &release)
{
    const auto found = release.gates.gates.constFind(gate);
    if (found == release.gates.gates.cend())
        return std::nullopt;
    const auto maturityFor = [&](Profile profile) {
        Maturity highest = Maturity::Nowhere;
        for (const auto &[maturity, set] : setsGained) {
            if (set != featureSets::okd && found->isOn(profile, set, release.version.major))
                highest = maturity;
        }
        return highest;
    };
    return GateMaturity{maturityFor(Profile::SelfManagedHA), maturityFor(Profile::Hypershift)};
}

} // namespace slipway
