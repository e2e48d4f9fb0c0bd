#pragma once

#include "sources/manifestfile.h"

namespace slipway {

/// The chart's `Chart.yaml`, holding the objects that `helm template` printed, or the reason why it failed.
///
/// Helm tells only which template an object came from. Within it, each value is at the line that has its key, or else
/// at the action that most likely wrote it. As in an install, `nameSpace` goes to the objects that have none, unless it
/// is empty.
ManifestFile readHelmOutput(const Chart &chart, const Result<QByteArray> &output, const QString &nameSpace);

} // namespace slipway
