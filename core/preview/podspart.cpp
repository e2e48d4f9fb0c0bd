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
    const PodTrace trace = traceOf(**found);
    const QString text = toText(toOrderedYaml(withSecretsMasked(trace.pod())));
    const auto causeOf = [&](const FieldPath &path) {
        const Place cause = trace.causeOf(path);
        // For a field that nothing in the workspace causes, that is only its nearest ancestor.
        return valueAt(trace.submitted, path).exists() || cause != trace.placeOf(path) ? cause : Place();
    };
    return {phrase(u"The pod of %1 is %2.", trace.source->title(), describeVerdict(trace)),
            {{.title = u"Pod"_s,
              .note = trace.isAllowed() ? u"as admitted"_s : u"as it was when refused"_s,
              .path = u"pod.yaml"_s,
              .text = text,
              .causes = causesOfYamlLines(text, causeOf)}}};
}

} // namespace slipway
