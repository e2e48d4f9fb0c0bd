#pragma once

#include "analysis/analysis.h"
#include "views/machines/machinesubject.h"
#include "widgets/sidebyside.h"

namespace slipway {

/// It decodes files, so it belongs off the GUI thread.
Comparison comparisonOf(const MachineSubject &subject, const Results &results);

/// The text behind a line of one side of that comparison.
Place sourceOfLine(const MachineSubject &subject, const Results &results, const Comparison &comparison, int side,
                   int line);

/// The kubelet.conf of the workers, against the baseline.
MachineSubject kubeletConfSubject();

} // namespace slipway
