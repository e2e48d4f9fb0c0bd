#pragma once

#include "analysis/analysis.h"
#include "report/blocks.h"

#include <QDate>

namespace slipway {

struct Meeting {
    QDate date;
    QString notes;
};

/// The report on the studio's change, for every cluster, with its commits and what the reviewers noted. It runs git.
Report meetingReportOf(const Results &results, const Meeting &meeting);

} // namespace slipway
