#include "admission/trace.h"

#include "admission/chain.h"
#include "admission/plugins/plugin.h"

#include <algorithm>
#include <utility>

namespace slipway {

QString AdmissionStep::name() const
{
    return plugin->name;
}

QString AdmissionStep::shortName() const
{
    return plugin->shortName();
}

QString AdmissionStep::title() const
{
    return policy ? shortName() + u' ' + policy->name : shortName();
}

QString outcomeName(SccOutcome outcome)
{
    switch (outcome) {
    case SccOutcome::NotUsable:
        return u"not-usable"_s;
    case SccOutcome::Rejected:
        return u"rejected"_s;
    case SccOutcome::Chosen:
        return u"chosen"_s;
    case SccOutcome::NotTried:
        return u"not-tried"_s;
    }
    std::unreachable();
}

const AdmissionStep *PodTrace::firstStepOf(const Plugin &plugin) const
{
    const auto step = std::ranges::find(steps, &plugin, &AdmissionStep::plugin);
    return step == steps.end() ? nullptr : &*step;
}

Place PodTrace::causeOf(const FieldPath &field) const
{
    const auto adder = std::ranges::find_if(steps, [&](const AdmissionStep &step) {
        return !valueAt(step.before, field).exists() && valueAt(step.after, field).exists();
    });
    return adder == steps.end() || adder->origin.file.isEmpty() ? placeOf(field) : adder->origin;
}

PodTrace traceOf(const PodVerdict &verdict)
{
    return runChain(verdict.source, verdict.project, verdict.nodeIndex);
}

} // namespace slipway
