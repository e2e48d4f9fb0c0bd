#pragma once

#include "schema/lookup.h"

#include <QHash>

// What the API server says to the objects of a workspace: pruning, defaults, keywords, list types and CEL rules.
namespace slipway {

struct ObjectVerdict {
    ObjectPtr object;
    ObjectPtr replaced; ///< Null for a create.
    Value stored; ///< As the server would keep it. Absent without a schema, or after an error.
    Findings findings;
    bool isCostly = false; ///< Its rules draw on the workspace's steps, so it depends on the objects before it.
};

struct SchemaValidation {
    SchemaSource source;
    QHash<QByteArray, Result<KindSchemaPtr>> schemas; ///< Those in use, by apiVersion and kind.
    QList<ObjectVerdict> verdicts; ///< One for each of the user's own objects, in input order.
    Findings findings;

    /// As `findSchema()`, but without compiling a schema twice.
    Result<KindSchemaPtr> schemaOf(const Object &object) const;
};

/// An object with the name of one in `replaced` is an update of it. Work that `previous` has done already is reused.
SchemaValidation validateSchemas(const Workspace &workspace, const SchemaSource &source,
                                 const Workspace *replaced = nullptr, const SchemaValidation *previous = nullptr);

} // namespace slipway
