#pragma once

#include "finding/place.h"
#include "finding/rule.h"

#include <QList>

namespace slipway {

/// One thing that Slipway has to say about the input. The message gives the cause, then the remedy.
struct Finding {
    Finding() = default;
    Finding(Rule rule, Place place, QString message);

    /// The same finding, for rules whose severity depends on the case.
    Finding as(Severity other) const;
    bool isError() const { return severity == Severity::Error; }
    bool operator==(const Finding &other) const;

    Rule rule{};
    Severity severity = Severity::Error;
    Place place;
    QString message;
    bool isBlocker = false; ///< It judges what will happen, not the text at its place. So it is an error in a dump too.
};

using Findings = QList<Finding>;

bool hasErrors(const Findings &findings);
qsizetype countOf(const Findings &findings, Severity severity);
Findings errorsOf(const Findings &findings);
Findings asBlockers(Findings findings);
Findings withoutRepeats(const Findings &findings);

/// Such as "2 errors, 1 note".
QString describeCounts(const Findings &findings);

inline constexpr qsizetype findingsShownPerRule = 5;

/// Findings of one rule and severity, as people read them: a few in full and the rest as a count.
struct FindingGroup {
    Findings shown;
    Findings folded;
};

/// Errors first; otherwise in the order of each rule's first finding.
QList<FindingGroup> groupedForReading(const Findings &findings);

} // namespace slipway
