#include "release/maturity.h"

#include <utility>

namespace slipway {
namespace {

/// The feature set that a gate gains at each maturity above the lowest.
constexpr std::array<std::pair<Maturity, QLatin1StringView>, 4> setsGained{{
    {Maturity::DevPreview, featureSets::devPreview},
    {Maturity::TechPreview, featureSets::techPreview},
    {Maturity::Default, featureSets::standard},
    {Maturity::Default, featureSets::okd},
}};

} // namespace

QString maturityName(Maturity maturity)
{
    switch (maturity) {
    case Maturity::Nowhere:
        return u"Nowhere"_s;
    case Maturity::DevPreview:
        return u"DevPreview"_s;
    case Maturity::TechPreview:
        return u"TechPreview"_s;
    case Maturity::Default:
        return u"Default"_s;
    }
    std::unreachable();
}

QString describeMaturity(Maturity maturity)
{
    switch (maturity) {
    case Maturity::Nowhere:
        return u"Off"_s;
    case Maturity::DevPreview:
        return u"Dev Preview"_s;
    case Maturity::TechPreview:
        return u"Tech Preview"_s;
    case Maturity::Default:
        return u"Default"_s;
    }
    std::unreachable();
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
