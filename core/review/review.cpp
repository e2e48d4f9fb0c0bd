#include "review/review.h"

#include "gates/updates.h"
#include "parallel/parallel.h"
#include "review/reach.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

SchemaValidation reviewSchemas(const Review &result, const Selection &selection, const ReviewOptions &options)
{
    const QString featureSet = options.featureSet.isEmpty() ? selection.featureSet : options.featureSet;
    return validateSchemas(*result.workspace, schemaSourceOf(*result.workspace, result.release, featureSet),
                           options.replaced.get(), options.previous ? &options.previous->schemas : nullptr);
}

/// For a selection whose own faults are not this review's subject.
Selection quietSelectionOf(const Workspace &workspace)
{
    Findings unused;
    return selectionOf(workspace, unused);
}

void reviewPods(Review &result, const ReviewOptions &options, Reach reach)
{
    const Admission *previous = options.previous ? &options.previous->admission : nullptr;
    result.admission = !reach.pods ? *previous
                                   : admit(*result.workspace, result.release, result.gates,
                                           {.includes = awaitsAdmission, .previous = previous, .stop = options.stop});
}

void reviewMachines(Review &result, const ReviewOptions &options, Reach reach)
{
    const Workspace &workspace = *result.workspace;
    const Review *previous = options.previous;
    if (!reach.machines && previous->drift.has_value() == options.findsDrift) {
        std::tie(result.rendering, result.mistakes, result.drift) =
            std::tie(previous->rendering, previous->mistakes, previous->drift);
        return;
    }
    result.rendering = render(workspace, result.release, result.gates, {}, previous ? &previous->rendering : nullptr);
    if (options.stop.stop_requested())
        return;
    result.mistakes =
        findMistakes(workspace, result.release, result.rendering, previous ? &previous->mistakes : nullptr);
    if (options.findsDrift)
        result.drift = findDrift(workspace, result.release, result.gates, result.rendering, {},
                                 previous && previous->drift ? &*previous->drift : nullptr);
}

Findings runEngines(Review &result, const ReviewOptions &options)
{
    const Workspace &workspace = *result.workspace;
    const Review *previous = options.previous;
    result.gates = resolveGates(workspace, result.release);
    if (options.stop.stop_requested())
        return {};
    const Reach reach = previous && previous->release.version == result.release.version
        ? reachOfChange(*previous->workspace, workspace)
        : Reach();
    // These have nothing to do with each other, so one's serial stretches can hide behind another's work.
    runTogether({
        [&] { reviewPods(result, options, reach); },
        [&] { reviewMachines(result, options, reach); },
        [&] { result.schemas = reviewSchemas(result, result.gates.selection, options); },
        [&] {
            result.kubelets =
                !reach.kubelets ? previous->kubelets : judgeKubelets(workspace, result.release, result.gates);
        },
    });
    const Findings update =
        options.replaced ? checkSetChange(quietSelectionOf(*options.replaced), result.gates.selection) : Findings();
    return result.gates.findings + update + result.schemas.findings + result.rendering.findings
        + findMissingSources(result.rendering) + result.mistakes.findings + result.kubelets.findings
        + result.admission.findings;
}

} // namespace

Review review(const WorkspacePtr &workspace, const ReviewOptions &options)
{
    Review result{.workspace = workspace, .release = releaseOf(*workspace)};
    Findings findings = readingFindings(*workspace, result.release);
    // An old object that cannot be read would turn its update into a create, which is checked less.
    if (options.replaced)
        findings += errorsOf(options.replaced->findings);
    if (options.isSchemaOnly) {
        result.schemas = reviewSchemas(result, quietSelectionOf(*workspace), options);
        findings += result.schemas.findings;
    } else {
        findings += runEngines(result, options);
    }
    result.findings = withoutRepeats(withoutSilenced(workspace->softened(findings), workspace->settings.silences));
    return result;
}

RenderedWorkspace renderedOf(const Review &review)
{
    return {review.workspace, review.release, review.gates, review.rendering};
}

Findings unreadableText(const Workspace &workspace)
{
    constexpr std::array unreadable{Rule::YamlSyntax, Rule::YamlSeparator, Rule::YamlValue, Rule::YamlLimit,
                                    Rule::YamlNotObject};
    Findings errors = errorsOf(workspace.findings);
    errors.removeIf([&](const Finding &error) { return !std::ranges::contains(unreadable, error.rule); });
    return errors;
}

} // namespace slipway
