#pragma once

#include "command.h"
#include "machineconfig/rendering.h"

// What the commands about machine configs share.
namespace slipway {

struct Rendered {
    WorkspacePtr workspace;
    Release release;
    Gates gates;
    Rendering rendering;
    Findings findings; ///< About reading, the errors of the gates, and the rendering's.
};

QCommandLineOption modeOption();
QCommandLineOption poolOption();

/// Renders in the mode that `--mode` names, if the command has that option.
Result<Rendered> renderWorkspace(const Invocation &invocation, QStringView modeName = u"cluster");

/// The pool of that name, if it is rendered.
Result<const RenderedPool *> renderedPool(const Rendering &rendering, const QString &name);

/// A JSON null for an empty text.
Value textOrNull(const QString &text);

} // namespace slipway
