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
/// `worker` is the NodePool in view, if there is one.
Result<const RenderedPool *> renderedPool(const Rendering &rendering, const QString &name);

/// A JSON null for an empty text.
Value textOrNull(const QString &text);

/// The name of a pool in JSON, where the NodePool in view is `worker`.
QString nameInJson(const QString &pool, const Rendering &rendering);

} // namespace slipway
