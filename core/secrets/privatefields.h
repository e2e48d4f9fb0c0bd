#pragma once

#include "finding/place.h"

#include <QStringList>

// The fields in which credentials live.
namespace slipway {

/// The keys of a field as a place spells it, without the indexes.
QStringList keysOfField(const QString &field);

/// Whether the field is a credential, or lies in a Secret's data, a file's contents, an environment or the like.
bool isPrivateField(const QString &field);

/// Whether a line of YAML or JSON holds a credential, or starts such a field. The line may be broken.
bool mayLeadToCredential(const QString &line);

} // namespace slipway
