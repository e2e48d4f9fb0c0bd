// Follows cluster-node-tuning-operator: pkg/operator/profilecalculator.go.
#include "tuning/tunedlibrary.h"

#include "tuning/profiletuned.h"

#include <algorithm>
#include <limits>

namespace slipway {
namespace {

/// The entries of one level are alternatives. An entry's own `match` must hold as well.
bool anyEntryMatches(const Value &match, const Value &nodeLabels)
{
    return match.items().isEmpty() || std::ranges::any_of(match.items(), [&](const Value &entry) {
               const Value &actual = nodeLabels[entry["label"].utf8()];
               const bool hasLabel =
                   actual.exists() && (!entry["value"].isSet() || entry["value"].utf8() == actual.utf8());
               return entry["type"].utf8() != "pod" && (hasLabel || !entry["label"].isSet())
                   && anyEntryMatches(entry["match"], nodeLabels);
           });
}

QList<Recommendation> defaultRecommendations(Version release)
{
    constexpr int ofControlPlane = 30;
    constexpr int ofOthers = 40;
    const Value labels = Value::list({Value::map({{"label", tuningFacts(release).controlPlaneLabel}}),
                                      Value::map({{"label", "node-role.kubernetes.io/infra"}})});
    return {{u"default"_s, u"openshift-control-plane"_s, ofControlPlane, Field(labels, {}, {})},
            {u"default"_s, u"openshift-node"_s, ofOthers}};
}

Finding definedTwice(const QString &name, const Field &data, const Field &earlier)
{
    return Finding(Rule::TunedInvalid, data.place(),
                   phrase(u"The TuneD profile %1 has another text at %2, and the operator then tunes no node anew. "
                          u"Rename one.",
                          shownName(name), fileAndLine(earlier.place())))
        .withRelated(earlier.place(), u"The other text"_s);
}

void addTuned(const Object &tuned, TunedLibrary &library, QHash<QString, Field> &texts)
{
    for (const Field &entry : tuned.spec()["profile"].items()) {
        const QString name = entry["name"]->toString();
        const Field data = entry["data"];
        if (name.isEmpty() || !data->isString())
            continue;
        if (const auto earlier = texts.constFind(name); earlier != texts.cend() && earlier->value() != data.value())
            library.findings.append(definedTwice(name, data, *earlier));
        texts.insert(name, data);
        const TunedProfile profile = readTunedProfile(name, data);
        library.profiles.insert(name, profile);
        if (profile.fault)
            library.findings.append(*profile.fault);
    }
    for (const Field &entry : tuned.spec()["recommend"].items()) {
        const Value priority = entry["priority"].value();
        if (entry["profile"]->isString()) {
            library.recommendations.append(
                {tuned.name, entry["profile"]->toString(),
                 priority.isInteger() ? priority.toInteger() : std::numeric_limits<qint64>::max(), entry["match"],
                 entry["machineConfigLabels"], entry["profile"].place()});
        }
    }
}

} // namespace

bool Recommendation::matches(const Value &nodeLabels) const
{
    return anyEntryMatches(match.value(), nodeLabels);
}

TunedLibrary libraryOf(const Objects &tuneds, const QList<PerformanceProfile> &performanceProfiles, Version release)
{
    constexpr int priorityOfProfiles = 20;
    TunedLibrary library{.release = release};
    QSet<QString> generated;
    for (const PerformanceProfile &profile : performanceProfiles) {
        const QString name = tunedNameOf(profile.object->name);
        generated.insert(name);
        library.recommendations.append(
            {name, name, priorityOfProfiles, {}, machineConfigLabelsOf(*profile.object), profile.object->place()});
        for (const TunedProfile &each : tunedProfilesOf(profile))
            library.profiles.insert(each.name, each);
    }
    QHash<QString, Field> texts;
    for (const ObjectPtr &tuned : tuneds) {
        if (!generated.contains(tuned->name))
            addTuned(*tuned, library, texts);
    }
    if (!std::ranges::contains(tuneds, u"default"_s, &Object::name))
        library.recommendations += defaultRecommendations(release);
    std::ranges::stable_sort(library.recommendations, {},
                             [](const Recommendation &each) { return std::tie(each.priority, each.tuned); });
    return library;
}

Value bootSettingsOf(const Object &tuned)
{
    Value::Items profiles;
    for (const Field &entry : tuned.spec()["profile"].items()) {
        const TunedProfile profile = readTunedProfile({}, entry["data"]);
        profiles.append(Value::list({entry["name"]->utf8(), bootSettingsOf(profile), profile.fault.has_value()}));
    }
    return Value::map({{"recommend", tuned.value["spec"]["recommend"]}, {"profiles", Value::list(profiles)}});
}

} // namespace slipway
