#pragma once

#include "assist/choices.h"

// The choices that come from the catalogue and from the CRDs at hand.
namespace slipway {

/// `choices`, followed by the mapping's other keys.
Choices schemaKeyChoices(const SchemaValidation &schemas, const Object &object, const FieldPath &mapping,
                         Choices choices);
Choices schemaValueChoices(const SchemaValidation &schemas, const Object &object, const FieldPath &path);

/// The kinds that the cluster serves under the object's apiVersion, or all of them if it has none.
Choices kindChoices(const SchemaSource &source, const Object &object);
/// The apiVersions under which the cluster serves the object's kind, or all of them if it does not know that kind.
Choices apiVersionChoices(const SchemaSource &source, const Object &object);

Choices flagChoices();

/// The parts that are not empty, one to a line.
QString paragraphs(QStringList parts);

/// The path without its indexes, as help tables spell it: "spec.files[].path".
QByteArray generalPath(const FieldPath &path);

} // namespace slipway
