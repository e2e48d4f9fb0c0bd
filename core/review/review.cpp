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

/// The two modes side by side, each from its own earlier result.
void renderAgain(Review &result, const Rendering &earlier, const Drift &earlierDrift)
{
    const Workspace &workspace = *result.workspace;
    const RenderOptions atInstall{.mode = Mode::Bootstrap};
    Rendering bootstrap;
    runTogether({
        [&] { result.rendering = render(workspace, result.release, result.gates, {}, &earlier); },
        [&] { bootstrap = render(workspace, result.release, result.gates, atInstall, &earlierDrift.bootstrap); },
    });
    result.drift = driftBetween(workspace, bootstrap, result.rendering, atInstall, &earlierDrift);
}

void renderConfigs(Review &result, const ReviewOptions &options, Reach reach)
{
    const Workspace &workspace = *result.workspace;
    const Review *previous = options.previous;
    if (!reach.configs) {
        result.rendering = previous->rendering;
        result.rendering.nodes = previous->rendering.placementOf(workspace.all(kinds::node));
        result.drift = previous->drift;
    } else if (options.findsDrift && previous && previous->drift) {
        renderAgain(result, previous->rendering, *previous->drift);
    } else {
        result.rendering =
            render(workspace, result.release, result.gates, {}, previous ? &previous->rendering : nullptr);
        if (options.findsDrift && !options.stop.stop_requested())
            result.drift = findDrift(workspace, result.release, result.gates, result.rendering);
    }
}

void reviewMachines(Review &result, const ReviewOptions &options, Reach reach)
{
    renderConfigs(result, options, reach);
    const Mistakes *previous = options.previous ? &options.previous->mistakes : nullptr;
    result.mistakes =
        !reach.machines ? *previous : findMistakes(*result.workspace, result.release, result.rendering, previous);
}

Reach reachSincePrevious(const Review &result, const ReviewOptions &options)
{
    const Review *previous = options.previous;
    const bool isComparable = previous && previous->release.version == result.release.version
        && previous->drift.has_value() == options.findsDrift;
    return isComparable ? reachOfChange(*previous->workspace, *result.workspace) : Reach();
}

Findings runEngines(Review &result, const ReviewOptions &options)
{
    const Workspace &workspace = *result.workspace;
    const Review *previous = options.previous;
    result.gates = resolveGates(workspace, result.release);
    if (options.stop.stop_requested())
        return {};
    const Reach reach = reachSincePrevious(result, options);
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
    result.findings =
        withoutRepeats(withoutSilenced(workspace->downgradedForDump(findings), workspace->settings.silences));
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
