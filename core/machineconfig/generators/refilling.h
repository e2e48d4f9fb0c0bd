#pragma once

#include "machineconfig/generators/generation.h"
#include "machineconfig/generators/templateparts.h"

namespace slipway {

/// What a template holds, and the values that it is filled from.
struct FilledTemplate {
    TemplateParts parts;
    TemplateValues values;
};

/// Changes a template that was filled as `had` says into one that is filled as `wanted` says. A text that Slipway
/// cannot write gives way to `filledFromKey`. Returns the values that changed something.
TemplateValues refill(MachineConfig &config, const FilledTemplate &had, const FilledTemplate &wanted);

/// By node path, the values behind each part that has any.
QMap<QString, TemplateValues> valuesByPath(const FilledTemplate &filled);

/// What `filledFromKey` holds for these values.
Value digestOfValues(const TemplateValues &values);

} // namespace slipway
