#pragma once

#include "finding/place.h"
#include "finding/rule.h"

#include <QStringList>

#include <memory>

namespace slipway {

struct Fix; // See document/fix.h.
using FixPtr = std::shared_ptr<const Fix>;

/// Another place that helps to understand a finding. The finding's message is whole without it.
struct RelatedPlace {
    Place place; ///< With a position and no file, it is in the finding's file.
    QString note; ///< A few words, without a path.
};

/// One thing that Slipway has to say about the input. The message gives the cause, then the remedy.
struct Finding {
    Finding() = default;
    Finding(Rule rule, Place place, QString message);

    /// The same finding, for rules whose severity depends on the case.
    Finding as(Severity other) const;
    Finding withRelated(Place other, QString note) const;
    Finding withFix(FixPtr remedy) const;

    QList<RelatedPlace> related() const { return m_extras ? m_extras->related : QList<RelatedPlace>(); }
    void setRelated(QList<RelatedPlace> places);
    /// Null if the rule knows no edit that helps.
    FixPtr fix() const { return m_extras ? m_extras->fix : nullptr; }
    /// In a result for several clusters, those where it holds.
    QStringList clusters() const { return m_extras ? m_extras->clusters : QStringList(); }
    void setClusters(QStringList names);
    bool isError() const { return severity == Severity::Error; }
    /// Compares what the findings say, and where. The end, the related places and the fix follow from that.
    bool operator==(const Finding &other) const;

    Rule rule{};
    Severity severity = Severity::Error;
    Place place;
    Position end; ///< Just past the text that it is about. Unless the rule sets it, `finishFindings` does.
    QString message;
    bool isBlocker = false; ///< It judges what will happen, not the text at its place. So it is an error in a dump too.

private:
    struct Extras {
        QList<RelatedPlace> related;
        FixPtr fix;
        QStringList clusters;
    };

    std::shared_ptr<const Extras> m_extras; ///< Few findings have any, and a fleet has thousands of findings.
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
