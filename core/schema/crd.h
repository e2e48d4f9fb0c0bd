#pragma once

#include "release/facts.h"
#include "schema/schema.h"

namespace slipway {

/// The properties of a cluster that decide which variant of a kind's schema it has.
struct SchemaTarget {
    Version release;
    Profile profile = Profile::SelfManagedHA;
    QString featureSet = featureSets::standard;

    bool operator==(const SchemaTarget &) const = default;
};

/// Whether this variant of a CustomResourceDefinition is the one for the profile and feature set.
bool variantApplies(const Value &definition, const SchemaTarget &target);

/// Reads a node of a CRD's `openAPIV3Schema`. `name` is its key, if it is a property.
Schema readOpenApi(const Value &node, const QByteArray &name = {});

/// The keys of a rule's `fieldPath`, which is written like `.a.b` or `['a.b']`.
QByteArrayList keysOfFieldPath(const QString &text);

/// `version` is an item of the definition's `spec.versions`.
KindSchema readDefinition(const Value &definition, const Value &version);

} // namespace slipway
