#include "release/drafts.h"

#include <algorithm>

#include <ranges>

namespace slipway {
namespace {

template<typename T>
using Drafted = std::expected<T, Finding>;

template<typename... Arguments>
std::unexpected<Finding> invalidDraft(const Field &field, QStringView message, const Arguments &...arguments)
{
    return std::unexpected(
        Finding(Rule::DraftGateInvalid, field.place(), u"This draft is left out. "_s + phrase(message, arguments...)));
}

Drafted<Majors> draftMajors(const Field &list, const Release &release)
{
    if (!list->isSet())
        return Majors().set();
    if (!release.behaviours.payloadServesMajors)
        return invalidDraft(list, u"The gates of %1 do not differ by major version: remove majors.",
                            release.version.toString());
    if (!list->isList())
        return invalidDraft(list, u"Write majors as a list, such as [5, 6].");
    Majors majors;
    for (const Field &major : list.items()) {
        if (major->toInteger() < oldestMajor || major->toInteger() > newestMajor)
            return invalidDraft(major, u"Use major versions from %1 to %2.", oldestMajor, newestMajor);
        majors.set(major->toInteger());
    }
    return list->isZero() ? majors.set() : majors;
}

Drafted<QList<Placement>> draftPlacements(const Field &entry, const Release &release)
{
    const Field set = entry["featureSet"];
    if (!release.gates.featureSets.contains(set->toString()))
        return invalidDraft(set, u"Use the feature set %1.", alternatives(release.gates.featureSets));
    const auto majors = draftMajors(entry["majors"], release);
    if (!majors)
        return std::unexpected(majors.error());
    QList<Placement> placements;
    for (const Profile profile : allProfiles) {
        if (!entry["profile"]->isSet() || entry["profile"]->toString() == profileName(profile))
            placements.append({profile, set->toString(), *majors});
    }
    if (placements.isEmpty())
        return invalidDraft(entry["profile"], u"Use the profile SelfManagedHA or Hypershift, or none for both.");
    return placements;
}

Drafted<Gate> draftGate(const Field &draft, const Gate &before, const Release &release)
{
    const auto given = [&](const char *key, const QString &otherwise) {
        return draft[key]->isSet() ? draft[key]->toString() : otherwise;
    };
    Gate gate{.scope = given("scope", before.scope),
              .team = given("jiraComponent", before.team),
              .enhancement = given("enhancement", before.enhancement),
              .isDraft = true};
    if (const Field list = draft["enabledIn"]; list->isSet() && !list->isList())
        return invalidDraft(list, u"Write enabledIn as a list, such as [{featureSet: DevPreviewNoUpgrade}].");
    for (const Field &entry : draft["enabledIn"].items()) {
        const auto placements = draftPlacements(entry, release);
        if (!placements)
            return std::unexpected(placements.error());
        gate.enabledIn += *placements;
    }
    return gate;
}

void checkPromotionOrder(const Field &draft, const Gate &before, const Gate &gate, Release &release)
{
    using namespace featureSets;
    const auto warnWhere = [&](Rule rule, QStringView message, const auto &isFaulty) {
        QStringList profiles;
        for (const Profile profile : gate.profiles) {
            if (std::ranges::any_of(std::views::iota(oldestMajor, newestMajor + 1),
                                    [&](int major) { return isFaulty(profile, major); }))
                profiles.append(profileName(profile));
        }
        if (!profiles.isEmpty())
            release.gateFindings.append(
                {rule, draft.place(), phrase(message, draft["name"]->toString(), listed(profiles))});
    };
    const auto onlyIn = [&](QLatin1StringView set, QLatin1StringView wider) {
        return [&gate, set, wider](Profile profile, int major) {
            return gate.isOn(profile, set, major) && !gate.isOn(profile, wider, major);
        };
    };
    warnWhere(
        Rule::DraftGateLadder,
        u"%1 is in Default but not in Tech Preview for %2. Upstream keeps each earlier step: add TechPreviewNoUpgrade.",
        onlyIn(standard, techPreview));
    warnWhere(Rule::DraftGateLadder,
              u"%1 is in Tech Preview but not in Dev Preview for %2. Upstream keeps each earlier step: add "
              u"DevPreviewNoUpgrade.",
              onlyIn(techPreview, devPreview));
    if (release.gates.featureSets.contains(okd))
        warnWhere(Rule::DraftGateOkdParity,
                  u"%1 is in Default but not in OKD for %2, which an upstream test refuses. Add OKD.",
                  onlyIn(standard, okd));
    warnWhere(Rule::DraftGateSkipsStage,
              u"%1 goes into Default for %2, but the release does not have it in Tech Preview. Draft it for Tech "
              u"Preview in this release, and for Default in a later one.",
              [&](Profile profile, int major) {
                  return gate.isOn(profile, standard, major) && !before.isOn(profile, standard, major)
                      && !before.isOn(profile, techPreview, major);
              });
}

Drafted<void> applyDraft(const Field &draft, QSet<QString> &seen, Release &release)
{
    const QString name = draft["name"]->toString();
    if (!isGateName(name))
        return invalidDraft(draft["name"], u"Give it a name of letters, digits and dashes.");
    if (seen.contains(name))
        return invalidDraft(draft["name"], u"%1 is drafted twice: keep one.", name);
    seen.insert(name);

    QMap<QString, Gate> &gates = release.gates.gates;
    if (draft["remove"]->toBool()) {
        if (gates.remove(name) == 0)
            return invalidDraft(draft["name"], u"The release has no gate %1 to remove.%2", name,
                                didYouMean(name, gates.keys()));
        return {};
    }
    return draftGate(draft, gates.value(name), release).transform([&](const Gate &gate) {
        checkPromotionOrder(draft, gates.value(name), gate, release);
        gates.insert(name, gate);
        if (draft["kubelet"].value() == Value(false))
            release.gates.keptFromKubelet.append(name);
    });
}

} // namespace

void applyDraftGates(const Field &drafts, Release &release)
{
    if (drafts->isSet() && !drafts->isList())
        release.gateFindings.append(
            {Rule::DraftGateInvalid, drafts.place(), wrongTypeMessage(drafts, Value::Type::List)});
    QSet<QString> seen;
    for (const Field &draft : drafts.items()) {
        if (const auto applied = applyDraft(draft, seen, release))
            release.hasOwnGates = true;
        else
            release.gateFindings.append(applied.error());
    }
}

} // namespace slipway
