#include "review/review.h"

#include <algorithm>
#include <array>

namespace slipway {

Review review(const WorkspacePtr &workspace, const ReviewOptions &options)
{
    Review result{.workspace = workspace, .release = releaseOf(*workspace)};
    result.gates = resolveGates(*workspace, result.release);
    if (options.stop.stop_requested())
        return result;
    result.rendering =
        render(*workspace, result.release, result.gates, {}, options.previous ? &options.previous->rendering : nullptr);
    if (options.findsDrift && !options.stop.stop_requested())
        result.drift = findDrift(*workspace, result.release, result.gates, result.rendering);
    result.findings =
        withoutRepeats(workspace->softened(readingFindings(*workspace, result.release) + result.gates.findings
                                           + result.rendering.findings + findMissingSources(result.rendering)));
    return result;
}

Findings readingFindings(const Workspace &workspace, const Release &release)
{
    return workspace.findings + release.readingFindings;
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
