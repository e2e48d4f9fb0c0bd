#include "gates/drafting.h"

#include <algorithm>

namespace slipway {
namespace {

Value placementsOf(const GateMaturity &maturity, const QStringList &releaseSets)
{
    Value::Items placements;
    const Profile leader = maturity.hosted > maturity.standalone ? Profile::Hypershift : Profile::SelfManagedHA;
    const QStringList shared = featureSetsAt(std::min(maturity.standalone, maturity.hosted), releaseSets);
    for (const QString &set : featureSetsAt(maturity.of(leader), releaseSets)) {
        placements.append(Value::map(
            {{"profile", shared.contains(set) ? Value() : Value(profileName(leader))}, {"featureSet", set}}));
    }
    return Value::list(placements);
}

std::optional<Field> draftNamed(const QString &name, const Cluster &cluster)
{
    const QList<Field> entries = draftEntries(cluster);
    const auto found = std::ranges::find(entries, name, [](const Field &entry) { return entry["name"]->toString(); });
    return found == entries.end() ? std::nullopt : std::optional(*found);
}

PromotionCheck checked(const QString &demand, bool isMet)
{
    return {demand, isMet ? PromotionCheck::State::Met : PromotionCheck::State::Unmet};
}

} // namespace

QList<Field> draftEntries(const Cluster &cluster)
{
    return cluster.settings.document["draftGates"].items();
}

Result<FileEdit> editDraft(const GateDraft &draft, const Cluster &cluster, const Release &release)
{
    if (!isGateName(draft.name))
        return failure(u"%1 cannot name a gate. Use letters, digits and dashes.", quoted(draft.name));
    Value::Members members{
        {"name", draft.name},
        {"enabledIn", draft.maturity ? placementsOf(*draft.maturity, release.gates.featureSets) : Value()},
        {"remove", unlessZero(!draft.maturity)},
    };
    if (!draft.team.isEmpty())
        members.append({"jiraComponent", draft.team});
    if (!draft.enhancement.isEmpty())
        members.append({"enhancement", draft.enhancement});

    const Field &settings = cluster.settings.document;
    if (const auto entry = draftNamed(draft.name, cluster)) {
        // Placements that break the promotion order, or hold only for some majors, stay as written unless the gate
        // moves.
        if (draft.maturity == maturityOf(draft.name, release))
            members.removeIf([](const Value::Member &member) { return member.key == "enabledIn"; });
        QList<ValueChange> changes;
        for (const auto &[key, value] : std::as_const(members)) {
            if (entry->value()[key] != value)
                changes.append({(*entry)[key].path(), value});
        }
        return editFields(cluster, settings, changes);
    }
    if (const qsizetype count = draftEntries(cluster).size(); count > 0)
        return editFields(cluster, settings, {{{"draftGates", count}, Value::map(members)}});
    return editSetting(cluster, "draftGates", Value::list({Value::map(members)}));
}

Result<FileEdit> discardDraft(const QString &name, const Cluster &cluster)
{
    const auto entry = draftNamed(name, cluster);
    if (!entry)
        return failure(u"There is no draft of %1.", name);
    const FieldPath path = draftEntries(cluster).size() == 1 ? FieldPath{"draftGates"} : entry->path();
    return editFields(cluster, cluster.settings.document, {{path, {}}});
}

QList<PromotionCheck> promotionChecklist(const Field &entry, const Release &before, const Release &after)
{
    const QString name = entry["name"]->toString();
    const auto maturity = maturityOf(name, after);
    if (!maturity)
        return {{u"No code or CRD refers to the gate any more"_s}};
    const Gate gate = after.gates.gates.value(name);
    const auto passes = [&](Rule rule) {
        return std::ranges::none_of(after.gateFindings, [&](const Finding &finding) {
            return finding.rule == rule && finding.place == entry.place();
        });
    };
    const GateMaturity earlier = maturityOf(name, before).value_or(GateMaturity());
    // Gates that predate this requirement have no enhancement, and need none.
    const bool needsEnhancement = !before.gates.gates.contains(name);
    QList<PromotionCheck> checks{checked(u"A Jira component owns it"_s, !gate.team.isEmpty())};
    if (needsEnhancement)
        checks.append(checked(u"An enhancement describes it"_s, !gate.enhancement.isEmpty()));
    checks.append(checked(u"Each step keeps the earlier ones"_s, passes(Rule::DraftGateLadder)));
    if (std::ranges::none_of(allProfiles, [&](Profile profile) {
            return maturity->of(profile) == Maturity::Default && earlier.of(profile) != Maturity::Default;
        }))
        return checks;

    checks.append(checked(u"It has been in Tech Preview"_s, passes(Rule::DraftGateSkipsStage)));
    if (after.gates.featureSets.contains(featureSets::okd))
        checks.append(checked(u"OKD has it too"_s, passes(Rule::DraftGateOkdParity)));
    return checks << PromotionCheck{phrase(u"Five or more tests are tagged [OCPFeatureGate:%1]", name)}
                  << PromotionCheck{u"Each has run 14 times on every platform"_s}
                  << PromotionCheck{u"Each passes in 95% of its runs"_s};
}

} // namespace slipway
