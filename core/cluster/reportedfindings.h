#pragma once

#include "cluster/cluster.h"

namespace slipway {

/// Findings as users get them. Printers and views take no others, and only `finishFindings` makes them.
class ReportedFindings
{
public:
    ReportedFindings() = default;

    const Findings &list() const { return m_findings; }
    operator const Findings &() const { return m_findings; }
    auto begin() const { return m_findings.cbegin(); }
    auto end() const { return m_findings.cend(); }
    qsizetype size() const { return m_findings.size(); }
    bool isEmpty() const { return m_findings.isEmpty(); }

    ReportedFindings filtered(const std::function<bool(const Finding &)> &keeps) const;
    ReportedFindings errors() const { return filtered(&Finding::isError); }
    /// Those that `others` lack, wherever their text has moved to.
    ReportedFindings notIn(const Findings &others) const;
    /// With the paths in the messages rewritten for the reader. Their places still lead to the files.
    ReportedFindings withDisplayMessages(const std::function<QString(const QString &)> &rewrite) const;
    /// The same, in the places and related places too.
    ReportedFindings withDisplayPaths(const std::function<QString(const QString &)> &rewrite) const;

    /// Both lists, with a finding that both have only once.
    friend ReportedFindings operator+(const ReportedFindings &one, const ReportedFindings &other);

private:
    friend ReportedFindings finishFindings(Findings findings, const Cluster &cluster);
    friend ReportedFindings unitedFindings(const QList<std::pair<QString, ReportedFindings>> &byCluster);
    explicit ReportedFindings(Findings findings);

    Findings m_findings;
};

/// Takes credentials out of the messages, and turns faults in the dump into warnings, since they are not the user's to
/// fix. Then it drops what `slipway.yaml` silences, and repeats. Each finding gets its end from the text. Finishing
/// twice changes nothing.
ReportedFindings finishFindings(Findings findings, const Cluster &cluster);

/// Each finding once, with the names of the clusters that have it. An empty name stands for what no cluster uses.
ReportedFindings unitedFindings(const QList<std::pair<QString, ReportedFindings>> &byCluster);

/// As much of the line that a finding points at as may be published. It is empty if that is nothing.
QString shownSourceLine(const Finding &finding, const Cluster &cluster);

} // namespace slipway
