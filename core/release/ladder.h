#pragma once

#include "finding/phrase.h"
#include "release/facts.h"

// A gate's life: it climbs from Dev Preview to Default, each step keeping the earlier ones, and is then deleted.
namespace slipway {

/// Lowest first.
enum class Rung { Nowhere, DevPreview, TechPreview, Default };

inline constexpr std::array allRungs{Rung::Nowhere, Rung::DevPreview, Rung::TechPreview, Rung::Default};

/// As release files and the JSON spell it, such as "TechPreview".
QString rungName(Rung rung);
/// Such as "Tech Preview".
QString rungInWords(Rung rung);
/// The feature sets that have a gate on this rung, in the order in which it gained them.
QStringList setsOfRung(Rung rung, const QStringList &releaseSets);

/// The highest rung that a gate has reached for each profile.
struct Standing {
    Rung standalone = Rung::Nowhere;
    Rung hosted = Rung::Nowhere;

    Rung of(Profile profile) const { return profile == Profile::Hypershift ? hosted : standalone; }
    bool operator==(const Standing &) const = default;
};

/// None if the release has no such gate.
std::optional<Standing> standingOf(const QString &gate, const ReleaseFacts &release);

} // namespace slipway
