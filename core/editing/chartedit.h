#pragma once

#include "editing/fileedit.h"

// Edits of what a Helm chart renders. Templates are programs, so only the plain cases are followed.
namespace slipway {

/// Removes fields from a rendered object: by deleting the template's own line, or the entry of the values file that
/// the template prints there. It fails for any other change, and says where to edit.
Result<FileEdit> editRendered(const Cluster &cluster, const Object &object, const QList<ValueChange> &changes);

/// The one expression that the template gives as the field's value, such as `{{ .Values.account }}`. Empty if there is
/// none, or if it would not work in another template.
QByteArray expressionBehind(const Cluster &cluster, const Field &rendered);

} // namespace slipway
