#pragma once

#include "views/view.h"

class QAction;

namespace slipway {

/// One action for each quick fix of the findings. Triggering it has the view ask for that edit.
QList<QAction *> fixActions(const Findings &findings, const Review &review, View *view, QObject *parent);

} // namespace slipway
