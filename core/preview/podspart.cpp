#include "admission/summary.h"
#include "document/yamlwriter.h"
#include "preview/parts.h"
#include "secrets/masking.h"

#include <algorithm>

namespace slipway {

PreviewShare previewPods(const Review &review, const TextSpan &document)
{
    const QList<PodVerdictPtr> &pods = review.admission.pods;
    const auto found = std::ranges::find_if(
        pods, [&](const PodVerdictPtr &verdict) { return isShapedBy(*verdict->source, document); });
    if (found == pods.end())
        return {};
    const PodVerdict &verdict = **found;
    const QString text = toText(toOrderedYaml(withSecretsMasked(verdict.pod())));
    const auto causeOf = [&](const FieldPath &path) {
        const Place cause = verdict.causeOf(path);
        // For a field that nothing in the workspace causes, that is only its nearest ancestor.
        return valueAt(verdict.submitted, path).exists() || cause != verdict.placeOf(path) ? cause : Place();
    };
    return {phrase(u"The pod of %1 is %2.", verdict.source->title(), describeVerdict(verdict)),
            {{.title = u"Pod"_s,
              .note = verdict.isAllowed() ? u"as admitted"_s : u"as it was when refused"_s,
              .path = u"pod.yaml"_s,
              .text = text,
              .causes = causesOfYamlLines(text, causeOf)}}};
}

} // namespace slipway
