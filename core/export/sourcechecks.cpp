#include "export/sourcechecks.h"

namespace slipway {
namespace {

/// Two objects with no `---` between them repeat both `kind` and `metadata`, and two lists `kind` and `items`.
Findings findMissingSeparators(const Cluster &cluster)
{
    Findings secondKinds;
    QSet<std::pair<QString, ObjectId>> withSecondBody;
    for (const Finding &finding : cluster.findings) {
        const Place &place = finding.place;
        if (finding.rule != Rule::YamlDuplicateKey || cluster.sources->isDumpFile(place.file))
            continue;
        if (place.field == u"kind")
            secondKinds.append(finding);
        else if (place.field == u"metadata" || place.field == u"items")
            withSecondBody.insert({place.file, place.object});
    }
    Findings errors;
    for (const Finding &kind : std::as_const(secondKinds)) {
        if (withSecondBody.contains({kind.place.file, kind.place.object}))
            errors.append(
                Finding(
                    kind.rule, kind.place,
                    u"A second object starts here with no --- before it, so the first would be lost. Add that line."_s)
                    .as(Severity::Error));
    }
    return errors;
}

/// An export must hold all that Kustomize would give.
Findings checkKustomizations(const Cluster &cluster)
{
    Findings errors;
    for (const Finding &finding : cluster.findings) {
        if (finding.rule == Rule::KustomizeNotBuilt)
            errors.append(finding.as(Severity::Error));
    }
    return errors;
}

} // namespace

Findings withSourceErrors(Findings findings, const Cluster &cluster)
{
    const Findings errors = findMissingSeparators(cluster) + checkKustomizations(cluster);
    QMultiHash<std::pair<QString, int>, Rule> rulesByLine;
    for (const Finding &error : errors)
        rulesByLine.insert({error.place.file, error.place.position.line}, error.rule);
    findings.removeIf([&](const Finding &finding) {
        return rulesByLine.contains({finding.place.file, finding.place.position.line}, finding.rule);
    });
    return findings + errors;
}

} // namespace slipway
