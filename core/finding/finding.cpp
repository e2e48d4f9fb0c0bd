#include "finding/finding.h"

#include "finding/phrase.h"

#include <QSet>

#include <algorithm>

namespace slipway {

size_t qHash(const Finding &finding, size_t seed)
{
    return qHashMulti(seed, finding.message, finding.place.file, finding.place.position.line, finding.place.object,
                      finding.place.position.column, finding.place.field);
}

Finding::Finding(Rule rule, Place place, QString message)
    : rule(rule)
    , severity(usualSeverity(rule))
    , place(std::move(place))
    , message(std::move(message))
{
}

Finding Finding::as(Severity other) const
{
    Finding changed = *this;
    changed.severity = other;
    return changed;
}

Finding Finding::withRelated(Place other, QString note) const
{
    Finding changed = *this;
    changed.setRelated(related() << RelatedPlace{std::move(other), std::move(note)});
    return changed;
}

Finding Finding::withFix(FixPtr remedy) const
{
    Finding changed = *this;
    if (remedy)
        changed.m_extras = std::make_shared<const Extras>(Extras{related(), std::move(remedy), clusters()});
    return changed;
}

void Finding::setRelated(QList<RelatedPlace> places)
{
    if (m_extras || !places.isEmpty())
        m_extras = std::make_shared<const Extras>(Extras{std::move(places), fix(), clusters()});
}

void Finding::setClusters(QStringList names)
{
    m_extras = std::make_shared<const Extras>(Extras{related(), fix(), std::move(names)});
}

bool Finding::operator==(const Finding &other) const
{
    return rule == other.rule && severity == other.severity && place == other.place && message == other.message;
}

bool hasErrors(const Findings &findings)
{
    return std::ranges::any_of(findings, &Finding::isError);
}

qsizetype countOf(const Findings &findings, Severity severity)
{
    return std::ranges::count(findings, severity, &Finding::severity);
}

Findings errorsOf(const Findings &findings)
{
    Findings errors;
    std::ranges::copy_if(findings, std::back_inserter(errors), &Finding::isError);
    return errors;
}

Findings asBlockers(Findings findings)
{
    for (Finding &finding : findings)
        finding.isBlocker = true;
    return findings;
}

Findings withoutRepeats(const Findings &findings)
{
    Findings unique;
    QSet<Finding> seen;
    for (const Finding &finding : findings) {
        if (!seen.contains(finding)) {
            seen.insert(finding);
            unique.append(finding);
        }
    }
    return unique;
}

QString describeCounts(const Findings &findings)
{
    QStringList counts;
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note}) {
        if (const qsizetype count = countOf(findings, severity))
            counts.append(counted(count, severityName(severity)));
    }
    return counts.join(u", ");
}

QList<FindingGroup> groupedForReading(const Findings &findings)
{
    QList<FindingGroup> groups;
    for (const Finding &finding : findings) {
        const auto group = std::ranges::find_if(groups, [&](const FindingGroup &each) {
            return each.shown.first().rule == finding.rule && each.shown.first().severity == finding.severity;
        });
        if (group == groups.end())
            groups.append({.shown = {finding}});
        else
            (group->shown.size() < findingsShownPerRule ? group->shown : group->folded).append(finding);
    }
    std::ranges::stable_sort(groups, {}, [](const FindingGroup &group) { return group.shown.first().severity; });
    return groups;
}

} // namespace slipway
