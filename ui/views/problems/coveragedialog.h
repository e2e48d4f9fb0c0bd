#pragma once

#include "review/review.h"

#include <QDialog>

namespace slipway {

/// Lists what a review did not check, and how to get each thing checked.
class CoverageDialog : public QDialog
{
    Q_OBJECT

public:
    CoverageDialog(const Review &review, QWidget *parent);

signals:
    void placeRequested(const slipway::Place &place);
};

} // namespace slipway
