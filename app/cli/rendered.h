#pragma once

#include "command.h"
#include "machineconfig/renderedcluster.h"

// Code that the commands about machine configs share.
namespace slipway {

QCommandLineOption modeOption();
QCommandLineOption poolOption();

/// Renders in the mode that `--mode` names, if the command has that option.
Result<RenderedCluster> renderCluster(const Invocation &invocation, QStringView modeName = u"cluster");

/// The pool of that name, if it is rendered.
Result<const RenderedPool *> renderedPool(const Rendering &rendering, const QString &name);

/// A JSON null for an empty text.
Value textOrNull(const QString &text);

} // namespace slipway
