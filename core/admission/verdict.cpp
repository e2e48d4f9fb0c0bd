#include "admission/verdict.h"

#include "admission/plugins/plugin.h"
#include "admission/workloads.h"

namespace slipway {

QString PodVerdict::deniedBy() const
{
    return refuser ? QString(refuser->name) : QString();
}

QString PodVerdict::key() const
{
    return nameSpace() + u'/' + source->title();
}

Place PodVerdict::placeOf(const FieldPath &field) const
{
    Place place = fieldAt(source->field().holding(submittedPod(*source, nameSpace())), field).place();
    place.field = pathToText(field);
    return place;
}

} // namespace slipway
