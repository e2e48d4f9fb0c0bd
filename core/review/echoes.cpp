#include "review/echoes.h"

#include <algorithm>
#include <array>
#include <set>

namespace slipway {

Findings withoutFaultsOfDeniedPods(Findings findings, const Admission &admission)
{
    QHash<ObjectId, QList<const Place *>> denied;
    for (const Finding &finding : admission.findings) {
        if (finding.rule == Rule::PodDenied && !finding.place.field.isEmpty())
            denied[finding.place.object].append(&finding.place);
    }
    findings.removeIf([&](const Finding &finding) {
        return std::ranges::any_of(denied.value(finding.place.object), [&](const Place *place) {
            return place->file == finding.place.file && place->position == finding.place.position
                && finding.place.field.endsWith(place->field);
        });
    });
    return findings;
}

Findings withoutEchoes(Findings ofOperator, const Findings &ofSchemas)
{
    static constexpr std::array echoes{Rule::KubeletConfigInvalid, Rule::MachineConfigFieldType,
                                       Rule::NodeConfigInvalid, Rule::RegistriesInvalid, Rule::RuntimeConfigInvalid};
    const auto keyOf = [](const Finding &finding) { return std::pair(finding.place.object, finding.place.field); };
    QSet<std::pair<ObjectId, QString>> refused;
    for (const Finding &error : errorsOf(ofSchemas))
        refused.insert(keyOf(error));
    ofOperator.removeIf([&](const Finding &finding) {
        return std::ranges::contains(echoes, finding.rule) && refused.contains(keyOf(finding));
    });
    return ofOperator;
}

Findings withoutExplainedRefusals(Findings refusals, const Findings &mistakes)
{
    for (const Finding &mistake : mistakes) {
        if (mistake.rule == Rule::PoolWithoutWorker)
            refusals.removeIf([&](const Finding &refusal) { return refusal.place == mistake.place; });
    }
    return refusals;
}

Findings withoutGatedMinimum(Findings ofSchemas, const KubeletPolicy &kubelets)
{
    if (kubelets.minimum.effect != Minimum::Effect::UnknownField)
        return ofSchemas;
    const Place minimum = kubelets.minimum.field.place();
    ofSchemas.removeIf([&](const Finding &finding) {
        return finding.rule == Rule::SchemaUnknownField && finding.place.file == minimum.file
            && finding.place.position == minimum.position;
    });
    return ofSchemas;
}

Findings withoutEchoesOfRefusals(Findings findings)
{
    const auto spotOf = [](const Finding &finding) { return std::pair(finding.place.file, finding.place.position); };
    std::set<std::pair<QString, Position>> refused;
    for (const Finding &finding : std::as_const(findings)) {
        if (finding.rule == Rule::InstallConfigInvalid)
            refused.insert(spotOf(finding));
    }
    findings.removeIf(
        [&](const Finding &finding) { return !finding.place.object.isNull() && refused.contains(spotOf(finding)); });
    return findings;
}

} // namespace slipway
