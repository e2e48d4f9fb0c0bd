#include "release/ladder.h"

namespace slipway {
namespace {

/// The set that a gate gains on each rung above the lowest.
constexpr std::array<std::pair<Rung, QLatin1StringView>, 4> setsGained{{
    {Rung::DevPreview, featureSets::devPreview},
    {Rung::TechPreview, featureSets::techPreview},
    {Rung::Default, featureSets::standard},
    {Rung::Default, featureSets::okd},
}};

} // namespace

QString rungName(Rung rung)
{
    constexpr std::array names{"Nowhere"_L1, "DevPreview"_L1, "TechPreview"_L1, "Default"_L1};
    return names.at(static_cast<size_t>(rung));
}

QString rungInWords(Rung rung)
{
    constexpr std::array words{"Off"_L1, "Dev Preview"_L1, "Tech Preview"_L1, "Default"_L1};
    return words.at(static_cast<size_t>(rung));
}

QStringList setsOfRung(Rung rung, const QStringList &releaseSets)
{
    QStringList sets;
    for (const auto &[gainedOn, set] : setsGained) {
        if (gainedOn <= rung && releaseSets.contains(set))
            sets.append(set);
    }
    return sets;
}

std::optional<Standing> standingOf(const QString &gate, const ReleaseFacts &release)
{
    const auto found = release.gates.gates.constFind(gate);
    if (found == release.gates.gates.cend())
        return std::nullopt;
    const auto rungFor = [&](Profile profile) {
        Rung highest = Rung::Nowhere;
        for (const auto &[rung, set] : setsGained) {
            if (set != featureSets::okd && found->isOn(profile, set, release.version.major))
                highest = rung;
        }
        return highest;
    };
    return Standing{rungFor(Profile::SelfManagedHA), rungFor(Profile::Hypershift)};
}

} // namespace slipway
