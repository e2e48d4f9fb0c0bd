#pragma once

#include "export/installersfiles.h"

// What to do with an export's files. Each function reads the files that the plan has.
namespace slipway {

inline constexpr QStringView installConfigPatchName = u"install-config.patch.yaml";

QList<NextStep> stepsToInstall(const Review &review, const Install &install, const Blanks &blanks,
                               const ExportOptions &options, const ExportPlan &plan);

/// For every other target.
QList<NextStep> stepsToApply(const ExportOptions &options, const ExportPlan &plan);

} // namespace slipway
