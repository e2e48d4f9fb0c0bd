#pragma once

#include "document/value.h"
#include "kube/version.h"

namespace slipway {

/// How a release's Node Tuning Operator behaves.
struct TuningFacts {
    bool rpsFollowsRealTimeHint = false; ///< Otherwise only an annotation turns receive packet steering on.
    bool rpsAnnotationTurnsOff = false;
    bool armBypassesIommu = false;
    bool needsDefaultHugePageSize = false;
    bool setsExecAffinity = false;
    bool setsMinimumGoThreads = false;
    bool setsStalldBackend = false;
    bool hasDraMode = false;
    bool sortsReservedCpus = false; ///< The kubelet gets the reserved CPUs as sorted ranges.
    bool alwaysStopsTicks = false; ///< `nohz_full` does not wait for the real-time hint.
    bool fixesIntelOrder = false; ///< Intel's TuneD profile names every key first, which fixes the arguments' order.
    bool hasOvsDpdkCpus = false;
    QByteArray controlPlaneLabel; ///< The node label by which the default Tuned knows the control plane.
    Value stockProfiles; ///< What TuneD's own profiles add to a kernel command line, by name.
};

/// `version` must be covered.
const TuningFacts &tuningFacts(Version version);

} // namespace slipway
