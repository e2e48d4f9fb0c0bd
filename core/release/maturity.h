#pragma once

#include "finding/phrase.h"
#include "release/facts.h"

// A gate is promoted from Dev Preview to Default, staying on in the earlier sets at each step, and is then deleted.
namespace slipway {

/// Lowest first.
enum class Maturity { Nowhere, DevPreview, TechPreview, Default };

inline constexpr std::array allMaturities{Maturity::Nowhere, Maturity::DevPreview, Maturity::TechPreview,
                                          Maturity::Default};

/// As release files and the JSON spell it, such as "TechPreview".
QString maturityName(Maturity maturity);
/// Such as "Tech Preview".
QString describeMaturity(Maturity maturity);
/// The feature sets in which a gate of this maturity is on, in the order in which it gained them.
QStringList featureSetsAt(Maturity maturity, const QStringList &releaseSets);

/// The maturity that a gate has reached for each profile.
struct GateMaturity {
    Maturity standalone = Maturity::Nowhere;
    Maturity hosted = Maturity::Nowhere;

    Maturity of(Profile profile) const { return profile == Profile::Hypershift ? hosted : standalone; }
    bool operator==(const GateMaturity &) const = default;
};

/// Has no value if the release has no such gate.
std::optional<GateMaturity> maturityOf(const QString &gate, const ReleaseFacts &release);

} // namespace slipway
