#pragma once

#include "session/analysis.h"
#include "views/machines/subject.h"
#include "widgets/sidebyside.h"

namespace slipway {

/// It decodes files, so it belongs off the GUI thread.
Comparison comparisonOf(const Subject &subject, const Results &results);

/// The text behind a line of one side of that comparison.
Place sourceOfLine(const Subject &subject, const Results &results, const Comparison &comparison, int side, int line);

/// The kubelet.conf of the workers, against the baseline.
Subject kubeletConfSubject();

} // namespace slipway
