#include "review/unfilledvars.h"

#include "review/gapcontent.h"
#include "sources/sourcetree.h"

#include <QRegularExpression>

#include <set>

namespace slipway {
namespace {

using TextPlaces = std::set<std::pair<QString, Position>>;

QSet<QString> unbuiltVarsOf(const Cluster &cluster)
{
    QSet<QString> names;
    for (const Finding &finding : cluster.findings) {
        if (finding.rule != Rule::KustomizeNotBuilt || finding.place.field != u"vars")
            continue;
        const ManifestFilePtr file = cluster.sources->tree->file(finding.place.file).value_or(nullptr);
        for (const Value &entry : file ? file->document.value()["vars"].items() : Value::Items())
            names.insert(entry["name"].toString());
    }
    return names;
}

void collectUsesOfVars(const Field &field, const QSet<QString> &names, TextPlaces &places)
{
    static const QRegularExpression use(uR"(\$\(([^$()]+)\))"_s);
    if (field->utf8().contains("$(")) {
        for (const QRegularExpressionMatch &match : use.globalMatch(field->toString())) {
            if (names.contains(match.captured(1)))
                places.emplace(field.place().file, field.place().position);
        }
    }
    for (const Field &part : field.members() + field.items())
        collectUsesOfVars(part, names, places);
}

} // namespace

Findings withoutFaultsOfUnfilledVars(Findings findings, const Cluster &cluster)
{
    const QSet<QString> names = hasErrors(findings) ? unbuiltVarsOf(cluster) : QSet<QString>();
    if (names.isEmpty())
        return findings;
    TextPlaces places;
    for (const ObjectPtr &object : cluster.ownObjects())
        collectUsesOfVars(object->field(), names, places);
    findings.removeIf([&](const Finding &finding) {
        return finding.isError() && finding.rule != Rule::SchemaUnknownField
            && places.contains({finding.place.file, finding.place.position});
    });
    return findings;
}

Value sourcesOfVarsOnNodes(const Value &vars, const Cluster &cluster)
{
    const Objects objects = cluster.ownObjects();
    Value::Items sources;
    for (const Value &entry : vars.items()) {
        TextPlaces uses;
        for (const ObjectPtr &object : objects) {
            if (mayReachNodes(*object))
                collectUsesOfVars(object->field(), {entry["name"].toString()}, uses);
        }
        // The build may have given the source a prefix or a suffix.
        const Value &named = entry["objref"];
        for (const ObjectPtr &object : uses.empty() ? Objects() : objects) {
            if (object->kind == named["kind"].utf8() && object->name.contains(named["name"].toString()))
                sources.append(object->value);
        }
    }
    return Value::list(sources);
}

} // namespace slipway
