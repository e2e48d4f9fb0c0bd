#include "admission/listing.h"
#include "admission/summary.h"
#include "preview/parts.h"
#include "secrets/patterns.h"

#include <algorithm>

namespace slipway {
namespace {

Place causeOfPodLine(const PodLine &line, const PodVerdict &verdict)
{
    if (line.position.isKnown())
        return verdict.source->field().holding(Value().at(line.position)).place();
    return line.step ? line.step->origin() : Place();
}

} // namespace

PreviewShare previewPods(const Review &review, const TextSpan &document)
{
    const QList<PodVerdictPtr> &pods = review.admission.pods;
    const auto found = std::ranges::find_if(
        pods, [&](const PodVerdictPtr &verdict) { return isShapedBy(*verdict->source, document); });
    if (found == pods.end())
        return {};
    const PodVerdict &verdict = **found;
    PreviewPart part{.title = u"Pod"_s,
                     .note = verdict.isAllowed() ? u"as admitted"_s : u"as it was when refused"_s,
                     .path = u"pod.yaml"_s};
    for (const PodLine &line : listingOf(verdict, RoutineChanges::Shown).admitted) {
        part.text += line.text + u'\n';
        part.causes.append(causeOfPodLine(line, verdict));
    }
    part.text = withSecretTextMasked(part.text);
    return {phrase(u"The pod of %1 is %2.", verdict.source->title(), describeVerdict(verdict)), {part}};
}

} // namespace slipway
