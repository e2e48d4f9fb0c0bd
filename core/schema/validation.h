#pragma once

#include "parallel/lazy.h"
#include "schema/lookup.h"

#include <QHash>

// What the API server says to the objects of a workspace: pruning, defaults, keywords, list types and CEL rules.
namespace slipway {

struct ObjectVerdict {
    ObjectPtr object;
    ObjectPtr replaced; ///< The object that this one updates. Null if it is created.
    Lazy<Value> stored; ///< The object as the server would store it. Absent without a schema, or after an error.
    Findings findings;
    bool isCostly = false; ///< The rules use the shared budget of steps, so the result depends on earlier objects.
    bool hasSchema = false;
    bool escapesRules = false; ///< The cluster has a rule for it that Slipway could not run.
};

struct SchemaValidation {
    SchemaSource source;
    /// The schemas in use, by group, version and kind.
    QHash<std::pair<std::pair<QByteArray, QByteArray>, QByteArray>, SchemaLookup> schemas;
    QList<ObjectVerdict> verdicts; ///< One for each of the user's own objects, in input order.
    Findings findings;

    /// Like `findSchema()`, but does not compile a schema twice.
    SchemaLookup schemaOf(const Object &object) const;
};

/// An object that also exists in `replaced` is validated as an update. Results in `previous` are reused.
SchemaValidation validateSchemas(const Cluster &cluster, const SchemaSource &source, const Cluster *replaced = nullptr,
                                 const SchemaValidation *previous = nullptr);

/// Judges one more object, such as one that a policy has changed, by the schemas of `validation`.
ObjectVerdict validateObject(const SchemaValidation &validation, const ObjectPtr &object, const ObjectPtr &replaced);

} // namespace slipway
