#include "sarif.h"

#include "finding/rulehelp.h"

#include <QDir>
#include <QUrl>

namespace slipway {
namespace {

Value sarifText(const QString &text)
{
    return Value::map({{"text", text}});
}

QString firstSentenceOf(const QString &text)
{
    const qsizetype end = text.indexOf(u". ");
    return end < 0 ? text : text.first(end + 1);
}

Value sarifRule(Rule rule)
{
    const RuleHelp help = ruleHelp(rule);
    return Value::map({{"id", ruleId(rule)},
                       {"shortDescription", sarifText(firstSentenceOf(help.problem))},
                       {"fullDescription", sarifText(help.problem)},
                       {"help", sarifText(help.remedy)},
                       {"defaultConfiguration", Value::map({{"level", severityName(usualSeverity(rule))}})}});
}

Value sarifLocation(const Place &place, Position end = {})
{
    const QByteArray uri = QDir::isAbsolutePath(place.file) ? QUrl::fromLocalFile(place.file).toEncoded()
                                                            : QUrl::toPercentEncoding(QDir::cleanPath(place.file), "/");
    // GitHub wants a whole region. A finding about a file stands at its start.
    const Position start{std::max(place.position.line, 1), std::max(place.position.column, 1)};
    end = std::max(end, start);
    const Value region = Value::map(
        {{"startLine", start.line}, {"startColumn", start.column}, {"endLine", end.line}, {"endColumn", end.column}});
    const Value physical = Value::map({{"artifactLocation", Value::map({{"uri", uri}})}, {"region", region}});
    return Value::map({{"physicalLocation", physical}});
}

Value sarifLocations(const Finding &finding, const QString &fallbackFile)
{
    return Value::list({finding.place.file.isEmpty() ? sarifLocation({.file = fallbackFile})
                                                     : sarifLocation(finding.place, finding.end)});
}

Value sarifRelatedLocations(const Finding &finding)
{
    Value::Items locations;
    for (const RelatedPlace &other : finding.related())
        locations.append(
            sarifLocation(other.place).with("id", qint64{locations.size()}).with("message", sarifText(other.note)));
    return locations.isEmpty() ? Value() : Value::list(locations);
}

} // namespace

Value findingsAsSarif(const ReportedFindings &findings, const QString &fallbackFile)
{
    QList<Rule> used;
    Value::Items rules;
    Value::Items results;
    for (const Finding &finding : findings) {
        if (!used.contains(finding.rule)) {
            used.append(finding.rule);
            rules.append(sarifRule(finding.rule));
        }
        results.append(Value::map(
            {{"ruleId", ruleId(finding.rule)},
             {"ruleIndex", qint64{used.indexOf(finding.rule)}},
             {"level", severityName(finding.severity)},
             {"message", sarifText(finding.message)},
             {"locations", sarifLocations(finding, fallbackFile)},
             {"relatedLocations", sarifRelatedLocations(finding)},
             {"properties", unlessZero(Value::map({{"clusters", unlessZero(Value::strings(finding.clusters()))}}))}}));
    }
    const Value driver = Value::map({{"name", "Slipway"}, {"version", SLIPWAY_VERSION}, {"rules", Value::list(rules)}});
    const Value run = Value::map({{"tool", Value::map({{"driver", driver}})},
                                  {"columnKind", "unicodeCodePoints"},
                                  {"results", Value::list(results)}});
    return Value::map({{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                       {"version", "2.1.0"},
                       {"runs", Value::list({run})}});
}

} // namespace slipway
