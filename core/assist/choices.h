#pragma once

#include "review/review.h"

// What may be written at one place of an object, from its schema, the kubelet's type, Ignition's spec or the gates.
namespace slipway {

struct Choice {
    QString name;
    QString help;
    bool opensBlock = false; ///< A key whose value goes on the following lines.
    bool isText = true; ///< A value that is a string, whatever it looks like.
};

using Choices = QList<Choice>;

/// The keys allowed in a mapping. Only the kind and apiVersion of `object` matter. Keys that need another feature set
/// are included and marked.
Choices keysAt(const Review &review, const Object &object, const FieldPath &mapping);
Choices valuesAt(const Review &review, const Object &object, const FieldPath &path);

Choices gateChoices(const Review &review);

QStringList namesOf(const Choices &choices);

} // namespace slipway
