#pragma once

#include "report/blocks.h"

#include <functional>

namespace slipway {

class View;

/// Asks for a file, as HTML or Markdown, and has the view say what came of it. `make` runs off the GUI thread.
void saveReportAs(View *view, const QString &title, const QString &suggestedPath, const std::function<Report()> &make);

} // namespace slipway
