#pragma once

#include "views/view.h"

// Edits of the selection. Each asks first if a cluster could never undo it, and then has the view request it.
namespace slipway {

/// `declined` is called if the user cancels.
void requestFeatureSet(View *view, const Gates &gates, const QString &set, const std::function<void()> &declined);

void requestForcedGate(View *view, const Review &review, const QString &name, bool isOn);

} // namespace slipway
